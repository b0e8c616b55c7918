import type { Card } from "./card.ts";
import { answer, type Pending, settle } from "./stack.ts";
import type { Player, PlayState } from "./state.ts";
import { buy, endTurn, playAction, playTreasures } from "./turn.ts";

/**
 * A way to play, which reads a state directly for speed. At a table it is only ever given an imagined
 * state, so it cannot see what its seat may not.
 */
export interface Policy {
  /** An Action from the hand, or null to go on to the Treasures, which are all played. */
  action(state: PlayState, player: Player): Card | null;
  buy(state: PlayState, player: Player): Card | null;
  answer(state: PlayState, pending: Pending): readonly Card[];
}

function finishEffects(state: PlayState, policies: readonly Policy[]): void {
  for (let pending = settle(state); pending; pending = settle(state)) {
    answer(state, pending, (policies[pending.chooser] as Policy).answer(state, pending));
  }
}

/** Plays the turn from wherever it stands, up to its clean-up. */
export function playTurn(state: PlayState, policies: readonly Policy[]): void {
  const player = state.active;
  const policy = policies[player.seat] as Policy;
  if (state.stack.length > 0) finishEffects(state, policies);
  while (state.phase === "action" && state.actions > 0) {
    const card = policy.action(state, player);
    if (!card) break;
    playAction(state, card);
    finishEffects(state, policies);
  }
  if (state.phase !== "buy") playTreasures(state);
  while (state.buys > 0) {
    const card = policy.buy(state, player);
    if (!card) break;
    buy(state, card);
  }
}

/** Plays to the end, with a policy for each seat. */
export function playOut(state: PlayState, policies: readonly Policy[]): PlayState {
  while (state.phase !== "over") {
    playTurn(state, policies);
    endTurn(state);
  }
  return state;
}
