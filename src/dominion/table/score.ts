import { range, sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import { type Layout, PILES_TO_END, victoryPileSize } from "./layout.ts";

/** The state of the piles that end a grid game. */
export interface Tracker {
  /** How many are left. */
  readonly provinces: number;
  readonly colonies: number;
  /** The other Victory piles that have run out. */
  readonly empty: readonly string[];
}

export interface Score {
  readonly firstSeat: Seat;
  /** Who took the game's last turn. Only a tie needs it. */
  readonly lastSeat: Seat | null;
  /** For each seat, how many it has of each row of the pad. */
  readonly tallies: readonly Readonly<Record<string, number>>[];
}

/** What is kept with a draft about the game played with the box. */
export interface TableNote {
  /** The piles ticked off on the list by box. */
  readonly pulled: readonly string[];
  readonly tracker: Tracker | null;
  readonly score: Score | null;
}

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

export function freshTracker(layout: Layout): Tracker {
  const size = victoryPileSize(layout.seats.length);
  return { provinces: size, colonies: size, empty: [] };
}

/** The piles that count when empty, besides Provinces and Colonies. */
export function countedPiles({ shared }: Layout): string[] {
  return [
    "Estate",
    "Duchy",
    ...shared.filter(({ pile }) => pile.types.includes("Victory")).map(({ pile }) => pile.name),
  ];
}

export interface Ending {
  readonly halfGone: boolean;
  readonly emptyPiles: number;
  readonly isOver: boolean;
}

/** Ruling: half of the Provinces or of the Colonies gone counts as one empty pile, not one for each. */
export function gridEnding(layout: Layout, { provinces, colonies, empty }: Tracker): Ending {
  const fewest = layout.colonies ? Math.min(provinces, colonies) : provinces;
  const halfGone = fewest <= victoryPileSize(layout.seats.length) / 2;
  const emptyPiles = empty.length + Number(halfGone);
  return { halfGone, emptyPiles, isOver: fewest === 0 || emptyPiles >= PILES_TO_END };
}

/** Ticks on the list by box are no work: they are by name, and stay true whatever is drafted. */
export function workIn({ score, tracker }: TableNote, players: number): string | null {
  if (score?.tallies.some((tally) => Object.values(tally).some((amount) => amount !== 0))) return "a score";
  const full = victoryPileSize(players);
  const isBegun =
    tracker && (tracker.provinces < full || tracker.colonies < full || tracker.empty.length > 0);
  return isBegun ? "a count of the piles" : null;
}
