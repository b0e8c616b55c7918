import type { Bot } from "../../../engine/format.ts";
import { at, sumOf } from "../../../engine/lists.ts";
import { appealTo } from "../../cards/appeal.ts";
import type { Winston, WinstonKnowledge, WinstonMove } from "../public.ts";

/** The appeal of an unseen card, until enough have been seen to say. It weighs as this many cards. */
const PRIOR = { appeal: 0.9, weight: 8 };
/** The share of the draft after which colours are fixed. */
const SETTLED_AT = 0.6;

/** Whether the pile in hand beats what each later pile, and the blind draw, is expected to hold. */
function likesPile({ seat, table, memory }: WinstonKnowledge, facing: number): boolean {
  const drafted = sumOf(table.pools, (size) => size) / table.dealt;
  const appeal = appealTo(at(memory.pools, seat), Math.min(1, drafted / SETTLED_AT));
  const seen = [...memory.piles, ...memory.pools].flat();
  const unseen = (sumOf(seen, appeal) + PRIOR.appeal * PRIOR.weight) / (seen.length + PRIOR.weight);

  const worth = table.piles.map((size, pile) => {
    const known = at(memory.piles, pile);
    return sumOf(known, appeal) + (size - known.length) * unseen;
  });
  const later = worth.slice(facing + 1);
  const blindDraw = table.stack > later.length ? unseen : 0;
  return at(worth, facing) >= Math.max(blindDraw, ...later);
}

/** Reads ratings and colours and remembers the piles, but never looks past its own turn. */
export const casual: Bot<Winston> = {
  choose(knowledge, moves): WinstonMove {
    const { facing } = knowledge.table;
    if (facing === null || moves.length === 1) return at(moves, 0);
    return { kind: likesPile(knowledge, facing) ? "take" : "pass" };
  },
};
