import type { Advice } from "../../engine/coach.ts";
import type { Bot } from "../../engine/format.ts";
import { at, bestOf, sumOf } from "../../engine/lists.ts";
import { appealTo } from "../cards/appeal.ts";
import { ratingOf } from "../cards/rating.ts";
import type { Winchester, WinchesterKnowledge, WinchesterMove } from "./public.ts";

export const NOTABLE_MARGIN = 1;

export function advise(
  { seat, table }: WinchesterKnowledge,
  moves: readonly WinchesterMove[],
): Advice<WinchesterMove> {
  const appeal = appealTo(at(table.drafted, seat), 1 - table.stack / table.dealt);
  const worth = ({ pile }: WinchesterMove): number => sumOf(at(table.piles, pile), appeal);
  const [move = at(moves, 0), next = move] = moves.toSorted((a, b) => worth(b) - worth(a));
  const reason = `It adds most to your pool, starting with ${bestOf(at(table.piles, move.pile), appeal).name}.`;
  return { move, reason, margin: worth(move) - worth(next) };
}

const casual: Bot<Winchester> = { choose: (knowledge, moves) => advise(knowledge, moves).move };

/** Takes the pile whose ratings add up highest. */
const greedy: Bot<Winchester> = {
  choose: ({ table }, moves) => bestOf(moves, ({ pile }) => sumOf(at(table.piles, pile), ratingOf)),
};

export const bots = { greedy, casual };
