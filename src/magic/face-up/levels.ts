import { at, bestOf } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Coach } from "../../engine/coach.ts";
import type { Bot } from "../../engine/format.ts";
import type { GameTypes } from "../../engine/game.ts";
import { DECK_COLOURS, PAIRS } from "../deck/colours.ts";
import { Appraisal, type Effort, type Position } from "./appraisal.ts";
import { type Option, whyTake } from "./reasons.ts";

const CASUAL: Effort = { plans: PAIRS.length, imagines: false };
const STRONG: Effort = { plans: DECK_COLOURS.length, imagines: false };
const EXPERT: Effort = { plans: DECK_COLOURS.length, imagines: true };

/** All that the bots need to be told of a face-up format. */
export interface LookAhead<T extends GameTypes> {
  position(knowledge: T["knowledge"]): Position;
  options(knowledge: T["knowledge"], appraisal: Appraisal): Option<T["move"]>[];
}

export function levelsOf<T extends GameTypes>({
  position,
  options,
}: LookAhead<T>): Record<"casual" | "strong" | "expert", Bot<T>> {
  const drafter = (effort: Effort): Bot<T> => ({
    choose(knowledge: T["knowledge"], _moves: unknown, chance: Chance): T["move"] {
      const appraisal = new Appraisal(position(knowledge), effort, chance);
      return bestOf(options(knowledge, appraisal), ({ lead }) => lead).move;
    },
  });
  return { casual: drafter(CASUAL), strong: drafter(STRONG), expert: drafter(EXPERT) };
}

/** What the expert would do in this seat, given the same chance. */
export function adviserOf<T extends GameTypes>({ position, options }: LookAhead<T>): Coach<T>["advise"] {
  return (knowledge, _moves, chance) => {
    const appraisal = new Appraisal(position(knowledge), EXPERT, chance);
    const ranked = options(knowledge, appraisal).sort((a, b) => b.lead - a.lead);
    const [best = at(ranked, 0), next = best] = ranked;
    return { move: best.move, reason: whyTake(ranked, appraisal), margin: best.lead - next.lead };
  };
}
