import { sumOf } from "../../engine/arrays.ts";
import { COLOURS } from "../cards/card.ts";
import type { ColourSet } from "../cards/mana.ts";
import { type Traits, traitsAmong } from "../cards/traits.ts";
import { type Sources, sourcesOf, USUAL_LANDS, usableShare } from "./castability.ts";
import { DECK_SIZE, type Deck } from "./deck.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

export const USUAL_SPELLS = DECK_SIZE - USUAL_LANDS;

/** A Mox or a utility land is worth its rating above this. */
const BASIC_RATING = 2;
/** A Mox does not wait for a land drop, which is worth more than its place on the scale of spells says. */
const MOX_WEIGHT = 1.5;
const USUAL_MANA_VALUE = 3;
/** No curve moves the lands needed further than this. */
const MOST_LANDS_MOVED = 2.5;

export interface Quota {
  readonly name: string;
  readonly counts: (spell: Traits) => boolean;
  readonly least: number;
  readonly most: number;
  /** The rating lost for each card outside the range. */
  readonly cost: keyof Weights;
}

export const QUOTAS: readonly Quota[] = [
  { name: "creatures", counts: (spell) => spell.body, least: 13, most: 19, cost: "creatures" },
  { name: "removal", counts: (spell) => spell.removal, least: 3, most: 12, cost: "removal" },
  { name: "early plays", counts: (spell) => spell.manaValue <= 2, least: 5, most: 14, cost: "earlyPlays" },
  { name: "costly spells", counts: (spell) => spell.manaValue >= 5, least: 0, most: 6, cost: "costlySpells" },
];

export function quotaCost({ least, most, cost }: Quota, held: number, weights = WEIGHTS): number {
  return weights[cost] * Math.max(0, least - held, held - most);
}

/** A spell's rating, less what it loses by being stuck in hand. */
export function spellWorth(spell: Traits, sources: Sources, weights = WEIGHTS): number {
  const atStake = Math.max(0, spell.rating - weights.stranded);
  return spell.rating - atStake * (1 - usableShare(spell, sources, weights));
}

export function qualityOf(spells: readonly Traits[], sources: Sources, weights = WEIGHTS): number {
  return spells.reduce((sum, spell) => sum + spellWorth(spell, sources, weights), 0);
}

/** What a Mox or a utility land adds beyond the basic land that it replaces, colours apart. */
export function utilityOf({ mox, utility, rating }: Traits): number {
  return utility ? (mox ? MOX_WEIGHT : 1) * Math.max(0, rating - BASIC_RATING) : 0;
}

/** What a land that only gives mana costs, beside a basic land. */
export function drawbackOf({ land, utility, painful }: Traits, { dualCost, painCost } = WEIGHTS): number {
  return land && !utility ? dualCost + (painful ? painCost : 0) : 0;
}

/** A land's abilities are paid for in its own colour. A Mox is good in any deck. */
export function isUsefulIn(land: Traits, colours: ColourSet): boolean {
  return land.utility && (land.mox || land.produces === 0 || (land.produces & colours) > 0);
}

/** What so many lands add to a deck, counted from the usual number. */
export function landsWorth(
  lands: number,
  needed: number,
  { landWorth, landDecline, decliningLands } = WEIGHTS,
): number {
  const miss = Math.abs(lands - needed);
  const steep = Math.min(miss, decliningLands);
  return landWorth * (lands - USUAL_LANDS) - landDecline * steep * (miss - steep / 2);
}

/** A low curve or ramp saves lands, and a high curve asks for more. */
export function landsNeeded(
  spells: readonly Traits[],
  { lands, landsPerMana, landsPerRamp } = WEIGHTS,
): number {
  let more = 0;
  for (const { manaValue, ramp } of spells) {
    more +=
      (landsPerMana * (manaValue - USUAL_MANA_VALUE) - (ramp ? landsPerRamp * USUAL_SPELLS : 0)) /
      spells.length;
  }
  return lands + Math.min(MOST_LANDS_MOVED, Math.max(-MOST_LANDS_MOVED, more));
}

/** `basics` holds a count for each colour. A large deck is scaled to 40 cards; a short one is padded with blanks. */
export function judgeTraits(cards: readonly Traits[], basics: readonly number[], weights = WEIGHTS): number {
  const size = cards.length + sumOf(basics, (amount) => amount);
  const scale = DECK_SIZE / Math.max(DECK_SIZE, size);
  const spells = cards.filter((card) => !card.land);
  const lands = scale * (size - spells.length);
  // Spare lands are priced as lands, so they do not count again as better colours.
  const sources = sourcesOf(cards, basics, scale * Math.min(1, USUAL_LANDS / lands), weights);
  const nonbasics = sumOf(cards, (card) => utilityOf(card) - drawbackOf(card, weights));
  const quality = scale * (qualityOf(spells, sources, weights) + nonbasics);
  const shape = sumOf(QUOTAS, (quota) =>
    quotaCost(quota, scale * spells.filter(quota.counts).length, weights),
  );
  return (quality + landsWorth(lands, landsNeeded(spells, weights), weights) - shape) / USUAL_SPELLS;
}

/** A deck's strength on the scale of card ratings: a model's forecast, not games played. */
export function judgeDeck({ cards, basics }: Deck): number {
  return judgeTraits(
    traitsAmong(cards),
    COLOURS.map((colour) => basics[colour]),
  );
}
