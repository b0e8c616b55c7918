import type { Bot } from "../../../engine/format.ts";
import { at, sumOf } from "../../../engine/lists.ts";
import { appealTo } from "../../cards/appeal.ts";
import type { Card } from "../../cards/card.ts";
import type { Winston, WinstonKnowledge } from "../public.ts";
import { drafted, drafter } from "./drafter.ts";

/** The appeal of an unseen card, until enough have been seen to say. It weighs as this many cards. */
const PRIOR = { appeal: 0.9, weight: 8 };
/** The share of the draft after which colours are fixed. */
const SETTLED_AT = 0.6;

export function appealFor({ seat, table, memory }: WinstonKnowledge): (card: Card) => number {
  return appealTo(at(memory.pools, seat), Math.min(1, drafted(table) / SETTLED_AT));
}

/** The appeal that each pile is expected to hold, and that of an unseen card. */
export function appraisePiles(knowledge: WinstonKnowledge): { worths: number[]; unseen: number } {
  const { table, memory } = knowledge;
  const appeal = appealFor(knowledge);
  const seen = [...memory.piles, ...memory.pools].flat();
  const unseen = (sumOf(seen, appeal) + PRIOR.appeal * PRIOR.weight) / (seen.length + PRIOR.weight);
  const worths = table.piles.map((size, pile) => {
    const known = at(memory.piles, pile);
    return sumOf(known, appeal) + (size - known.length) * unseen;
  });
  return { worths, unseen };
}

/** Reads ratings and colours and remembers the piles, but never looks past its own turn. */
export const casual: Bot<Winston> = drafter((knowledge, facing) => {
  const { worths, unseen } = appraisePiles(knowledge);
  const later = worths.slice(facing + 1);
  const blindDraw = knowledge.table.stack > later.length ? unseen : 0;
  return at(worths, facing) >= Math.max(blindDraw, ...later);
});
