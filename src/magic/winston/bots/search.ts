import { at, sumOf } from "../../../engine/arrays.ts";
import type { Chance } from "../../../engine/chance.ts";
import { QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import type { WinstonKnowledge } from "../public.ts";
import { Dealer } from "./dealer.ts";
import { emptyGuess } from "./guess.ts";
import { Playout } from "./playout.ts";
import type { Pool } from "./pool.ts";
import { readingOf } from "./reading.ts";

export interface Effort {
  /** The most deals that are played out for one decision between two seats. More seats get fewer. */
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

/** After each batch of deals, the search stops if one move leads by `SURE` standard errors. */
const BATCH = 32;
const SURE = 2.5;

function rivalsScore(pools: readonly Pool[], own: Seat): number {
  return sumOf(pools, (pool, seat) => (seat === own ? 0 : pool.score())) / (pools.length - 1);
}

/** Plays both moves out over the same guesses at the hidden cards, and compares the decks that follow. */
export function weigh(
  knowledge: WinstonKnowledge,
  facing: number,
  { deals, watchesRivals }: Effort,
  chance: Chance,
): Weighing {
  const { seat } = knowledge;
  const luck = new QuickChance(chance.below(2 ** 31));
  const reading = readingOf(knowledge, watchesRivals, luck);
  const guess = emptyGuess(knowledge, reading);
  const dealer = new Dealer(guess, reading, luck);
  const playout = new Playout(guess, seat);
  const own = at(guess.pools, seat);

  let [played, gains, denials, squares] = [0, 0, 0, 0];
  while (played < (2 * deals) / guess.pools.length) {
    dealer.redeal();
    playout.play(facing, "take");
    let gain = own.score();
    let denial = watchesRivals ? -rivalsScore(guess.pools, seat) : 0;
    playout.play(facing, "pass");
    gain -= own.score();
    denial += watchesRivals ? rivalsScore(guess.pools, seat) : 0;

    played++;
    gains += gain;
    denials += denial;
    squares += (gain + denial) ** 2;
    const lead = gains + denials;
    if (played % BATCH === 0 && lead ** 2 >= SURE ** 2 * (squares - lead ** 2 / played)) break;
  }
  return { gain: gains / played, denial: denials / played };
}
