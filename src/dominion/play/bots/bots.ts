import { findPlan, pickPlan } from "./planner.ts";
import { PlanningBot } from "./player.ts";
import { randomPlayer } from "./seated.ts";

export const bots = {
  random: randomPlayer,
  casual: new PlanningBot({ planner: null, revising: 0, foresight: 0 }),
  strong: new PlanningBot({ planner: (options) => pickPlan(options, 15_000), revising: 0, foresight: 0 }),
  expert: new PlanningBot({
    planner: (options, onProgress) => findPlan(options, 420_000, onProgress),
    revising: 80_000,
    foresight: 8000,
  }),
};
