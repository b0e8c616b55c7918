import { at } from "../../src/engine/arrays.ts";
import { mean, placesOf, spread } from "../../src/magic/ratings/scale.ts";

export function spearman(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [placesOf(first), placesOf(second)];
  return mean(a.map((place, index) => (place - 0.5) * (at(b, index) - 0.5))) / (spread(a) * spread(b));
}
