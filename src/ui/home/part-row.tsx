import type { JSX } from "preact";
import { count } from "../../engine/words.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { LinkRow } from "../kit/fields.tsx";
import { go } from "../router.ts";
import { statusOf, timeOf } from "./describe.ts";

/** "2 hints", "1 undo", both, or neither. */
export function helpIn({ hints, undos }: Pick<DraftSummary, "hints" | "undos">): string[] {
  return [...(hints > 0 ? [count(hints, "hint")] : []), ...(undos > 0 ? [count(undos, "undo")] : [])];
}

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
