import { repeated, sumOf } from "../../engine/arrays.ts";
import { BASIC_NAMES, type Card, COLOURS, type Colour, isLand } from "../cards/card.ts";

export const DECK_SIZE = 40;
export const OPENING_HAND = 7;

export type Basics = Readonly<Record<Colour, number>>;

/** Drafted cards, and any number of basic lands. */
export interface Deck<C extends Card = Card> {
  readonly cards: readonly C[];
  readonly basics: Basics;
}

function basicLand(colour: Colour): Card {
  const name = BASIC_NAMES[colour];
  const text = `{T}: add {${colour}}.`;
  return { name, type: `Basic Land — ${name}`, colours: [], produces: [colour], text };
}

export function basicCount(basics: Basics): number {
  return sumOf(COLOURS, (colour) => basics[colour]);
}

export function deckSize(deck: Deck): number {
  return deck.cards.length + basicCount(deck.basics);
}

export function spellsOf<C extends Card>(cards: readonly C[]): C[] {
  return cards.filter((card) => !isLand(card));
}

/** One entry for each card, basic lands last. */
export function allCards(deck: Deck): Card[] {
  const basics = COLOURS.flatMap((colour) => repeated(basicLand(colour), deck.basics[colour]));
  return [...deck.cards, ...basics];
}

/** Steps of the mana curve: one or less, two, … six or more. */
export const CURVE_STEPS = [1, 2, 3, 4, 5, 6] as const;

export function curveStep(card: Card): number | null {
  if (isLand(card) || card.manaValue === undefined) return null;
  return Math.min(6, Math.max(1, Math.ceil(card.manaValue)));
}
