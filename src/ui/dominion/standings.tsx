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
  readonly isConceded?: boolean;
}

/** Everyone's points and who won, for a game played here or with the box. */
export function Standings({ draft, points, winners, remark, isConceded }: StandingsProps): JSX.Element {
  const isTied = points.filter((total) => total === Math.max(...points)).length > 1;
  const how = isTied && winners?.length === 1 && !isConceded ? ", on fewer turns" : "";
  return (
    <Result
      draft={draft}
      title={winners ? whoWon(draft, winners) + how : "Who won?"}
      remark={remark}
      totals={points}
      unit="VP"
      winners={winners ?? []}
    />
  );
}
