import { at, sumOf } from "../../../engine/arrays.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Bot } from "../../../engine/format.ts";
import type { Winston, WinstonKnowledge, WinstonMove, WinstonTable } from "../public.ts";

/** Makes a bot of the one question that Winston asks. It is put only when both answers are legal. */
export function drafter(
  takes: (knowledge: WinstonKnowledge, facing: number, chance: Chance) => boolean,
): Bot<Winston> {
  return {
    choose(knowledge, moves, chance): WinstonMove {
      const { facing } = knowledge.table;
      if (facing === null || moves.length === 1) return at(moves, 0);
      return { kind: takes(knowledge, facing, chance) ? "take" : "pass" };
    },
  };
}

/** The share of the dealt cards that are in pools. */
export function drafted({ poolSizes, dealt }: WinstonTable): number {
  return sumOf(poolSizes, (size) => size) / dealt;
}
