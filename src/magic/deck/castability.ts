import { groupBy, sumOf } from "../../engine/lists.ts";
import { type Card, isLand } from "../cards/card.ts";
import { type Pip, pipsOf } from "../cards/mana.ts";
import { basicCount, DECK_SIZE, type Deck, deckSize } from "./deck.ts";
import { oddsOfDrawing } from "./odds.ts";

/** A rock or mana creature must be cast first, so it counts for less than a land. */
const NONLAND_SOURCE = 0.5;

/** A card's coloured costs, each kind of pip with how many of it the card needs. */
export interface Demand {
  readonly pips: readonly { readonly pip: Pip; readonly amount: number }[];
  /** How many cards its owner has seen by the time it should be cast. */
  readonly seen: number;
}

export function demandOf(card: Card): Demand {
  const kinds = [...groupBy(pipsOf(card), (pip) => pip.join("")).values()];
  const turn = Math.min(8, Math.max(3, (card.manaValue ?? 3) + 1));
  return { pips: kinds.map((same) => ({ pip: same[0] ?? [], amount: same.length })), seen: 7 + turn };
}

export function sourcesOf(pip: Pip, deck: Deck): number {
  const drafted = sumOf(deck.cards, (card) => {
    if (!card.produces?.some((colour) => pip.includes(colour))) return 0;
    return isLand(card) ? 1 : NONLAND_SOURCE;
  });
  return drafted + sumOf(pip, (colour) => deck.basics[colour]);
}

/** Returns how often this deck has a demand's colours on time, where 1 is as often as it has lands. */
export function castabilityIn(deck: Deck): (demand: Demand) => number {
  const size = Math.max(DECK_SIZE, deckSize(deck));
  const lands = basicCount(deck.basics) + deck.cards.filter(isLand).length;
  const sources = new Map<string, number>();
  return ({ pips, seen }) =>
    pips.reduce((odds, { pip, amount }) => {
      const key = pip.join("");
      const copies = sources.get(key) ?? Math.floor(sourcesOf(pip, deck));
      sources.set(key, copies);
      const atBest = oddsOfDrawing(amount, Math.max(lands, copies), seen, size);
      return atBest > 0 ? (odds * oddsOfDrawing(amount, copies, seen, size)) / atBest : 0;
    }, 1);
}
