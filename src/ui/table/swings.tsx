import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import type { DraftSummary } from "../../protocol/draft.ts";
import { ok } from "../../protocol/result.ts";
import { engine } from "../engine.ts";
import { Section } from "../kit/screen.tsx";
import { useAnswer } from "../use-answer.ts";
import { whose } from "./names.ts";

/** The few turns that swung a finished game. The result stands without them, so a failure shows nothing. */
export function Swings({ draft }: { readonly draft: DraftSummary }): JSX.Element | null {
  const [swings] = useAnswer(
    useCallback(() => engine.swings(draft.id).then((result) => (result.ok ? result : ok([]))), [draft.id]),
  );
  if (!swings?.length) return null;
  return (
    <Section title="What swung it">
      <ul class="panel swings">
        {swings.map(({ turn, seat, odds, story }) => (
          <li key={`${turn} ${seat}`}>
            <b>
              Turn {turn} went {whose(draft, seat, "your")} way
            </b>
            {odds && (
              <span class="muted">{odds.map((chance) => `${Math.round(100 * chance)}%`).join(" → ")}</span>
            )}
            <p>{story}</p>
          </li>
        ))}
      </ul>
      {swings.some(({ odds }) => odds) && (
        <p class="muted swings-note">
          The figures are that player’s chance of winning, as the bots judge the table.
        </p>
      )}
    </Section>
  );
}
