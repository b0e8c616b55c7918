import { at, sumOf } from "../../engine/arrays.ts";

/** Fewer cards than a deck tell nothing about the list that they came from. */
export const FEWEST_CARDS = 40;

export function mean(values: readonly number[]): number {
  return sumOf(values, (value) => value) / values.length;
}

export function spread(values: readonly number[]): number {
  const middle = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)));
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Each value's place among the others, between 0 and 1. Equal values share a place. */
export function placesOf(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const last = new Map(sorted.map((value, index) => [value, index]));
  const first = new Map([...sorted.entries()].reverse().map(([index, value]) => [value, index]));
  return values.map((value) => ((first.get(value) ?? 0) + (last.get(value) ?? 0) + 1) / (2 * values.length));
}

/** The same order on a bell curve around 0 with a spread near 1, whatever the scale and its outliers. */
export function standardised(values: readonly number[]): number[] {
  // Tukey's lambda distribution, which at 0.14 is close to the normal.
  return placesOf(values).map((place) => 4.91 * (place ** 0.14 - (1 - place) ** 0.14));
}

/** Points in rising order of x, joined by straight lines and level beyond the ends. */
export type Curve = readonly (readonly [x: number, y: number])[];

export function onCurve(curve: Curve, x: number): number {
  const next = curve.findIndex(([from], index) => index > 0 && from >= x);
  const end = next < 0 ? curve.length - 1 : next;
  const [[x0, y0], [x1, y1]] = [at(curve, end - 1), at(curve, end)];
  return y0 + (y1 - y0) * clamp((x - x0) / (x1 - x0), 0, 1);
}
