import { seededChance } from "../engine/chance.ts";
import type { AnyMove } from "../engine/game.ts";
import { loadFormat } from "../formats.ts";
import type { BotApi } from "../protocol/api.ts";

export const bots: BotApi = {
  async choose({ format, bot, knowledge, moves, seed }): Promise<AnyMove> {
    const player = (await loadFormat(format))?.bots[bot];
    if (!player) throw new Error(`No bot ${bot} plays ${format}`);
    return player.choose(knowledge, moves, seededChance(seed));
  },
};
