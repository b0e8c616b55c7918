import type { Pile } from "../../../dominion/cards/pile.ts";
import { at, groupBy, range } from "../../../engine/arrays.ts";
import type { GridTable } from "../../../engine/grid.ts";
import { faceUpHistory } from "../../table/face-up.tsx";
import type { HistoryLine } from "../../table/history.tsx";

/** Three lines can empty a pack before a fourth player picks. */
export function gridHistory({ history, drafted, pack: open }: GridTable<Pile>): HistoryLine[] {
  return [...groupBy(history, ({ pack }) => pack)].flatMap(([pack, picks]) => [
    ...faceUpHistory(picks),
    ...range(pack < open ? drafted.length - picks.length : 0).map((place) => ({
      seat: (at(picks, 0).seat + picks.length + place) % drafted.length,
      text: "got nothing, as the pack was empty",
      moves: 0,
    })),
  ]);
}
