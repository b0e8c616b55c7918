import { at, sumOf } from "../../../engine/arrays.ts";
import type { Bot } from "../../../engine/format.ts";
import type { Card } from "../../cards/card.ts";
import { pickValueFor } from "../../cards/rating.ts";
import type { Winston, WinstonKnowledge } from "../public.ts";
import { drafted, drafter } from "./drafter.ts";

/** The appeal of an unseen card, until enough have been seen to say. It weighs as this many cards. */
const PRIOR = { appeal: 0.9, weight: 8 };
/** The share of the draft after which colours are fixed. */
const SETTLED_AT = 0.6;

export function appealFor({ seat, table, memory }: WinstonKnowledge): (card: Card) => number {
  return pickValueFor(at(memory.pools, seat), Math.min(1, drafted(table) / SETTLED_AT));
}

/** The appeal to expect of a card, going by those seen so far. */
export function usualAppeal({ memory }: WinstonKnowledge, appeal: (card: Card) => number): number {
  const seen = [...memory.piles, ...memory.pools].flat();
  return (sumOf(seen, appeal) + PRIOR.appeal * PRIOR.weight) / (seen.length + PRIOR.weight);
}

export function likesPile(knowledge: WinstonKnowledge, facing: number): boolean {
  const { table, memory } = knowledge;
  const appeal = appealFor(knowledge);
  const later = table.pileSizes.slice(facing + 1);
  const blindDraw = table.stack > later.length ? 1 : 0;
  return (
    sumOf(at(memory.piles, facing), appeal) >= Math.max(blindDraw, ...later) * usualAppeal(knowledge, appeal)
  );
}

/** Reads ratings and colours, but forgets what lies in the piles that it passed, and never looks past its turn. */
export const casual: Bot<Winston> = drafter(likesPile);
