import { findPlan, pickPlan } from "./planner.ts";
import { PlanningBot } from "./player.ts";
import { randomPlayer } from "./seated.ts";

export const bots = {
  random: randomPlayer,
  casual: new PlanningBot({ planner: null, noise: 0.8, revising: 0, foresight: 0 }),
  strong: new PlanningBot({
    planner: (options) => pickPlan(options, 10_000),
    noise: 0.6,
    revising: 0,
    foresight: 0,
  }),
  expert: new PlanningBot({
    planner: (options, onProgress) => findPlan(options, 170_000, onProgress),
    noise: 0,
    revising: 25_000,
    foresight: 14_000,
  }),
};
