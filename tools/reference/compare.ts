import { at } from "../../src/engine/arrays.ts";
import { mean, placesOf, spread } from "../../src/magic/ratings/scale.ts";

/** The shortest run of words that counts as copied. */
export const COPIED_RUN = 7;

function runsIn(words: readonly string[]): string[] {
  return words.slice(COPIED_RUN - 1).map((_, start) => words.slice(start, start + COPIED_RUN).join(" "));
}

/** The first run of our words that a published text has too. */
export function copiedRun(
  ours: readonly string[],
  published: readonly (readonly string[])[],
): string | undefined {
  const theirs = new Set(published.flatMap(runsIn));
  return runsIn(ours).find((run) => theirs.has(run));
}

export function spearman(first: readonly number[], second: readonly number[]): number {
  const [a, b] = [placesOf(first), placesOf(second)];
  return mean(a.map((place, index) => (place - 0.5) * (at(b, index) - 0.5))) / (spread(a) * spread(b));
}
