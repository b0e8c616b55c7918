import type { Features } from "../../src/magic/ratings/features.ts";
import { type Linear, UNIT } from "../../src/magic/ratings/scorer.ts";

export interface Example {
  readonly features: Features;
  readonly target: number;
  readonly weight: number;
}

/** An example whose features are numbered, for speed. */
interface Row {
  readonly columns: Int32Array;
  readonly amounts: Float32Array;
  readonly target: number;
  readonly weight: number;
}

export interface Table {
  readonly names: readonly string[];
  readonly rows: readonly Row[];
}

/** The intercept is a feature that every card has so much of that the penalty hardly touches it. */
const BASE = 3;
const STEPS = 60;

export function tableOf(examples: readonly Example[], names: readonly string[]): Table {
  const numbers = new Map(names.map((name, index) => [name, index]));
  const rows = examples.map(({ features, target, weight }) => {
    const [columns, amounts] = [[names.length], [BASE]];
    for (const [name, amount] of features) {
      const column = numbers.get(name);
      if (column === undefined) continue;
      columns.push(column);
      amounts.push(amount);
    }
    return { columns: Int32Array.from(columns), amounts: Float32Array.from(amounts), target, weight };
  });
  return { names, rows };
}

function dot(a: Float64Array, b: Float64Array): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0);
}

export function predict({ columns, amounts }: Row, weights: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < columns.length; i++) sum += (weights[columns[i] ?? 0] ?? 0) * (amounts[i] ?? 0);
  return sum;
}

function addRow(sums: Float64Array, { columns, amounts }: Row, times: number): void {
  for (let i = 0; i < columns.length; i++) {
    const column = columns[i] ?? 0;
    sums[column] = (sums[column] ?? 0) + times * (amounts[i] ?? 0);
  }
}

function plus(a: Float64Array, times: number, b: Float64Array): Float64Array {
  return a.map((value, index) => value + times * (b[index] ?? 0));
}

/** Ridge regression, by conjugate gradients on the normal equations. */
export function solveRidge({ names, rows }: Table, penalty: number): Float64Array {
  let weights: Float64Array = new Float64Array(names.length + 1);
  let residual: Float64Array = weights.slice();
  for (const row of rows) addRow(residual, row, row.weight * row.target);
  let direction = residual;
  for (let step = 0; step < STEPS; step++) {
    const error = dot(residual, residual);
    if (error < 1e-12) break;
    const image = direction.map((value) => value * penalty);
    for (const row of rows) addRow(image, row, row.weight * predict(row, direction));
    const stride = error / dot(direction, image);
    weights = plus(weights, stride, direction);
    residual = plus(residual, -stride, image);
    direction = plus(residual, dot(residual, residual) / error, direction);
  }
  return weights;
}

/** The names of the features that move the scores most, in alphabetical order. */
export function weightiest({ names, rows }: Table, weights: Float64Array, count: number): string[] {
  const presence = new Float64Array(weights.length);
  for (const row of rows)
    addRow(presence, { ...row, amounts: row.amounts.map((amount) => amount ** 2) }, row.weight);
  return names
    .map((name, index) => ({ name, effect: (weights[index] ?? 0) ** 2 * (presence[index] ?? 0) }))
    .sort((a, b) => b.effect - a.effect)
    .slice(0, count)
    .map(({ name }) => name)
    .sort();
}

export function toLinear({ names }: Table, weights: Float64Array): Linear {
  const rounded = names.map((name, index) => [name, Math.round((weights[index] ?? 0) / UNIT)] as const);
  return {
    base: Number((BASE * (weights.at(-1) ?? 0)).toFixed(3)),
    weights: Object.fromEntries(rounded.filter(([, weight]) => weight !== 0)),
  };
}
