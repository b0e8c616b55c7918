/** Puts a policy in a seat at a table. */
import { range } from "../../../engine/arrays.ts";
import { type Chance, drawAtRandom, oneOf, QuickChance } from "../../../engine/chance.ts";
import type { Bot } from "../../../engine/format.ts";
import { settingOf } from "../cards/catalogue.ts";
import { byCost, type Card, namesOf, type Offer, type Option } from "../core/card.ts";
import type { Policy } from "../core/simulate.ts";
import { pendingOf } from "../core/stack.ts";
import type { PlayState } from "../core/state.ts";
import type { DominionPlay, PlayMove } from "../table/contract.ts";
import { determinize } from "../table/knowledge.ts";

function treasureMove(policy: Policy, state: PlayState): PlayMove | null {
  const { active } = state;
  const alone = policy.treasure(state, active);
  if (alone) return { kind: "play", card: alone.name };
  const kept = policy.kept(state, active);
  const rest = active.hand.filter((card) => card.isTreasure && card.played !== "by-itself" && card !== kept);
  const next = rest.find(({ played }) => played === "first") ?? rest[0];
  if (!next) return null;
  return kept ? { kind: "play", card: next.name } : { kind: "play-treasures" };
}

export function nextMove(policy: Policy, state: PlayState): PlayMove {
  const pending = pendingOf(state);
  if (pending) {
    const { options, most } = pending.offer;
    const picks = most > 0 ? policy.answer(state, pending) : [];
    if (options.length === 0) return { kind: "choose", cards: namesOf(picks as readonly Card[]) };
    return { kind: "option", options: (picks as readonly Option[]).map((option) => options.indexOf(option)) };
  }
  const { active, phase, actions } = state;
  const action = phase === "action" && actions > 0 ? policy.action(state, active) : null;
  if (action) return { kind: "play", card: action.name };
  const treasure = phase === "buy" ? null : treasureMove(policy, state);
  if (treasure) return treasure;
  const card = policy.buy({ ...state, phase: "buy" }, active);
  return card ? { kind: "buy", card: card.name } : { kind: "end-turn" };
}

/** It sees a game that is dealt from what the seat knows. */
export function seated(policy: Policy): Bot<DominionPlay> {
  return {
    choose: (known, _moves, chance) => nextMove(policy, determinize(known, settingOf(known.options), chance)),
  };
}

function randomAnswer({ cards, options, least, most, orNone }: Offer, chance: Chance): PlayMove {
  const amount = oneOf([...(orNone && least > 0 ? [0] : []), ...range(most + 1).slice(least)], chance);
  if (options.length > 0)
    return { kind: "option", options: drawAtRandom(range(options.length), amount, chance) };
  return { kind: "choose", cards: drawAtRandom(namesOf(cards.toSorted(byCost)), amount, chance) };
}

export const randomPlayer: Bot<DominionPlay> = {
  choose(known, moves, chance): PlayMove {
    // What is on offer is known to the seat, so any deal of the hidden cards gives the same offer.
    const pending =
      known.stack.length > 0 && pendingOf(determinize(known, settingOf(known.options), new QuickChance(0)));
    return pending ? randomAnswer(pending.offer, chance) : oneOf(moves, chance);
  },
};
