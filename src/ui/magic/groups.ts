import { groupBy } from "../../engine/arrays.ts";
import { type Card, isLand } from "../../magic/cards/card.ts";
import { byBoxOrder, inSections, SECTION_NAMES } from "../../magic/cards/order.ts";
import { curveStep } from "../../magic/deck/deck.ts";

export type Groups<C> = [title: string, cards: C[]][];

export function byColour<C extends Card>(cards: readonly C[]): Groups<C> {
  return inSections(cards).map(([section, inside]) => [SECTION_NAMES[section], inside]);
}

function stepTitle(card: Card): string {
  const step = curveStep(card);
  if (step === null) return isLand(card) ? "Lands" : "Unknown cost";
  return { 1: "1 mana or less", 6: "6 mana or more" }[step] ?? `${step} mana`;
}

export function byManaValue<C extends Card>(cards: readonly C[]): Groups<C> {
  return [...groupBy(cards.toSorted(byBoxOrder), stepTitle)].sort(([a], [b]) => a.localeCompare(b, "en"));
}
