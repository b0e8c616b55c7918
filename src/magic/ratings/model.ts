import { groupBy, sumOf } from "../../engine/arrays.ts";
import { type Card, isLand, isNameOnly } from "../cards/card.ts";
import { AVERAGE_RATING } from "../cards/rating.ts";
import type { Features } from "./features.ts";
import { basicFeaturesOf, featuresOf } from "./features.ts";
import { type Curve, FEWEST_CARDS, mean, onCurve } from "./scale.ts";
import { type Scorer, score } from "./scorer.ts";

/**
 * What a cube rewards beyond the fitted score: tempo, cheap answers and the best lands. These are set,
 * not fitted, because the staples that would teach them are the cards kept back to check the model.
 */
const TEMPO: Readonly<Record<string, number>> = {
  mana: -0.5,
  "fast mana": 1,
  free: 1,
  "spell removal": 0.5,
  counterspell: 0.5,
  Planeswalker: 1,
  "land types": 1,
  tapped: -0.5,
};

// Each sign of a cube, as a curve from what sets show to what cubes show.
const LOW_CURVE: Curve = [
  [2.7, 1],
  [3, 0],
];
const MANY_RARES: Curve = [
  [0.55, 0],
  [0.7, 1],
];
const STAPLES: Curve = [
  [1.35, 0],
  [1.6, 1],
];

function tempoOf(features: Features): number {
  return sumOf(Object.entries(TEMPO), ([feature, weight]) => weight * (features.get(feature) ?? 0));
}

export function isOneSet(cards: readonly Card[]): boolean {
  return [...groupBy(cards, ({ set }) => set)].some(
    ([set, printed]) => set && printed.length > cards.length / 2,
  );
}

/** Each runs from 0, as in a set, to 1. */
interface CubeStyle {
  /** Most cubes are quicker than any set. */
  readonly speed: number;
  /** Only a cube of staples is won differently, by tempo more than by bombs. */
  readonly power: number;
}

/** Tells a cube from a set by the list itself. `cubeScores` are those of its cards with rules text. */
export function cubeStyleOf(cards: readonly Card[], cubeScores: readonly number[]): CubeStyle {
  if (isOneSet(cards)) return { speed: 0, power: 0 };
  const sign = (curve: Curve, values: readonly number[]): number =>
    values.length < FEWEST_CARDS ? 0 : onCurve(curve, mean(values));
  const manaValues = cards.flatMap((card) => (isLand(card) ? [] : (card.manaValue ?? [])));
  const rares = cards.flatMap(({ rarity }) => (rarity ? Number(/rare|mythic/i.test(rarity)) : []));
  return {
    speed: sign(LOW_CURVE, manaValues),
    power: Math.max(sign(MANY_RARES, rares), sign(STAPLES, cubeScores)),
  };
}

export interface Scorers {
  /** How early cube drafters take a card. */
  readonly cube: Scorer;
  /** How early a set's drafters take it, in standard deviations from the set's middle card. */
  readonly set: Scorer;
}

export interface Model {
  readonly text: Scorers;
  /** For a card with no rules text to read. */
  readonly basic: Scorers;
}

/** The feature under which the set's scorer finds the cube's score. */
export const CUBE_SCORE = "cube score";

/** From a set's score to a rating, through a plain 2/2, an average playable, premium removal and a bomb. */
const RATINGS: Curve = [
  [-4, 0],
  [-2, 0.6],
  [-0.9, 1.5],
  [-0.2, 2.5],
  [0.45, 3.5],
  [1.3, 4],
  [2.5, 4.7],
  [5, 5],
];

/** Cube scores spread about twice as wide as a set's. */
const CUBE_WIDTH = 0.45;

/** How much the cube's score counts in a list that is quick but not powerful, such as a cube of commons. */
const SPEED_SHARE = 0.25;

export interface Estimate {
  readonly rating: number;
  /** What the card gains or loses among staples: the way from an ordinary rating to this list's. */
  readonly shift: number;
}

interface Scores {
  readonly hasText: boolean;
  readonly set: number;
  readonly cube: number;
  readonly tempo: number;
}

function read(model: Model, card: Card): Scores | undefined {
  const hasText = card.text !== undefined;
  if (!hasText && isNameOnly(card)) return undefined;
  const [scorers, features] = hasText ? [model.text, featuresOf(card)] : [model.basic, basicFeaturesOf(card)];
  const cube = score(scorers.cube, features);
  return { hasText, cube, set: score(scorers.set, features.set(CUBE_SCORE, cube)), tempo: tempoOf(features) };
}

/** Rates each card as part of this list: in a cube, a card is only as good as it is beside the others. */
export function estimatesOf(model: Model, cards: readonly Card[]): Estimate[] {
  const scored = cards.map((card) => read(model, card));
  const known = scored.filter((scores) => scores !== undefined);
  const withText = known.filter(({ hasText }) => hasText);
  const { speed, power } = cubeStyleOf(
    cards,
    withText.map(({ cube }) => cube),
  );
  const share = Math.max(power, SPEED_SHARE * speed);
  const levelOf = (group: readonly Scores[]): number => mean(group.map(({ cube, tempo }) => cube + tempo));
  const [textLevel, basicLevel] = [levelOf(withText), levelOf(known.filter(({ hasText }) => !hasText))];

  return scored.map((scores) => {
    if (!scores) return { rating: AVERAGE_RATING, shift: 0 };
    const { hasText, set, cube, tempo } = scores;
    const inCube = CUBE_WIDTH * (cube + tempo - (hasText ? textLevel : basicLevel));
    const rating = onCurve(RATINGS, share * inCube + (1 - share) * set);
    return { rating, shift: power * (rating - onCurve(RATINGS, set)) };
  });
}
