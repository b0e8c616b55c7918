import type { Card } from "./card.ts";
import { type Answer, answer, type Pending, settle } from "./stack.ts";
import type { Player, PlayState } from "./state.ts";
import { buy, endTurn, playCard, playTreasures } from "./turn.ts";

/**
 * A way to play, which reads a state directly for speed. At a table it is only ever given a determinized
 * state, so it cannot see what its seat may not.
 */
export interface Policy {
  /** An Action from the hand, or null to go on to the Treasures. */
  action(state: PlayState, player: Player): Card | null;
  /** A Treasure that is played by itself, or null to play all the others. */
  treasure(state: PlayState, player: Player): Card | null;
  /** A Treasure of which no copy is to be played. */
  kept(state: PlayState, player: Player): Card | null;
  buy(state: PlayState, player: Player): Card | null;
  answer(state: PlayState, pending: Pending): Answer;
}

export function finishEffects(state: PlayState, policies: readonly Policy[]): void {
  if (state.stack.length === 0) return;
  for (let pending = settle(state); pending; pending = settle(state)) {
    answer(state, pending, (policies[pending.chooser] as Policy).answer(state, pending));
  }
}

/** Plays the turn from wherever it stands, up to its Clean-up. */
export function playTurn(state: PlayState, policies: readonly Policy[]): void {
  const player = state.active;
  const policy = policies[player.seat] as Policy;
  while (state.phase === "action" && state.actions > 0) {
    const card = policy.action(state, player);
    if (!card) break;
    playCard(state, card);
    finishEffects(state, policies);
  }
  if (state.phase !== "buy") {
    while (state.setting.hasTreasureChoices) {
      const card = policy.treasure(state, player);
      if (!card) break;
      playCard(state, card);
      finishEffects(state, policies);
    }
    playTreasures(state, policy.kept(state, player));
    finishEffects(state, policies);
  }
  while (state.buys > 0) {
    const card = policy.buy(state, player);
    if (!card) break;
    buy(state, card);
    finishEffects(state, policies);
  }
}

/** Plays to the end, with a policy for each seat. */
export function playOut(state: PlayState, policies: readonly Policy[]): PlayState {
  finishEffects(state, policies);
  while (state.phase !== "over") {
    playTurn(state, policies);
    endTurn(state);
    finishEffects(state, policies);
  }
  return state;
}
