import type { Hint, Zone } from "../engine/coach.ts";
import type { Seat } from "../engine/game.ts";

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

export interface ShownDeck<Deck = unknown> {
  /** The builder's first suggestion, unless it is finished. */
  readonly deck: Deck;
  readonly isFinished: boolean;
  /** Whether the rules engine has all its cards. */
  readonly isPlayable: boolean;
}

/** So many simulated games fit well within a bot's deadline. It is even, so that each deck starts as often. */
export const GAMES_A_BATCH = 4;

/** Two decks, each as the names of all its cards. */
export type DeckLists = readonly [readonly string[], readonly string[]];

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
