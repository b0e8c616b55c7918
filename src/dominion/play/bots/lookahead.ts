/** Search where it matters: in the turn that may end the game, and in the purchases that lead up to it. */
import { bestOf, range, sumOf } from "../../../engine/arrays.ts";
import { cardIn } from "../cards/catalogue.ts";
import { province } from "../core/basic.ts";
import type { Card } from "../core/card.ts";
import { leadOf, losesAtOnce, wouldEnd } from "../core/ending.ts";
import { finishEffects, type Policy, playOut, playTurn } from "../core/simulate.ts";
import { pendingOf } from "../core/stack.ts";
import type { PlayState } from "../core/state.ts";
import { stock } from "../core/supply.ts";
import { buy, endTurn } from "../core/turn.ts";
import type { PlayMove } from "../table/contract.ts";
import { affordable } from "../table/moves.ts";
import { carryOut } from "../table/rules.ts";
import { isWithin } from "./endgame.ts";
import { race, resultOf, workIn } from "./race.ts";
import type { Sampler } from "./sampler.ts";

const SAMPLES = 6;
/** The gains that a turn's Actions may add to its Buys. */
const REACH = 3;

/** 1 if the turn goes on to win the game after this move, -1 if it loses it, and otherwise 0. */
function turnAfter(future: PlayState, move: PlayMove, policies: readonly Policy[]): number {
  if (move.kind !== "end-turn") {
    const { active } = future;
    carryOut(future, move);
    finishEffects(future, policies);
    if (future.active !== active || future.phase === "over") return 0;
    playTurn(future, policies);
  }
  return wouldEnd(future) ? Math.sign(leadOf(future, future.active)) : 0;
}

/** Overrules a move before the Buy phase, if another wins the game this turn or keeps from losing it. */
export function watchingTheEnd(
  sample: Sampler,
  intended: PlayMove,
  moves: readonly PlayMove[],
  policies: () => readonly Policy[],
): PlayMove {
  const state = sample(0);
  const pending = pendingOf(state);
  const isAction = (move: PlayMove): boolean =>
    move.kind === "play" && cardIn(state.setting, move.card).isAction;
  const isOpen = pending ? pending.offer.most === 1 && state.phase !== "clean-up" : moves.some(isAction);
  if (!isOpen || !isWithin(state, state.buys + REACH)) return intended;
  const table = policies();
  const alternatives = moves.filter(
    (move) => move.kind !== "buy" && (move.kind !== "play" || isAction(move)),
  );
  return bestOf([intended, ...alternatives], (move) => {
    const results = range(SAMPLES).map((number) => turnAfter(sample(number), move, table));
    // Giving up the turn is for when all else loses.
    const reluctance = move !== intended && move.kind === "end-turn" ? 0.5 : 0;
    return results.every((result) => result > 0)
      ? 1
      : -results.filter((result) => result < 0).length - reluctance;
  });
}

/** With more Provinces left than this, a Duchy in place of one comes out ahead only by the luck of the play-outs. */
const LAST_FEW = 3;

/** The plan's choice, the best Treasure or else nothing, and what scores or is running out. */
function purchasesToWeigh(state: PlayState, planned: Card | null): (Card | null)[] {
  const { active } = state;
  const cards = affordable(state).filter((card) => !losesAtOnce(state, active, card));
  const treasure = cards.findLast((card) => card.isTreasure && card.cost > 0);
  const isPlentiful = planned?.isVictory && state.buys === 1 && stock(state, active, planned) > LAST_FEW;
  const fewest = isPlentiful && planned.cost >= province.cost ? planned.points(active) : 0;
  const scoring = cards.filter((card) => card.isVictory && card.points(active) >= fewest).slice(-3);
  const low =
    state.emptied > 0 ? cards.filter((card) => card.cost > 0 && stock(state, active, card) <= 2) : [];
  return [...new Set([planned, treasure ?? null, ...scoring, ...low])];
}

/** The plan's own choice is overruled only by more than this. */
const LOYALTY = 0.025;
/** A game that so many play-outs put this far from even is not worth more thought. */
const GLANCE = 16;
const DECIDED = 0.42;

/** Plays each likely purchase out to the end of the game. It costs about `work` cards played. */
export function bestPurchase(
  sample: Sampler,
  planned: Card | null,
  policies: readonly Policy[],
  work: number,
): Card | null {
  const state = sample(0);
  let spent = 0;
  const trial = (card: Card | null, number: number): number => {
    const future = sample(number);
    if (card) buy(future, card);
    else endTurn(future);
    playOut(future, policies);
    spent += 15 + workIn(future) - workIn(state);
    return resultOf(future, state.active.seat, 0.15);
  };
  const runners = purchasesToWeigh(state, planned).map((card) => ({
    entrant: card,
    start: card === planned ? LOYALTY : 0,
  }));
  if (runners.length === 1) return planned;
  const outlook = sumOf(range(GLANCE), (number) => trial(planned, number)) / GLANCE;
  return Math.abs(outlook - 0.5) > DECIDED ? planned : race(runners, trial, () => spent / work);
}
