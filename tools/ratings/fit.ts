import { at, range } from "../../src/engine/arrays.ts";
import type { Card } from "../../src/magic/cards/card.ts";
import { nameKey } from "../../src/magic/cards/names.ts";
import { basicFeaturesOf, type Features, featuresOf, WORDS } from "../../src/magic/ratings/features.ts";
import { CUBE_SCORE, type Model, type Scorers } from "../../src/magic/ratings/model.ts";
import { mean, spread, standardised } from "../../src/magic/ratings/scale.ts";
import { LINEAR, type Scorer, score, treeScore } from "../../src/magic/ratings/scorer.ts";
import { boost } from "./boost.ts";
import type { Data, Measured } from "./data.ts";
import { type Example, predict, solveRidge, tableOf, toLinear, weightiest } from "./ridge.ts";

interface Recipe {
  readonly penalty: number;
  /** How many weights and trees there is room for. */
  readonly weights: number;
  readonly trees: number;
}
const CUBE: Recipe = { penalty: 1, weights: 2500, trees: 0 };
const SET: Recipe = { penalty: 8, weights: 1800, trees: 200 };
const BASIC: Recipe = { penalty: 10, weights: 100, trees: 0 };
/** A feature is weighed only if this many cards have it, so that none can stand for a name. */
const LEAST_CARDS = 15;
const FOLDS = 4;

const featuresByCard = new WeakMap<Card, Features>();

/** Reading is the slow part, and a check fits on the same cards many times. */
function readOnce(card: Card): Features {
  const features = featuresByCard.get(card) ?? featuresOf(card);
  featuresByCard.set(card, features);
  return features;
}

function commonFeatures(examples: readonly Example[], leastCards: number): string[] {
  const counts = new Map<string, number>();
  for (const { features } of examples)
    for (const name of features.keys()) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= leastCards)
    .map(([name]) => name)
    .sort();
}

/**
 * Fits a scorer, and scores each example with linear weights that never saw it. Later stages learn
 * from those scores, or they would trust the weights more than a new card deserves.
 */
function fitScorer(examples: readonly Example[], recipe: Recipe): [Scorer, number[]] {
  const table = tableOf(examples, commonFeatures(examples, LEAST_CARDS));
  const foldOf = (index: number): number => Math.floor((index * FOLDS) / examples.length);
  const blind = range(FOLDS).map((fold) =>
    solveRidge({ ...table, rows: table.rows.filter((_, index) => foldOf(index) !== fold) }, recipe.penalty),
  );
  const linear = table.rows.map((row, index) => predict(row, at(blind, foldOf(index))));
  const misses = examples.map(({ features, target, weight }, index) => ({
    features: new Map([...features].filter(([name]) => !name.startsWith(WORDS))).set(
      LINEAR,
      at(linear, index),
    ),
    target: target - at(linear, index),
    weight,
  }));
  const trees =
    recipe.trees === 0 ? [] : boost(misses, commonFeatures(misses, 2 * LEAST_CARDS), recipe.trees);
  const kept = tableOf(examples, weightiest(table, solveRidge(table, recipe.penalty), recipe.weights));
  const scorer = { ...toLinear(kept, solveRidge(kept, recipe.penalty)), trees };
  return [scorer, misses.map(({ features }, index) => at(linear, index) + treeScore(trees, features))];
}

/** Most cards are in no cube. What counts is the order among the few that are. */
function cubeWeight(strength: number): number {
  return Math.min(20, Math.exp(1.75 * (strength - 1.3)));
}

function fitScorers(
  cubePicks: readonly Measured[],
  setPicks: readonly Measured[],
  read: (card: Card) => Features,
  [cubeRecipe, setRecipe]: readonly [Recipe, Recipe],
): Scorers {
  const [cube, cubeScores] = fitScorer(
    cubePicks.map(({ card, strength }) => ({
      features: read(card),
      target: strength,
      weight: cubeWeight(strength),
    })),
    cubeRecipe,
  );
  const blind = new Map(cubePicks.map(({ card }, index) => [card.name, at(cubeScores, index)]));
  const examples = setPicks.map(({ card, strength }) => ({
    features: new Map(read(card)).set(CUBE_SCORE, blind.get(card.name) ?? score(cube, read(card))),
    target: strength,
    weight: 1,
  }));
  return { cube, set: fitScorer(examples, setRecipe)[0] };
}

function rescored(list: readonly Measured[], rescale: (strengths: number[]) => number[]): Measured[] {
  const strengths = rescale(list.map(({ strength }) => strength));
  return list.map(({ card }, index) => ({ card, strength: at(strengths, index) }));
}

/** Keeps the long tail of staples, which is what sets a cube's best cards apart. */
function centred(values: readonly number[]): number[] {
  const [middle, width] = [mean(values), spread(values)];
  return values.map((value) => (value - middle) / width);
}

/** Fits on everything but the powered cube's cards and the `heldOut` ones, in whichever table they appear. */
export function fitModel(data: Data, heldOut: readonly Measured[] = []): Model {
  const barred = new Set([...data.poweredCube, ...heldOut].map(({ card }) => nameKey(card.name)));
  const allowed = (list: readonly Measured[]): Measured[] =>
    list.filter(({ card }) => !barred.has(nameKey(card.name)));
  // A score of 0 marks a card that has none.
  const cubePicks = rescored(
    allowed(data.cubePicks).filter(({ strength }) => strength > 0),
    centred,
  );
  const setPicks = [...data.sets.values()].flatMap((set) => allowed(rescored(set, standardised)));
  return {
    text: fitScorers(cubePicks, setPicks, readOnce, [CUBE, SET]),
    basic: fitScorers(cubePicks, setPicks, basicFeaturesOf, [BASIC, BASIC]),
  };
}
