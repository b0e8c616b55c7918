import { at } from "../../../engine/arrays.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Advice } from "../../../engine/coach.ts";
import type { WinstonKnowledge, WinstonMove } from "../public.ts";
import { EXPERT } from "./levels.ts";
import { whyPass, whyTake } from "./reasons.ts";
import { weigh } from "./search.ts";

/** A smaller margin is a matter of taste, or of the search's luck, and a review should not mention it. */
export const NOTABLE_MARGIN = 0.03;
/** Below this, a second search may well choose the other move. */
const CLOSE_CALL = 0.01;

/** What the expert would do in this seat, given the same chance. The margin is in the judge's units. */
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
  const [kind, margin] = [lead >= 0 ? "take" : "pass", Math.abs(lead)] as const;
  const why = kind === "take" ? whyTake(knowledge, facing, weighing) : whyPass(knowledge, facing);
  return {
    move: { kind },
    reason:
      margin < CLOSE_CALL ? `It is close, but ${why}.` : `${why.charAt(0).toUpperCase()}${why.slice(1)}.`,
    margin,
  };
}
