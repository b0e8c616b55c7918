import type { Card } from "../cards/card.ts";
import { ratingOf } from "../cards/rating.ts";
import { rolesOf } from "./roles.ts";

const REMOVAL_BONUS = 0.7;

/** An estimate of each card from its type, cost, rarity and whether it is removal. */
export function modelRatings(cards: readonly Card[]): number[] {
  return cards.map(
    (card) =>
      ratingOf({ ...card, rating: undefined }) + (rolesOf(card).includes("removal") ? REMOVAL_BONUS : 0),
  );
}
