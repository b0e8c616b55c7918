import { range, sumOf } from "../../../engine/lists.ts";
import { PAIRS } from "../../deck/plans.ts";
import type { Catalogue } from "./catalogue.ts";

/** How much a drafter wants each card of a catalogue, where the average unseen card is 1. */
export type Taste = Float32Array;

/** Any card may yet be a last playable. */
const FLOOR = 0.15;
/** What is left of a card's appeal outside a drafter's colours, for it may join a third. */
const OFF_COLOUR = 0.25;
/** The share of the draft after which colours are fixed. */
const SETTLED_AT = 0.7;

function normalised(taste: Taste, { seen, size }: Catalogue): Taste {
  const from = seen < size ? seen : 0;
  let sum = 0;
  for (let card = from; card < size; card++) sum += taste[card] ?? 0;
  const scale = (size - from) / sum;
  for (let card = 0; card < size; card++) taste[card] = (taste[card] ?? 0) * scale;
  return taste;
}

/** The taste of a drafter in each pair of colours, when this share of the cards is drafted. */
export function pairTastes(catalogue: Catalogue, drafted: number): Taste[] {
  const { gains, size } = catalogue;
  const open = OFF_COLOUR + 0.5 * Math.max(0, 1 - drafted / SETTLED_AT);
  const tastes = PAIRS.map(() => new Float32Array(size));
  for (let card = 0; card < size; card++) {
    let best = 0;
    for (let pair = 0; pair < PAIRS.length; pair++)
      best = Math.max(best, gains[card * PAIRS.length + pair] ?? 0);
    for (let pair = 0; pair < PAIRS.length; pair++) {
      const taste = tastes[pair];
      if (taste) taste[card] = FLOOR + open * best + (1 - open) * (gains[card * PAIRS.length + pair] ?? 0);
    }
  }
  return tastes.map((taste) => normalised(taste, catalogue));
}

/** The weighted mean of some tastes. */
export function blend(tastes: readonly Taste[], weights: readonly number[]): Taste {
  const total = sumOf(weights, (weight) => weight);
  const blended = new Float32Array(tastes[0]?.length ?? 0);
  for (const [place, taste] of tastes.entries()) {
    const share = (weights[place] ?? 0) / total;
    for (let card = 0; card < blended.length; card++)
      blended[card] = (blended[card] ?? 0) + share * (taste[card] ?? 0);
  }
  return blended;
}

export function appealOf(cards: readonly number[], taste: Taste): number {
  let appeal = 0;
  for (const card of cards) appeal += taste[card] ?? 0;
  return appeal;
}

/** The taste of whoever holds this pool: the better a pair suits it, the more that pair counts. */
export function tasteOfPool(
  pool: readonly number[],
  tastes: readonly Taste[],
  { gains }: Catalogue,
  drafted: number,
): Taste {
  const depths = range(PAIRS.length).map((pair) =>
    sumOf(pool, (card) => gains[card * PAIRS.length + pair] ?? 0),
  );
  const doubt = 0.5 + 2.5 * Math.sqrt(1 - drafted);
  const deepest = Math.max(...depths);
  return blend(
    tastes,
    depths.map((depth) => Math.exp((depth - deepest) / doubt)),
  );
}
