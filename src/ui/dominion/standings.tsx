import type { JSX } from "preact";
import type { Seat } from "../../engine/game.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import { Result, whoWon } from "../table/result.tsx";

interface StandingsProps {
  readonly draft: DraftSummary;
  readonly points: readonly number[];
  /** Null until they are known. */
  readonly winners: readonly Seat[] | null;
  readonly remark: string;
}

export function verdictOf(draft: DraftSummary, points: readonly number[], winners: readonly Seat[]): string {
  const isTied = points.filter((total) => total === Math.max(...points)).length > 1;
  return `${whoWon(draft, winners)}${isTied && winners.length === 1 ? ", on fewer turns" : ""}`;
}

/** Everyone's points and who won, for a game played here or with the box. */
export function Standings({ draft, points, winners, remark }: StandingsProps): JSX.Element {
  return (
    <Result
      draft={draft}
      title={winners ? verdictOf(draft, points, winners) : "Who won?"}
      remark={remark}
      totals={points}
      unit="VP"
      winners={winners ?? []}
    />
  );
}
