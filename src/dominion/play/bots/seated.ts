import type { Bot } from "../../../engine/format.ts";
import { imagine } from "../knowledge.ts";
import type { DominionPlay, PlayMove } from "../public.ts";
import { settingOf } from "../setting.ts";
import type { Policy } from "../simulate.ts";
import { pendingOf } from "../stack.ts";
import type { PlayState } from "../state.ts";

/** The policy's next move. Asked again after each pick, it gives the same answer and goes on with it. */
export function nextMove(policy: Policy, state: PlayState, picked: readonly string[]): PlayMove {
  const pending = pendingOf(state);
  if (pending) {
    const picks = pending.offer.most > 0 ? policy.answer(state, pending) : [];
    const unpicked = picks.map(({ name }) => name);
    // Another bot may have begun the run with other cards, for which the last of these make way.
    for (const name of picked) unpicked.splice(unpicked.indexOf(name), 1);
    return unpicked[0] ? { kind: "pick", card: unpicked[0] } : { kind: "done" };
  }
  const { active, phase, actions } = state;
  const action = phase === "action" && actions > 0 ? policy.action(state, active) : null;
  if (action) return { kind: "play", card: action.name };
  if (phase !== "buy" && active.hand.some((card) => card.isTreasure)) return { kind: "play-treasures" };
  const card = policy.buy(state, active);
  return card ? { kind: "buy", card: card.name } : { kind: "end-turn" };
}

/** Puts a policy in a seat, where it sees a game imagined from what the seat knows. */
export function seated(policy: Policy): Bot<DominionPlay> {
  return {
    choose: (known, _moves, chance) =>
      nextMove(policy, imagine(known, settingOf(known.options), chance), known.picked),
  };
}
