import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { DraftSummary } from "../../protocol/draft.ts";
import { ok } from "../../protocol/result.ts";
import { engine } from "../engine.ts";
import { useAnswer } from "../use-answer.ts";
import { whose } from "./names.ts";

/** The few turns that swung a finished game. The result stands without them, so a failure shows nothing. */
export function Swings({ draft }: { readonly draft: DraftSummary }): JSX.Element | null {
  const [swings] = useAnswer(
    useCallback(() => engine.swings(draft.id).then((result) => (result.ok ? result : ok([]))), [draft.id]),
  );
  if (!swings?.length) return null;
  return (
    <section class="stack">
      <h2 class="heading">What swung it</h2>
      <ul class="panel swings">
        {swings.map(({ turn, seat, story }) => (
          <li key={`${turn} ${seat}`}>
            <b>
              Turn {turn} went {whose(draft, seat, "your")} way.
            </b>{" "}
            {story}
          </li>
        ))}
      </ul>
    </section>
  );
}
