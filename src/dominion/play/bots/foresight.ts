import { range, sumOf } from "../../../engine/arrays.ts";
import { type Chance, QuickChance } from "../../../engine/chance.ts";
import type { Card } from "../card.ts";
import { type Policy, playOut } from "../simulate.ts";
import type { PlayState } from "../state.ts";
import { costingUpTo, stock } from "../supply.ts";
import { buy, endTurn } from "../turn.ts";
import { losesAtOnce } from "./endgame.ts";
import { race, resultOf } from "./race.ts";
import { redealt } from "./redeal.ts";

/** The plan's choice, the best Treasure or else nothing, and what scores or is running out. */
function purchasesToWeigh(state: PlayState, planned: Card | null): (Card | null)[] {
  const { active } = state;
  const affordable = costingUpTo(state, active, state.coins).filter(
    (card) => !losesAtOnce(state, active, card),
  );
  const treasure = affordable.findLast((card) => card.isTreasure && card.cost > 0);
  const scoring = affordable.filter((card) => card.isVictory).slice(-2);
  const low =
    state.emptied > 0 ? affordable.filter((card) => card.cost > 0 && stock(state, active, card) <= 2) : [];
  return [...new Set([planned, treasure ?? null, ...scoring, ...low])];
}

/** The plan's own choice is overruled only by more than this. */
const LOYALTY = 0.025;
/** A game that so many play-outs put this far from even is not worth more thought. */
const GLANCE = 16;
const DECIDED = 0.42;

/** Plays each likely purchase out to the end of the game, `games` times a round. */
export function bestPurchase(
  state: PlayState,
  planned: Card | null,
  policies: readonly Policy[],
  games: number,
  chance: Chance,
): Card | null {
  const firstSeed = chance.below(2 ** 30);
  const luck = new QuickChance(0);
  const runners = purchasesToWeigh(state, planned).map((card) => ({
    entrant: card,
    start: card === planned ? LOYALTY : 0,
  }));
  const trial = (card: Card | null, seed: number): number => {
    const future = redealt(state, luck.restart(firstSeed + seed));
    if (card) buy(future, card);
    else endTurn(future);
    return resultOf(playOut(future, policies), state.active.seat, 0.15);
  };
  const outlook = sumOf(range(GLANCE), (seed) => trial(planned, -1 - seed)) / GLANCE;
  return Math.abs(outlook - 0.5) > DECIDED ? planned : race(runners, games, trial);
}
