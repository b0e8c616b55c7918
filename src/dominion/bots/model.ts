/**
 * What a hand of drafted piles is worth, from what the cards do. Each card has a quality. A hand has a strength in
 * each kind of card, which its best cards of that kind set. Its worth is a weighted sum of each strength, alone and
 * together with each kind that the hand has, or that its opponent has.
 */
import { at, repeated } from "../../engine/arrays.ts";
import { isFiveTwo, type Pile, price, ROLES, type Role } from "../cards/pile.ts";

/** The weights for one style of play. */
export interface Weights {
  /** For each of a card's features, its part in the logarithm of the card's quality. */
  readonly features: number[];
  /** What the features miss, for the cards that have been played. */
  readonly cards: Record<string, number>;
  /** A row for each strength, and a column for each thing that it is taken together with. */
  readonly together: number[][];
}

const TYPES = ["Duration", "Treasure", "Victory", "Reaction"];
const PRICE_BANDS = [2, 4, 5, Number.POSITIVE_INFINITY];
/** The opponent's kinds that change what a hand is worth. */
const AGAINST: readonly Role[] = ["trasher", "junker", "defence"];

/** The roles, the price bands, and any card at all. */
const KINDS = ROLES.length + PRICE_BANDS.length + 1;
/** The last strength is the plain sum of the qualities. */
export const STRENGTHS = KINDS + 1;
/** The roles of the hand, its 5/2 card, the opponent's roles, and a constant. */
export const PARTNERS = ROLES.length + 1 + AGAINST.length + 1;
export const FEATURES = 3 + ROLES.length + TYPES.length;

interface Traits {
  readonly features: readonly number[];
  readonly roles: readonly number[];
  readonly kinds: readonly number[];
}

const traits = new WeakMap<Pile, Traits>();

export function traitsOf(pile: Pile): Traits {
  const known = traits.get(pile);
  if (known) return known;
  const roles = pile.roles.map((role) => ROLES.indexOf(role));
  const flags = [
    ...ROLES.map((role) => pile.roles.includes(role)),
    ...TYPES.map((type) => pile.types.includes(type)),
  ];
  const found = {
    features: [1, (pile.tier - 5) / 2.5, (price(pile) - 4) / 2, ...flags.map(Number)],
    roles,
    kinds: [...roles, ROLES.length + PRICE_BANDS.findIndex((most) => price(pile) <= most), KINDS - 1],
  };
  traits.set(pile, found);
  return found;
}

export function qualityOf(pile: Pile, { features, cards }: Weights): number {
  if (isFiveTwo(pile)) return 0;
  let sum = Object.hasOwn(cards, pile.name) ? (cards[pile.name] as number) : 0;
  const own = traitsOf(pile).features;
  for (let feature = 0; feature < FEATURES; feature++)
    sum += (own[feature] as number) * (features[feature] as number);
  return Math.exp(sum);
}

/** How much one pile of a role adds to having that role. */
const PRESENCE = 1.2;

function presenceIn(hand: readonly Pile[]): number[] {
  const counts = repeated(0, ROLES.length);
  for (const pile of hand) for (const role of traitsOf(pile).roles) (counts[role] as number)++;
  return counts.map((count) => (count * PRESENCE) / (1 + count * PRESENCE));
}

export function partnersOf(hand: readonly Pile[], opponent: readonly Pile[]): number[] {
  const theirs = presenceIn(opponent);
  const against = AGAINST.map((role) => at(theirs, ROLES.indexOf(role)));
  return [...presenceIn(hand), Number(hand.some(isFiveTwo)), ...against, 1];
}

/** A hand's worth, with the parts that a fit needs. */
export interface Worth {
  /** In log-odds. */
  readonly total: number;
  readonly qualities: readonly number[];
  readonly strengths: readonly number[];
  /** What one more of each strength would add. */
  readonly slopes: readonly number[];
}

/** The sum of qualities is counted in so many cards, to keep it near the other strengths in size. */
export const SUM_SCALE = 4;

export function worthOf(hand: readonly Pile[], partners: readonly number[], weights: Weights): Worth {
  const strengths = repeated(0, STRENGTHS);
  const qualities = hand.map((pile) => {
    const quality = qualityOf(pile, weights);
    for (const kind of traitsOf(pile).kinds) (strengths[kind] as number) += quality * quality;
    (strengths[KINDS] as number) += quality / SUM_SCALE;
    return quality;
  });
  let total = 0;
  const slopes = weights.together.map((row, kind) => {
    if (kind < KINDS) strengths[kind] = Math.sqrt(strengths[kind] as number);
    let slope = 0;
    for (let partner = 0; partner < PARTNERS; partner++)
      slope += (row[partner] as number) * (partners[partner] as number);
    total += slope * (strengths[kind] as number);
    return slope;
  });
  return { total, qualities, strengths, slopes };
}
