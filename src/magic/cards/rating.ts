import { sumOf } from "../../engine/arrays.ts";
import { type Card, COLOURS, type Colour, isCreature, isLand, isNameOnly } from "./card.ts";
import { pipsOf } from "./mana.ts";
import { ceilingOf, plays } from "./themes.ts";

export const AVERAGE_RATING = 2.5;

const RARITY_BONUS: Readonly<Record<string, number>> = { uncommon: 0.2, rare: 0.4, mythic: 0.6 };

/** What a card is worth to a drafter: its rating, unless it needs a combo or a theme around it. */
export function ratingOf(card: Card): number {
  return Math.min(supportedRatingOf(card), ceilingOf(card));
}

/** A card's own rating, or else a guess from its type, cost and rarity. */
export function supportedRatingOf(card: Card): number {
  if (card.rating !== undefined) return card.rating;
  if (isNameOnly(card)) return AVERAGE_RATING;
  if (isLand(card)) return (card.produces?.length ?? 0) > 1 ? 2.2 : 1.2;
  const body = isCreature(card) ? 0.2 : card.type?.includes("Planeswalker") ? 0.8 : 0;
  const slowness = Math.max(0, (card.manaValue ?? 0) - 5) * 0.3;
  return Math.max(0.5, 2.3 + body + (RARITY_BONUS[card.rarity ?? ""] ?? 0) - slowness);
}

/** The rating of a card that nobody would miss. */
const REPLACEMENT = 1.2;
/** How likely a colour is to be played, by its rank in a settled pool. Winston decks often hold three. */
const SETTLED_ODDS = [1, 0.95, 0.5, 0.15, 0.1] as const;
const OPEN_ODDS = 0.6;
const FIXING = 0.7;

function surplus(card: Card): number {
  return Math.max(0.1, ratingOf(card) - REPLACEMENT);
}

/**
 * Returns what a card would add to this pool: its strength, times the chance that it gets played.
 * `settled` runs from 0, when any colour will do, to 1, when the pool's colours are fixed.
 */
export function pickValueFor(pool: readonly Card[], settled: number): (card: Card) => number {
  const asked = pool.map((card) => pipsOf(card).flat());
  const depth = (colour: Colour): number =>
    sumOf(pool, (card, place) => (asked[place]?.includes(colour) ? surplus(card) : 0));
  const depths = new Map(COLOURS.map((colour) => [colour, depth(colour)]));
  const ranked = COLOURS.toSorted((a, b) => (depths.get(b) ?? 0) - (depths.get(a) ?? 0));
  const odds = (colour: Colour): number =>
    OPEN_ODDS + settled * ((SETTLED_ODDS[ranked.indexOf(colour)] ?? 0) - OPEN_ODDS);

  return (card) => {
    if (isLand(card)) {
      const [first = 0, second = 0] = (card.produces ?? []).map(odds).sort((a, b) => b - a);
      const utility = plays(card, "utility") ? surplus(card) * (card.produces?.length ? first : 1) : 0;
      return Math.max(utility, FIXING * first * second);
    }
    const kinds = new Map(pipsOf(card).map((pip) => [pip.join(""), pip]));
    return [...kinds.values()].reduce((value, pip) => value * Math.max(...pip.map(odds)), surplus(card));
  };
}
