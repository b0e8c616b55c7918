/**
 * What a grid draft's hand is worth in each style, by a small neural network. Each card adds a row of numbers to the
 * hand's sums: one for each style, and one for each hidden unit. The shared piles add theirs too, so a card's worth
 * follows from the Supply that it joins.
 */
import { at, repeated } from "../../engine/arrays.ts";
import type { Pile } from "../cards/pile.ts";
import { isShared } from "../grid/public.ts";
import { STYLES } from "../play/bots/styles.ts";
import { traitsOf } from "./model.ts";

export interface Network {
  /** The sums of a hand of usual cards. */
  readonly start: number[];
  /**
   * A row for each of a single card's features. A usual card's rows add up to nothing, so a hand that is part drafted
   * is judged as if usual cards were to fill it.
   */
  readonly features: number[][];
  /** What the features miss, for the cards that have been played. A shared pile has no other row. */
  readonly cards: Record<string, number[]>;
  /** For each style, the weight of each hidden unit. */
  readonly outputs: number[][];
  /** The log-odds that one more usual card is worth. */
  perCard: number;
}

/** A row of the network, and how much of it goes into a card's. */
type Input = readonly [row: number[], amount: number];

export function inputsOf(pile: Pile, { features, cards }: Network): Input[] {
  const inputs: Input[] = Object.hasOwn(cards, pile.name) ? [[cards[pile.name] as number[], 1]] : [];
  if (isShared(pile)) return inputs;
  traitsOf(pile).features.forEach((amount, feature) => {
    if (amount !== 0) inputs.push([at(features, feature), amount]);
  });
  return inputs;
}

export function addRow(sums: number[], row: readonly number[], amount: number): void {
  for (let place = 0; place < sums.length; place++)
    (sums[place] as number) += amount * (row[place] as number);
}

/** All that a card adds to a hand's sums. */
export function rowOf(pile: Pile, network: Network): number[] {
  const sums = repeated(0, network.start.length);
  for (const [row, amount] of inputsOf(pile, network)) addRow(sums, row, amount);
  return sums;
}

export interface Activations {
  readonly hidden: readonly number[];
  /** For each style, in log-odds. */
  readonly worths: readonly number[];
}

export function forward(
  rows: readonly (readonly number[])[],
  { start, outputs, perCard }: Network,
): Activations {
  const sums = [...start];
  for (const row of rows) addRow(sums, row, 1);
  const hidden = sums.slice(STYLES.length).map((sum) => Math.max(0, sum));
  const worths = outputs.map((weights, style) =>
    weights.reduce(
      (worth, weight, unit) => worth + weight * at(hidden, unit),
      at(sums, style) + perCard * rows.length,
    ),
  );
  return { hidden, worths };
}
