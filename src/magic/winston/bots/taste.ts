import { sumOf } from "../../../engine/arrays.ts";
import type { Catalogue } from "./catalogue.ts";

/** How much a drafter wants each card of a catalogue, where the average unseen card is 1. */
export type Taste = Float32Array;

/** Any card may yet be a last playable. */
const FLOOR = 0.15;
/** What is left of a card's appeal outside a drafter's colours: at the start, and once they are settled. */
const OFF_COLOUR = { first: 0.75, last: 0.25, settledAt: 0.7 };
/** A pair of colours is e times less likely for each so much rating that it lags: at the start, and at the end. */
const OPENNESS = { first: 3, last: 0.5 };

/** The taste of a drafter in each pair of colours, when this share of the cards is drafted. */
export function pairTastes({ gains, seen, size }: Catalogue, drafted: number): Taste[] {
  const { first, last, settledAt } = OFF_COLOUR;
  const off = last + (first - last) * Math.max(0, 1 - drafted / settledAt);
  const best = new Float32Array(size);
  for (const pair of gains) {
    for (let card = 0; card < size; card++) best[card] = Math.max(best[card] ?? 0, pair[card] ?? 0);
  }

  const from = seen < size ? seen : 0;
  return gains.map((pair) => {
    const taste = new Float32Array(size);
    let unseen = 0;
    for (let card = 0; card < size; card++) {
      taste[card] = FLOOR + off * (best[card] ?? 0) + (1 - off) * (pair[card] ?? 0);
      if (card >= from) unseen += taste[card] ?? 0;
    }
    for (let card = 0; card < size; card++) taste[card] = ((taste[card] ?? 0) * (size - from)) / unseen;
    return taste;
  });
}

/** The weighted mean of some tastes. */
export function blend(tastes: readonly Taste[], weights: readonly number[]): Taste {
  const total = sumOf(weights, (weight) => weight);
  const blended = new Float32Array(tastes[0]?.length ?? 0);
  for (const [place, taste] of tastes.entries()) {
    const share = (weights[place] ?? 0) / total;
    for (let card = 0; card < blended.length; card++) {
      blended[card] = (blended[card] ?? 0) + share * (taste[card] ?? 0);
    }
  }
  return blended;
}

/** What the cards from `start` up to `end` are worth to a drafter. */
export function appealOf(taste: Taste, cards: Uint16Array, start: number, end: number): number {
  let appeal = 0;
  for (let place = start; place < end; place++) appeal += taste[cards[place] ?? 0] ?? 0;
  return appeal;
}

/** How likely each pair of colours is to be played by whoever holds this pool, the likeliest being 1. */
export function pairOdds(pool: readonly number[], { gains }: Catalogue, drafted: number): number[] {
  const depths = gains.map((pair) => sumOf(pool, (card) => pair[card] ?? 0));
  const openness = OPENNESS.last + (OPENNESS.first - OPENNESS.last) * Math.sqrt(1 - drafted);
  const deepest = Math.max(...depths);
  return depths.map((depth) => Math.exp((depth - deepest) / openness));
}
