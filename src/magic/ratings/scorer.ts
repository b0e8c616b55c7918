import { sumOf } from "../../engine/arrays.ts";
import type { Features } from "./features.ts";

/** Weights are whole numbers of this part of a score, which keeps the file small. */
export const UNIT = 0.01;
export const LEAF_UNIT = 0.002;

/** The feature under which trees find the linear score. */
export const LINEAR = "linear";

/** A leaf, or a question: a feature, a threshold, and where to go if it is not above that, and if it is. */
export type Tree = number | readonly [feature: string, threshold: number, no: Tree, yes: Tree];

export interface Linear {
  readonly base: number;
  readonly weights: Readonly<Record<string, number>>;
}

/** A weight for each feature, then trees that correct for what features mean together. */
export interface Scorer extends Linear {
  readonly trees: readonly Tree[];
}

function linearScore({ base, weights }: Linear, features: Features): number {
  let sum = 0;
  for (const [feature, amount] of features) sum += (weights[feature] ?? 0) * amount;
  return base + sum * UNIT;
}

function leafOf(tree: Tree, features: Features): number {
  if (typeof tree === "number") return tree;
  const [feature, threshold, no, yes] = tree;
  return leafOf((features.get(feature) ?? 0) > threshold ? yes : no, features);
}

export function treeScore(trees: readonly Tree[], features: Features): number {
  return sumOf(trees, (tree) => leafOf(tree, features)) * LEAF_UNIT;
}

export function score(scorer: Scorer, features: Features): number {
  const linear = linearScore(scorer, features);
  return linear + treeScore(scorer.trees, new Map(features).set(LINEAR, linear));
}
