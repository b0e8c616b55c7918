/** Logistic regression with a normal prior on each unknown, by Gauss and Newton's method. */
import { at, range } from "../../src/engine/arrays.ts";
import type { Belief } from "./prior.ts";

/** One game as the model sees it at the present values. */
export interface Observation {
  readonly logit: number;
  /** How fast the logit moves with each unknown. */
  readonly slopes: Float64Array;
  readonly won: number;
}

function addTimes(sums: Float64Array, times: number, values: Float64Array): void {
  for (let place = 0; place < sums.length; place++)
    sums[place] = (sums[place] ?? 0) + times * (values[place] ?? 0);
}

/** By Gauss and Jordan's elimination, which needs no pivoting when the matrix is positive definite. */
function inverseOf(matrix: readonly Float64Array[]): Float64Array[] {
  const size = matrix.length;
  const rows = matrix.map((row, place) =>
    Float64Array.from([...row, ...range(size).map((other) => Number(other === place))]),
  );
  for (const [place, pivot] of rows.entries()) {
    addTimes(pivot, 1 / (pivot[place] ?? 1) - 1, pivot);
    for (const row of rows) if (row !== pivot) addTimes(row, -(row[place] ?? 0), pivot);
  }
  return rows.map((row) => row.subarray(size));
}

/** One step from these values towards the likeliest. An unknown whose prior has no spread stays where it is. */
export function improve(
  values: readonly number[],
  priors: readonly Belief[],
  observations: Iterable<Observation>,
): Belief[] {
  const precisions = priors.map(([, spread]) => 1 / Math.max(spread, 1e-6) ** 2);
  const gradient = Float64Array.from(
    priors,
    ([mean], place) => (mean - at(values, place)) * at(precisions, place),
  );
  const curvature = precisions.map((precision, place) =>
    new Float64Array(values.length).fill(precision, place, place + 1),
  );
  for (const { logit, slopes, won } of observations) {
    const odds = 1 / (1 + Math.exp(-logit));
    addTimes(gradient, won - odds, slopes);
    const moved = range(slopes.length).filter((place) => slopes[place] !== 0);
    for (const row of moved) {
      const [sums, times] = [at(curvature, row), odds * (1 - odds) * (slopes[row] ?? 0)];
      for (const column of moved) sums[column] = (sums[column] ?? 0) + times * (slopes[column] ?? 0);
    }
  }
  return inverseOf(curvature).map((row, place) => [
    at(values, place) + row.reduce((sum, entry, other) => sum + entry * (gradient[other] ?? 0), 0),
    Math.sqrt(row[place] ?? 0),
  ]);
}
