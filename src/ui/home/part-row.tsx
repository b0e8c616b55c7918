import type { JSX } from "preact";
import type { DraftSummary } from "../../protocol/draft.ts";
import { LinkRow } from "../kit/fields.tsx";
import { go } from "../router.ts";
import { helpIn, statusOf, timeOf } from "./describe.ts";

/** One draft or game, marked with any help that was taken. A tap opens it. */
export function PartRow({
  part,
  title,
}: {
  readonly part: DraftSummary;
  readonly title: string;
}): JSX.Element {
  return (
    <LinkRow
      label={
        <>
          <b>{statusOf(part)}</b>{" "}
          {helpIn(part).map((help) => (
            <span key={help} class="badge">
              {help}
            </span>
          ))}
        </>
      }
      hint={`${title} · ${timeOf(part.updatedAt)}`}
      onClick={() => go(`draft/${part.id}`)}
    />
  );
}
