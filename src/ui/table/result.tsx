import "./result.css";
import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import { listed } from "../../engine/words.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { who } from "./names.ts";

export function whoWon(draft: DraftSummary, winners: readonly Seat[]): string {
  if (winners.length === 0) return "A draw";
  return `${listed(winners.map((seat) => who(draft, seat)))} ${winners.length > 1 ? "share the win" : "won"}`;
}

interface ResultProps {
  readonly draft: DraftSummary;
  readonly title: string;
  readonly remark: string;
  /** By seat. */
  readonly totals: readonly number[];
  /** What the totals count, such as "life". */
  readonly unit: string;
  readonly winners: readonly Seat[];
  readonly children?: ComponentChildren;
}

/** Who won, how the game ended, and where each player stood. */
export function Result({ draft, title, remark, totals, unit, winners, children }: ResultProps): JSX.Element {
  return (
    <section class="felt outcome">
      <div role="status">
        <h2>{title}</h2>
        <p class="muted">{remark}</p>
      </div>
      <ul class="totals">
        {totals.map((total, seat) => (
          <li key={seat} data-won={winners.includes(seat)}>
            <span class="clip">{who(draft, seat)}</span> <b>{String(total).replace("-", "−")}</b> {unit}
          </li>
        ))}
      </ul>
      {children}
    </section>
  );
}
