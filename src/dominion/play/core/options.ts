import type { Seat } from "../../../engine/game.ts";
import type { Layout } from "../../table/layout.ts";

export type Opening = "4/3" | "5/2" | "shuffled";

export interface PileOrder {
  readonly name: string;
  readonly copies: number;
}

/** A game's set-up, as it is saved. */
export interface PlayOptions {
  readonly firstSeat: Seat;
  readonly seats: readonly {
    readonly piles: readonly PileOrder[];
    readonly opening: Opening;
    /** Whether all of the seat's Reactions act unasked on the turns of others. Saves fix the name. */
    readonly alwaysShowMoat: boolean;
  }[];
  readonly shared: readonly PileOrder[];
  readonly colonies: boolean;
  readonly ending: Layout["ending"];
}

/** Ruling: a game that nobody can finish is scored once every seat has had this many turns. */
export const TURN_LIMIT = 100;

export const HAND_SIZE = 5;
