import { type Chance, oneOf, QuickChance } from "../../../engine/chance.ts";
import type { Bot } from "../../../engine/format.ts";
import { byCost, namesOf, type Offer } from "../card.ts";
import { imagine } from "../knowledge.ts";
import type { DominionPlay, PlayMove } from "../public.ts";
import { settingOf } from "../setting.ts";
import type { Policy } from "../simulate.ts";
import { pendingOf } from "../stack.ts";
import type { PlayState } from "../state.ts";

export function nextMove(policy: Policy, state: PlayState): PlayMove {
  const pending = pendingOf(state);
  if (pending)
    return { kind: "choose", cards: pending.offer.most > 0 ? namesOf(policy.answer(state, pending)) : [] };
  const { active, phase, actions } = state;
  const action = phase === "action" && actions > 0 ? policy.action(state, active) : null;
  if (action) return { kind: "play", card: action.name };
  if (phase !== "buy" && active.hand.some((card) => card.isTreasure)) return { kind: "play-treasures" };
  const card = policy.buy(state, active);
  return card ? { kind: "buy", card: card.name } : { kind: "end-turn" };
}

/**
 * Draws once more for each further card of an answer, and for stopping short of the most allowed.
 * It keeps a seed's games the same as under rules version 1, where each of those was a move.
 */
export function drawAgainFor(move: PlayMove, state: PlayState, draw: () => unknown): void {
  if (move.kind !== "choose") return;
  const parts = Math.min(move.cards.length + 1, pendingOf(state)?.offer.most ?? 0);
  for (let part = 1; part < parts; part++) draw();
}

/** Puts a policy in a seat, where it sees a game imagined from what the seat knows. */
export function seated(policy: Policy): Bot<DominionPlay> {
  return {
    choose(known, _moves, chance): PlayMove {
      const sample = (): PlayState => imagine(known, settingOf(known.options), chance);
      const state = sample();
      const move = nextMove(policy, state);
      drawAgainFor(move, state, sample);
      return move;
    },
  };
}

/** Takes one kind of card after another, and may stop once it has enough. */
function randomAnswer({ cards, least, most }: Offer, chance: Chance): PlayMove {
  const left = namesOf(cards.toSorted(byCost));
  const chosen: string[] = [];
  do {
    const name = oneOf([...new Set(left), ...(chosen.length >= least ? [""] : [])], chance);
    if (!name) break;
    chosen.push(...left.splice(left.indexOf(name), 1));
  } while (chosen.length < most);
  return { kind: "choose", cards: chosen };
}

export const randomPlayer: Bot<DominionPlay> = {
  choose(known, moves, chance): PlayMove {
    // What is on offer is known to the seat, so any deal of the hidden cards gives the same offer.
    const pending =
      known.stack.length > 0 && pendingOf(imagine(known, settingOf(known.options), new QuickChance(0)));
    return pending ? randomAnswer(pending.offer, chance) : oneOf(moves, chance);
  },
};
