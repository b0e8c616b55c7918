import { range } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import type { Basics } from "./deck.ts";

export const PULL_ORDERS = ["box", "list", "name"] as const;
export type PullOrder = (typeof PULL_ORDERS)[number];

/** What a pull list remembers, for one seat or for the table. */
export interface PullNote {
  /** The ids of the cards ticked. */
  readonly pulled?: readonly number[];
  /** The names of the basic lands and tokens ticked. */
  readonly pulledExtras?: readonly string[];
  readonly pullOrder?: PullOrder;
  /** Whether the list holds sideboards too. */
  readonly pullSideboard?: boolean;
}

/** A seat's deck as it is saved. Cards are named by their ids in the draft. */
export interface DeckNote extends PullNote {
  readonly cards: readonly number[];
  /** Null while the lands follow our suggestion. */
  readonly basics: Basics | null;
  /** Its player has said Done, so it is ready whenever it has enough cards. */
  readonly finished?: boolean;
}

/** Two seats in the order they drafted: the second chooses who starts their match. */
export type Pairing = readonly [earlier: Seat, later: Seat];

/** Each pair of numbers is in the order of `seats`. */
export interface Match {
  readonly seats: Pairing;
  readonly life: readonly [number, number];
  readonly wins: readonly [number, number];
}

export interface MatchNote extends PullNote {
  readonly matches: readonly Match[];
}

export const STARTING_LIFE = 20;

export function pairings(players: number, firstSeat: Seat): Pairing[] {
  const order = range(players).map((place) => (firstSeat + place) % players);
  return order.flatMap((earlier, place) => order.slice(place + 1).map((later): Pairing => [earlier, later]));
}

/** Ticks on a pull list are no work: they are by card, and stay true whatever is drafted. */
export function workIn(note: DeckNote | MatchNote): string | null {
  if ("cards" in note) return note.cards.length > 0 ? "a deck" : null;
  const isBegun = ({ life, wins }: Match): boolean =>
    life.some((total) => total !== STARTING_LIFE) || wins.some((games) => games > 0);
  return note.matches.some(isBegun) ? "a match score" : null;
}
