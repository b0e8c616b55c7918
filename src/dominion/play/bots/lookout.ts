import { bestOf, range } from "../../../engine/arrays.ts";
import type { Chance } from "../../../engine/chance.ts";
import { namesOf } from "../card.ts";
import { cardNamed } from "../cards/catalogue.ts";
import { wouldEnd } from "../ending.ts";
import type { PlayMove } from "../public.ts";
import { apply } from "../rules.ts";
import { type Policy, playTurn } from "../simulate.ts";
import { pendingOf } from "../stack.ts";
import type { PlayState } from "../state.ts";
import { buy } from "../turn.ts";
import { isWithin, leadOf } from "./endgame.ts";
import { redealt } from "./redeal.ts";

const SAMPLES = 6;
/** The gains that a turn's Actions may add to its Buys. */
const REACH = 3;

/** 1 if the turn goes on to win the game after this move, -1 if it loses it, and otherwise 0. */
function turnAfter(state: PlayState, move: PlayMove, policies: readonly Policy[], chance: Chance): number {
  const future = { ...redealt(state, chance), account: [], faces: [] };
  if (move.kind === "buy") buy(future, cardNamed(move.card));
  else if (move.kind !== "end-turn") apply(future, move, chance);
  future.chance = chance;
  if (move.kind !== "end-turn") playTurn(future, policies);
  return wouldEnd(future) ? Math.sign(leadOf(future, future.active)) : 0;
}

/** Overrules a move before the Buy phase, if another wins the game this turn or keeps from losing it. */
export function watchingTheEnd(
  state: PlayState,
  intended: PlayMove,
  moves: readonly PlayMove[],
  table: () => readonly Policy[],
  chance: Chance,
): PlayMove {
  const pending = pendingOf(state);
  const actions = namesOf(state.active.hand.filter((card) => card.isAction));
  const isOpen = pending ? pending.offer.most === 1 : state.phase === "action" && actions.length > 0;
  if (!isOpen || !isWithin(state, state.buys + REACH)) return intended;
  const policies = table();
  const isAlternative = (move: PlayMove): boolean =>
    move.kind !== "buy" && (move.kind !== "play" || actions.includes(move.card));
  return bestOf([intended, ...moves.filter(isAlternative)], (move) => {
    const results = range(SAMPLES).map(() => turnAfter(state, move, policies, chance));
    // Giving up the turn is for when all else loses.
    const reluctance = move !== intended && move.kind === "end-turn" ? 0.5 : 0;
    return results.every((result) => result > 0)
      ? 1
      : -results.filter((result) => result < 0).length - reluctance;
  });
}
