import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import { listed } from "../../engine/words.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { who } from "../table/names.ts";

interface StandingsProps {
  readonly draft: DraftSummary;
  readonly points: readonly number[];
  /** Null until they are known. */
  readonly winners: readonly Seat[] | null;
  readonly remark: string;
}

export function verdictOf(draft: DraftSummary, points: readonly number[], winners: readonly Seat[]): string {
  const names = winners.map((seat) => who(draft, seat));
  const isTied = points.filter((total) => total === Math.max(...points)).length > 1;
  return names.length > 1
    ? `${listed(names)} share the win`
    : `${names[0]} won${isTied ? ", on fewer turns" : ""}`;
}

/** Everyone's points and who won, for a game played here or with the box. */
export function Standings({ draft, points, winners, remark }: StandingsProps): JSX.Element {
  return (
    <section class="felt outcome" role="status">
      <h2>{winners ? verdictOf(draft, points, winners) : "Who won?"}</h2>
      <ul class="totals">
        {points.map((total, seat) => (
          <li key={seat}>
            <b>{total}</b> <span>{who(draft, seat)}</span>
          </li>
        ))}
      </ul>
      <p class="muted">{remark}</p>
    </section>
  );
}
