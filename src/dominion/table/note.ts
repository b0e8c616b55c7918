import type { Seat } from "../../engine/game.ts";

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
