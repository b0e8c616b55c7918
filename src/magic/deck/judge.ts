import { range, sumOf } from "../../engine/lists.ts";
import { type Card, isCreature } from "../cards/card.ts";
import { ratingOf } from "../cards/rating.ts";
import { castabilityIn, demandOf } from "./castability.ts";
import { type Deck, spellsOf } from "./deck.ts";

export const USUAL_SPELLS = 23;

/** A card stuck in hand also costs tempo, so it is worth less than nothing. */
const STRANDED_COST = 0.5;
/** A first land in a spell's place has some use. Each further one floods the deck more. */
const SPARE_LAND = { first: 1, decline: 0.6 };

interface Quota {
  readonly counts: (card: Card) => boolean;
  readonly least: number;
  readonly most: number;
  /** Rating lost for each card outside the range. */
  readonly cost: number;
}

const QUOTAS: readonly Quota[] = [
  { counts: (card) => isCreature(card) || !!card.roles?.includes("tokens"), least: 13, most: 19, cost: 0.4 },
  { counts: (card) => (card.manaValue ?? 3) <= 2, least: 5, most: 14, cost: 0.3 },
  { counts: (card) => (card.manaValue ?? 3) >= 5, least: 0, most: 6, cost: 0.5 },
];

/** The rating that these spells lose to a poor curve or a poor count of creatures. */
export function shapeCost(spells: readonly Card[]): number {
  return sumOf(QUOTAS, ({ counts, least, most, cost }) => {
    const held = spells.filter(counts).length;
    return cost * Math.max(0, least - held, held - most);
  });
}

/** A deck's strength on the scale of card ratings: a model's opinion, not games played. */
export function judgeDeck(deck: Deck): number {
  const spells = spellsOf(deck.cards);
  const castability = castabilityIn(deck);
  const quality = sumOf(spells, (card) => {
    const odds = castability(demandOf(card));
    return ratingOf(card) * odds - STRANDED_COST * (1 - odds);
  });
  const spareLands = Math.max(0, USUAL_SPELLS - spells.length);
  const filler = sumOf(range(spareLands), (earlier) => SPARE_LAND.first - earlier * SPARE_LAND.decline);
  return (quality + filler - shapeCost(spells)) / (spells.length + spareLands);
}
