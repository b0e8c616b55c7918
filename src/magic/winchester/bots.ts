import type { Advice } from "../../engine/coach.ts";
import type { Bot } from "../../engine/format.ts";
import { at, bestOf, sumOf } from "../../engine/lists.ts";
import { ratingOf } from "../cards/rating.ts";
import { gainsOf } from "../face-up/gains.ts";
import type { Winchester, WinchesterKnowledge, WinchesterMove } from "./public.ts";

export const NOTABLE_MARGIN = 1;

function appraise(
  { seat, table, list }: WinchesterKnowledge,
  spite: number,
): (move: WinchesterMove) => number {
  const { drafted, piles, stack } = table;
  const gain = gainsOf(list, drafted, stack / drafted.length);
  const weight = (taker: number): number => (taker === seat ? 1 : spite / (drafted.length - 1) ** 2);
  return ({ pile }) => sumOf(drafted, (_, taker) => weight(taker) * gain(taker, at(piles, pile)));
}

export function advise(
  knowledge: WinchesterKnowledge,
  moves: readonly WinchesterMove[],
): Advice<WinchesterMove> {
  const worth = appraise(knowledge, 1);
  const [move = at(moves, 0), next = move] = moves.toSorted((a, b) => worth(b) - worth(a));
  const reason = `It adds most to your pool, starting with ${bestOf(at(knowledge.table.piles, move.pile), ratingOf).name}.`;
  return { move, reason, margin: worth(move) - worth(next) };
}

function drafter(spite: number): Bot<Winchester> {
  return { choose: (knowledge, moves) => bestOf(moves, appraise(knowledge, spite)) };
}

/** Takes the pile whose ratings add up highest. */
const greedy: Bot<Winchester> = {
  choose: ({ table }, moves) => bestOf(moves, ({ pile }) => sumOf(at(table.piles, pile), ratingOf)),
};

export const bots = { greedy, casual: drafter(0), strong: drafter(0.3), expert: drafter(1) };
