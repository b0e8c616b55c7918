/** From played games to the judge's weights and the starter cube's ratings. */
import { at, range, sumOf } from "../../src/engine/arrays.ts";
import { type Card, COLOUR_NAMES, COLOURS, isLand } from "../../src/magic/cards/card.ts";
import { ratingOf } from "../../src/magic/cards/rating.ts";
import { traitsOf } from "../../src/magic/cards/traits.ts";
import { clamp, mean } from "../../src/magic/ratings/scale.ts";
import { labelledCube } from "./decks.ts";
import type { League } from "./games.ts";
import { improve } from "./logistic.ts";
import { FIRST_CARD, FIRST_KIND, KINDS_BY_CARD, observationsOf, WEIGHT_NAMES } from "./model.ts";
import { type Belief, CARD_SPREAD, CONDITIONS, KINDS, MOST_MOVED, PRIOR, trustIn } from "./prior.ts";

const STEPS = { rough: 3, fine: 2 };
const TOP_RATING = 5;
const KIND_SPREAD = 0.5;

function priorsOf(conditions: readonly Belief[], cardSpread: number): Belief[] {
  const cards = labelledCube.map((card) => traitsOf(card));
  return [
    ...conditions,
    ...WEIGHT_NAMES.map((name) => PRIOR[name]),
    ...KINDS.map((): Belief => [0, KIND_SPREAD]),
    // The judge reads no rating of a land that only makes mana.
    ...cards.map(({ land, utility }): Belief => [0, land && !utility ? 0 : cardSpread]),
  ];
}

function likeliest(
  leagues: readonly League[],
  priors: readonly Belief[],
  start: readonly Belief[],
  steps: number,
): readonly Belief[] {
  return range(steps).reduce((beliefs) => {
    const values = beliefs.map(([value]) => value);
    return improve(values, priors, observationsOf(leagues, values));
  }, start);
}

/**
 * Every unknown of the model. What a rating is worth is settled first, on the labels alone: fitted together with the
 * cards it would grow, because that makes their changes look smaller to the prior.
 */
export function fit(leagues: readonly League[]): readonly Belief[] {
  const vague = priorsOf(Object.values(CONDITIONS), 0);
  const rough = likeliest(leagues, vague, vague, STEPS.rough);
  const settled = Object.keys(CONDITIONS).map(
    (name, place): Belief => [at(rough, place)[0], name === "scale" || name === "drawn" ? 0 : 1],
  );
  return likeliest(leagues, priorsOf(settled, CARD_SPREAD), rough, STEPS.fine);
}

function limited(change: number): number {
  return clamp(change, -MOST_MOVED.down, MOST_MOVED.up);
}

function trustedChange(card: Card, place: number, values: readonly number[]): number {
  const amounts = at(KINDS_BY_CARD, place);
  const byKind = sumOf(KINDS, ({ trust }, kind) => trust * at(amounts, kind) * at(values, FIRST_KIND + kind));
  const own = at(values, FIRST_CARD + place);
  return limited(byKind + trustIn(card, own) * own);
}

function sectionOf(card: Card): string {
  const { colours = [] } = card;
  return isLand(card) ? "land" : colours.length > 1 ? "gold" : (colours[0] ?? "colourless");
}

/**
 * What the games say of all five colours alike is trusted. A label gives a colourless card credit for fitting any
 * deck, which the judge would count twice.
 */
function colourlessChange(values: readonly number[]): number {
  const kinds = COLOURS.map((colour) => KINDS.findIndex(({ name }) => name === COLOUR_NAMES[colour]));
  return -mean(kinds.map((kind) => at(values, FIRST_KIND + kind)));
}

/** Each card's label, moved by the part of its fitted change that is trusted. No colour gains on another. */
export function ratingsIn(values: readonly number[]): number[] {
  const changes = labelledCube.map((card, place) => ({ card, change: trustedChange(card, place, values) }));
  return changes.map(({ card, change }) => {
    const peers = changes.filter((other) => sectionOf(other.card) === sectionOf(card));
    const drift = isLand(card) ? 0 : mean(peers.map((peer) => peer.change));
    const level = sectionOf(card) === "colourless" ? colourlessChange(values) : 0;
    return Math.min(TOP_RATING, ratingOf(card) + limited(change - drift + level));
  });
}
