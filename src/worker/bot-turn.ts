import { seededChance } from "../engine/chance.ts";
import { type AnyMove, findLegal, type Seat } from "../engine/game.ts";
import { BOT_DEADLINE } from "../protocol/api.ts";
import { withDeadline } from "../protocol/deadline.ts";
import type { House } from "./house.ts";
import type { Sitting } from "./sitting.ts";

/** Asks the bots' worker. If that is dead, late or wrong, the quick policy moves and the draft goes on. */
export async function botMove(house: House, sitting: Sitting, seat: Seat, bot: string): Promise<AnyMove> {
  const { format, state, summary } = sitting;
  const knowledge = format.game.knowledge(state, seat);
  const moves = format.game.legalMoves(state);
  const seed = house.seed();
  const asked = house.bots
    .choose({ draft: summary.id, format: summary.format, bot, knowledge, moves, seed })
    .catch(() => null);
  const answer = await withDeadline(asked, BOT_DEADLINE, () => null);
  return findLegal(moves, answer) ?? format.bots.casual.choose(knowledge, moves, seededChance(seed));
}
