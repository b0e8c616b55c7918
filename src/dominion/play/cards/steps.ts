import { count } from "../../../engine/words.ts";
import { type Card, type Choice, exactly, NONE, type Offer } from "../card.ts";
import type { Player, PlayState, Task } from "../state.ts";
import { costingUpTo, type Gaining, gain } from "../supply.ts";
import { discard, revealTop, trash } from "../zones.ts";

/** The card that an earlier step left, as a list of one or none. */
export function subjectOf({ subject }: Task): readonly Card[] {
  return subject ? [subject] : NONE;
}

export function revealTwo(state: PlayState, player: Player): void {
  revealTop(state, player);
  revealTop(state, player);
}

/** Compulsory if any pile qualifies. */
export function gainUpTo(
  limit: (task: Task) => number,
  how: Gaining = "gain",
  only?: (card: Card) => boolean,
): Choice {
  return {
    verb: "gain",
    question: (_, task) =>
      `Gain which card, costing up to $${limit(task)}${how === "gain-to-hand" ? ", to your hand" : ""}?`,
    offer(state, player, task): Offer {
      const cards = costingUpTo(state, player, limit(task));
      return exactly(1, only ? cards.filter(only) : cards);
    },
    resolve(state, player, picks): void {
      for (const card of picks) gain(state, player, card, how);
    },
  };
}

/** A limit for `gainUpTo` that no pile meets when nothing was trashed. */
export function moreThanTrashed(coins: number): (task: Task) => number {
  return ({ subject }) => (subject ? subject.cost + coins : -1);
}

/** Leaves the first card trashed as the task's subject. */
export function trashFromHand(question: string, offer: (hand: readonly Card[]) => Offer): Choice {
  return {
    verb: "trash",
    question: () => question,
    offer: (_, { hand }) => offer(hand),
    resolve(state, player, picks, task): void {
      task.subject = picks[0] ?? null;
      trash(state, player, picks, player.hand);
    },
  };
}

export function discardFromHand(amount: (state: PlayState, player: Player) => number): Choice {
  return {
    verb: "discard",
    question: ({ most }) => (most === 1 ? "Discard which card?" : `Discard which ${count(most, "card")}?`),
    offer: (state, player) => exactly(amount(state, player), player.hand),
    resolve: (state, player, picks) => discard(state, player, picks, player.hand),
  };
}

export function trashRevealed(question: string, only: (card: Card) => boolean): Choice {
  return {
    verb: "trash",
    question: () => question,
    offer: (_, { revealed }) => exactly(1, revealed.filter(only)),
    resolve: (state, player, picks) => trash(state, player, picks, player.revealed),
  };
}
