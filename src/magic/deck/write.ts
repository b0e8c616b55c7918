import { groupBy } from "../../engine/lists.ts";
import type { Card } from "../cards/card.ts";
import { byBoxOrder } from "../cards/order.ts";
import { allCards, type Deck } from "./deck.ts";

function lines(cards: readonly Card[]): string[] {
  const copies = groupBy(cards, (card) => card.name);
  return [...copies].map(([name, same]) => `${same.length} ${name}`);
}

/** A count and a name on each line, with the rest of the pool as the sideboard. */
export function writeDeck(deck: Deck, sideboard: readonly Card[]): string {
  const main = lines(allCards({ ...deck, cards: deck.cards.toSorted(byBoxOrder) }));
  const side = lines(sideboard.toSorted(byBoxOrder));
  return ["Deck", ...main, ...(side.length > 0 ? ["", "Sideboard", ...side] : []), ""].join("\n");
}
