import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/lists.ts";
import type { WinstonKnowledge } from "../public.ts";
import { Dealer } from "./dealer.ts";
import { Luck } from "./luck.ts";
import { Playout } from "./playout.ts";
import type { Pool } from "./pool.ts";

export interface Thinking {
  /** The most deals that are played out for one decision. */
  readonly deals: number;
  /** Whether it reads the rivals' takes and passes, and minds what they end up with. */
  readonly watchesRivals: boolean;
}

/** By how much taking a pile beats passing it, in the judge's units. */
export interface Weighing {
  /** What it adds to the seat's own deck. */
  readonly gain: number;
  /** What it takes from the average rival's. */
  readonly denial: number;
}

const BATCH = 16;
const FEWEST_DEALS = 32;
/** The search stops once one move leads by this many standard errors. */
const SURE = 2.5;

function rivalsScore(pools: readonly Pool[], own: Seat): number {
  let sum = 0;
  for (let seat = 0; seat < pools.length; seat++) if (seat !== own) sum += pools[seat]?.score() ?? 0;
  return sum / (pools.length - 1);
}

/** Plays both moves out over the same guesses at the hidden cards, and compares the decks that follow. */
export function weigh(
  knowledge: WinstonKnowledge,
  facing: number,
  { deals, watchesRivals }: Thinking,
  chance: Chance,
): Weighing {
  const { seat } = knowledge;
  const dealer = new Dealer(knowledge, new Luck(chance), watchesRivals);
  const playout = new Playout(dealer.deal, seat);
  const { pools } = dealer.deal;
  const own = at(pools, seat);
  let [played, gains, denials, squares] = [0, 0, 0, 0];
  while (played < deals) {
    dealer.redeal();
    playout.play(facing, true);
    let gain = own.score();
    let denial = watchesRivals ? -rivalsScore(pools, seat) : 0;
    playout.play(facing, false);
    gain -= own.score();
    denial += watchesRivals ? rivalsScore(pools, seat) : 0;
    played++;
    gains += gain;
    denials += denial;
    squares += (gain + denial) ** 2;
    const sum = gains + denials;
    if (
      played % BATCH === 0 &&
      played >= FEWEST_DEALS &&
      sum ** 2 >= SURE ** 2 * (squares - sum ** 2 / played)
    )
      break;
  }
  return { gain: gains / played, denial: denials / played };
}
