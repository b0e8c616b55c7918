import { type Card, isCreature, isLand, isNameOnly } from "./card.ts";

export const AVERAGE_RATING = 2.5;

const RARITY_BONUS: Readonly<Record<string, number>> = { uncommon: 0.2, rare: 0.4, mythic: 0.6 };

/** A card's own rating, or else a guess from its type, cost and rarity. */
export function ratingOf(card: Card): number {
  if (card.rating !== undefined) return card.rating;
  if (isNameOnly(card)) return AVERAGE_RATING;
  if (isLand(card)) return (card.produces?.length ?? 0) > 1 ? 2.2 : 1.2;
  const body = isCreature(card) ? 0.2 : card.type?.includes("Planeswalker") ? 0.8 : 0;
  const slowness = Math.max(0, (card.manaValue ?? 0) - 5) * 0.3;
  return Math.max(0.5, 2.3 + body + (RARITY_BONUS[card.rarity ?? ""] ?? 0) - slowness);
}
