import { range, sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import type { Score } from "./note.ts";

/** The rows of the score pad, with the points that each is worth. */
export const SCORE_ROWS = { Colony: 10, Province: 6, Duchy: 3, Estate: 1, Curse: -1, Other: 1 } as const;

export function pointsOf(tally: Readonly<Record<string, number>>): number {
  return sumOf(Object.entries(SCORE_ROWS), ([row, points]) => (tally[row] ?? 0) * points);
}

export function leaders({ tallies }: Score): Seat[] {
  const points = tallies.map(pointsOf);
  return range(points.length).filter((seat) => points[seat] === Math.max(...points));
}

/** Most points wins, then fewer turns; still tied, they share. Null while a tie waits on who played last. */
export function winners(score: Score): Seat[] | null {
  const { firstSeat, lastSeat, tallies } = score;
  const tied = leaders(score);
  if (tied.length === 1) return tied;
  if (lastSeat === null) return null;
  const place = (seat: Seat): number => (seat - firstSeat + tallies.length) % tallies.length;
  const missedATurn = tied.filter((seat) => place(seat) > place(lastSeat));
  return missedATurn.length > 0 ? missedATurn : tied;
}
