import { sumOf } from "../../engine/arrays.ts";
import { COLOURS } from "../cards/card.ts";
import type { ColourSet } from "../cards/mana.ts";
import { type Traits, traitsAmong } from "../cards/traits.ts";
import { castability, type Sources, sourcesOf, USUAL_LANDS } from "./castability.ts";
import { DECK_SIZE, type Deck } from "./deck.ts";

export const USUAL_SPELLS = DECK_SIZE - USUAL_LANDS;

/** A card stuck in hand also costs tempo, so it is worth less than nothing. */
const STRANDED_COST = 0.5;
/** The last land that a deck needs is as good as a filler spell. Each further one is worth less, down to a floor. */
const LAND = { worth: 2, decline: 0.8, steps: 3 };
/** A Mox does not wait for a land drop, which is worth more than its place on the scale of spells says. */
const MOX_WEIGHT = 1.5;
const CURVE = { usual: 3, landsPerMana: 1.25, landsPerRamp: 0.25 };

export interface Quota {
  readonly name: string;
  readonly counts: (spell: Traits) => boolean;
  readonly least: number;
  readonly most: number;
  /** Rating lost for each card outside the range. */
  readonly cost: number;
}

export const QUOTAS: readonly Quota[] = [
  { name: "creatures", counts: (spell) => spell.body, least: 13, most: 19, cost: 0.4 },
  { name: "removal", counts: (spell) => spell.removal, least: 3, most: 12, cost: 0.3 },
  { name: "early plays", counts: (spell) => spell.manaValue <= 2, least: 5, most: 14, cost: 0.3 },
  { name: "costly spells", counts: (spell) => spell.manaValue >= 5, least: 0, most: 6, cost: 0.5 },
];

export function quotaCost({ least, most, cost }: Quota, held: number): number {
  return cost * Math.max(0, least - held, held - most);
}

/** A spell's rating, less what it loses by being stuck in hand. */
export function spellWorth(spell: Traits, sources: Sources): number {
  return (spell.rating + STRANDED_COST) * castability(spell, sources) - STRANDED_COST;
}

export function qualityOf(spells: readonly Traits[], sources: Sources): number {
  return spells.reduce((sum, spell) => sum + spellWorth(spell, sources), 0);
}

/** What a Mox or a utility land adds beyond the basic land that it replaces, colours apart. */
export function utilityOf({ mox, utility, rating }: Traits): number {
  return utility ? (mox ? MOX_WEIGHT : 1) * Math.max(0, rating - LAND.worth) : 0;
}

/** A land's abilities are paid for in its own colour. A Mox is good in any deck. */
export function isUsefulIn(land: Traits, colours: ColourSet): boolean {
  return land.utility && (land.mox || land.produces === 0 || (land.produces & colours) > 0);
}

/** What so many lands add to a deck, counted from the usual number. */
export function landsWorth(lands: number, needed: number): number {
  const miss = Math.abs(lands - needed);
  const steep = Math.min(miss, LAND.steps);
  return LAND.worth * (lands - USUAL_LANDS) - LAND.decline * steep * (miss - steep / 2);
}

/** Seventeen for spells that average three mana. A low curve or ramp saves one, and a high curve asks one more. */
export function landsNeeded(spells: readonly Traits[]): number {
  let more = 0;
  for (const { manaValue, ramp } of spells) {
    more +=
      (CURVE.landsPerMana * (manaValue - CURVE.usual) - (ramp ? CURVE.landsPerRamp * USUAL_SPELLS : 0)) /
      spells.length;
  }
  return USUAL_LANDS + Math.min(1, Math.max(-1, more));
}

/** `basics` holds a count for each colour. A large deck is scaled to 40 cards; a short one is padded with blanks. */
export function judgeTraits(cards: readonly Traits[], basics: readonly number[]): number {
  const size = cards.length + sumOf(basics, (amount) => amount);
  const scale = DECK_SIZE / Math.max(DECK_SIZE, size);
  const spells = cards.filter((card) => !card.land);
  const lands = scale * (size - spells.length);
  // Spare lands are priced as lands, so they do not count again as better colours.
  const sources = sourcesOf(cards, basics, scale * Math.min(1, USUAL_LANDS / lands));
  const quality = scale * (qualityOf(spells, sources) + sumOf(cards, utilityOf));
  const shape = sumOf(QUOTAS, (quota) => quotaCost(quota, scale * spells.filter(quota.counts).length));
  return (quality + landsWorth(lands, landsNeeded(spells)) - shape) / USUAL_SPELLS;
}

/** A deck's strength on the scale of card ratings: a model's opinion, not games played. */
export function judgeDeck({ cards, basics }: Deck): number {
  return judgeTraits(
    traitsAmong(cards),
    COLOURS.map((colour) => basics[colour]),
  );
}
