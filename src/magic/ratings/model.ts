import { type Card, isNameOnly } from "../cards/card.ts";
import { AVERAGE_RATING } from "../cards/rating.ts";
import { cubeSigns, tempoOf } from "./cube.ts";
import { featuresOf } from "./features.ts";
import { outlineOf } from "./outline.ts";
import { type Curve, mean, onCurve } from "./scale.ts";
import { type Scorer, score } from "./scorer.ts";

export interface Scorers {
  /** How early cube drafters take a card. */
  readonly cube: Scorer;
  /** How early a set's drafters take it, in standard deviations from the set's middle card. */
  readonly set: Scorer;
}

export interface Model {
  readonly text: Scorers;
  /** For a card with no rules text to read. */
  readonly outline: Scorers;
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

interface Reading {
  readonly hasText: boolean;
  readonly set: number;
  readonly cube: number;
  readonly tempo: number;
}

function read(model: Model, card: Card): Reading | undefined {
  const hasText = card.text !== undefined;
  if (!hasText && isNameOnly(card)) return undefined;
  const [scorers, features] = hasText ? [model.text, featuresOf(card)] : [model.outline, outlineOf(card)];
  const cube = score(scorers.cube, features);
  return { hasText, cube, set: score(scorers.set, features.set(CUBE_SCORE, cube)), tempo: tempoOf(features) };
}

/** Rates each card as part of this list: in a cube, a card is only as good as it is beside the others. */
export function estimatesOf(model: Model, cards: readonly Card[]): Estimate[] {
  const readings = cards.map((card) => read(model, card));
  const known = readings.filter((reading) => reading !== undefined);
  const withText = known.filter(({ hasText }) => hasText);
  const { speed, power } = cubeSigns(
    cards,
    withText.map(({ cube }) => cube),
  );
  const share = Math.max(power, SPEED_SHARE * speed);
  const levelOf = (group: readonly Reading[]): number => mean(group.map(({ cube, tempo }) => cube + tempo));
  const [textLevel, outlineLevel] = [levelOf(withText), levelOf(known.filter(({ hasText }) => !hasText))];

  return readings.map((reading) => {
    if (!reading) return { rating: AVERAGE_RATING, shift: 0 };
    const { hasText, set, cube, tempo } = reading;
    const inCube = CUBE_WIDTH * (cube + tempo - (hasText ? textLevel : outlineLevel));
    const rating = onCurve(RATINGS, share * inCube + (1 - share) * set);
    return { rating, shift: power * (rating - onCurve(RATINGS, set)) };
  });
}
