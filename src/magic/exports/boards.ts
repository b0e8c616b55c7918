import { at, groupBy } from "../../engine/arrays.ts";
import type { Card } from "../cards/card.ts";
import type { Entry } from "../lists/list.ts";

/** A deck, a pool or a whole list, with one card for each copy, in the order to be written. */
export interface Boards {
  readonly name: string;
  readonly main: readonly Card[];
  readonly side: readonly Card[];
}

/** Counts together the cards that a format would write alike. */
export function tally(cards: readonly Card[], written: (card: Card) => string): (Entry & { text: string })[] {
  return [...groupBy(cards, written)].map(([text, same]) => ({
    text,
    card: at(same, 0),
    count: same.length,
  }));
}
