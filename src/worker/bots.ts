import type { Layout } from "../dominion/table/layout.ts";
import { seededChance } from "../engine/chance.ts";
import type { Advice, Hint, PoolPlan } from "../engine/coach.ts";
import type { AnyMove } from "../engine/game.ts";
import { PLAYS_MAGIC } from "../formats.ts";
import { loadFormat } from "../load-format.ts";
import { BOT_DEADLINE, type BotApi, type Progress } from "../protocol/api.ts";

/** In milliseconds. On a slow phone a long search stops here, whatever is left of its budget. */
const THINKING_TIME = 0.45 * BOT_DEADLINE;

function startClock(): () => boolean {
  const deadline = performance.now() + THINKING_TIME;
  return () => performance.now() > deadline;
}

export function createBots(report: (progress: Progress) => void): BotApi {
  return {
    async choose({ draft, format, bot, knowledge, moves, seed }): Promise<AnyMove> {
      const isTimeUp = startClock();
      const player = (await loadFormat(format))?.bots[bot];
      if (!player) throw new Error(`No bot ${bot} plays ${format}`);
      return player.choose(knowledge, moves, seededChance(seed), (share) => {
        report({ task: draft, share });
        return isTimeUp();
      });
    },

    async advise({ format, knowledge, moves, seed }): Promise<Advice> {
      const coach = (await loadFormat(format))?.coach;
      if (!coach) throw new Error(`${format} has no coach`);
      return coach.advise(knowledge, moves, seededChance(seed));
    },

    async hint({ format, knowledge, moves, seed }): Promise<Hint> {
      const isTimeUp = startClock();
      const coach = await (await loadFormat(format))?.loadGameCoach?.();
      if (!coach) throw new Error(`${format} has no coach`);
      return coach.hint(knowledge, seededChance(seed), moves, isTimeUp);
    },

    async planPool(layout, seat): Promise<PoolPlan> {
      const isTimeUp = startClock();
      return (await import("../dominion/coach/pool-plan.ts")).poolPlan(layout as Layout, seat, isTimeUp);
    },

    async simulate(decks, games, seed): Promise<number> {
      if (!PLAYS_MAGIC) throw new Error("This build does not play Magic");
      return (await import("../magic/play/simulate.ts")).simulate(decks, games, seed);
    },
  };
}
