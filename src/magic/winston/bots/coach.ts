import type { Chance } from "../../../engine/chance.ts";
import type { Advice } from "../../../engine/coach.ts";
import { at } from "../../../engine/lists.ts";
import type { WinstonKnowledge, WinstonMove } from "../public.ts";
import { EXPERT } from "./levels.ts";
import { whyPass, whyTake } from "./reasons.ts";
import { weigh } from "./search.ts";

/** A smaller margin is a matter of taste, or of the search's luck, and a review should not mention it. */
export const NOTABLE_MARGIN = 0.05;

/** What the expert would do in this seat, given the same chance. */
export function advise(
  knowledge: WinstonKnowledge,
  moves: readonly WinstonMove[],
  chance: Chance,
): Advice<WinstonMove> {
  const { facing } = knowledge.table;
  if (facing === null) return { move: at(moves, 0), reason: "The blind draw must be kept.", margin: 0 };
  if (moves.length === 1) return { move: at(moves, 0), reason: "The last pile must be taken.", margin: 0 };
  const weighing = weigh(knowledge, facing, EXPERT, chance);
  const lead = weighing.gain + weighing.denial;
  return lead >= 0
    ? { move: { kind: "take" }, reason: whyTake(knowledge, facing, weighing), margin: lead }
    : { move: { kind: "pass" }, reason: whyPass(knowledge, facing), margin: -lead };
}
