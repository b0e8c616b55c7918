import type { Zone } from "../engine/coach.ts";
import type { Seat } from "../engine/game.ts";

export interface Hint {
  /** The move in words. */
  readonly advice: string;
  readonly reason: string;
}

/** One move of a finished draft, with every face up. */
export interface Moment<Card = unknown> {
  readonly seat: Seat;
  readonly did: string;
  readonly zones: readonly Zone<Card>[];
  /** How many cards of each final pool had been drafted by then. */
  readonly poolSizes: readonly number[];
  /** Set on the few decisions where the expert would most have done otherwise. */
  readonly otherwise: Hint | null;
}

export interface Review<Card = unknown> {
  readonly moments: readonly Moment<Card>[];
  /** In the order drafted. */
  readonly pools: readonly (readonly Card[])[];
}

/** Cards for a pull list. */
export interface PullPool<Card = unknown, Deck = unknown> {
  /** Null where the list names no owner. */
  readonly seat: Seat | null;
  readonly cards: readonly Card[];
  /** Null if the deck is private or unfinished. */
  readonly deck: Deck | null;
}
