import type { Chance } from "../../src/engine/chance.ts";
import type { AnyMove, GameTypes, Seat, Setup } from "../../src/engine/game.ts";

export interface Verdict {
  /** Higher is better. */
  readonly score: number;
  readonly cards: readonly string[];
  readonly deck?: readonly string[];
  /** A game of Dominion. */
  readonly played?: { readonly points: number; readonly turns: number; readonly won: boolean };
}

/** How the arena deals and scores one format. */
export interface Contest<T extends GameTypes = GameTypes> {
  /** What it means to win, for the report. */
  readonly measure: string;
  /** Seat 0 acts first. */
  setup(players: number, chance: Chance): Setup<T>;
  judge(table: T["tableView"], view: T["seatView"], seat: Seat): Verdict;
  /** False for a move that only moves the game along. */
  isDecision(move: AnyMove): boolean;
}
