import { choosePlan, type Effort, simplePlan } from "./planner.ts";
import { botAt, type Level } from "./player.ts";
import { randomPlayer } from "./seated.ts";

function racing(effort: Effort): Level["plan"] {
  return (setting, seat, onProgress) => choosePlan(setting, seat, effort, onProgress);
}

export const bots = {
  random: randomPlayer,
  casual: botAt({ plan: simplePlan, foresight: 0 }),
  strong: botAt({ plan: racing({ pages: 2, round: 60 }), foresight: 0 }),
  expert: botAt({ plan: racing({ pages: 6, round: 360 }), foresight: 200 }),
};
