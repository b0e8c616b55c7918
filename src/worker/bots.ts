import { seededChance } from "../engine/chance.ts";
import type { Advice, Hint } from "../engine/coach.ts";
import type { AnyMove } from "../engine/game.ts";
import { PLAYS_MAGIC } from "../formats.ts";
import { loadFormat } from "../load-format.ts";
import type { BotApi, Progress } from "../protocol/api.ts";

export function createBots(report: (progress: Progress) => void): BotApi {
  return {
    async choose({ draft, format, bot, knowledge, moves, seed }): Promise<AnyMove> {
      const player = (await loadFormat(format))?.bots[bot];
      if (!player) throw new Error(`No bot ${bot} plays ${format}`);
      return player.choose(knowledge, moves, seededChance(seed), (share) => report({ task: draft, share }));
    },

    async advise({ format, knowledge, moves, seed }): Promise<Advice> {
      const coach = (await loadFormat(format))?.coach;
      if (!coach) throw new Error(`${format} has no coach`);
      return coach.advise(knowledge, moves, seededChance(seed));
    },

    async hint({ format, knowledge, seed }): Promise<Hint> {
      const coach = await (await loadFormat(format))?.loadGameCoach?.();
      if (!coach) throw new Error(`${format} has no coach`);
      return coach.hint(knowledge, seededChance(seed));
    },

    async simulate(decks, games, seed): Promise<number> {
      if (!PLAYS_MAGIC) throw new Error("This build does not play Magic");
      return (await import("../magic/play/simulate.ts")).simulate(decks, games, seed);
    },
  };
}
