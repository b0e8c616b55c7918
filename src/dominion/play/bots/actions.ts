/** Which card of a hand to play next. */
import { type Card, countOf, isAction } from "../core/card.ts";
import type { Appraisal } from "./appraisal.ts";

/** Higher goes first. Among terminals, what they are worth now decides. */
const ORDER = {
  repeater: 600,
  village: 500,
  cantrip: 400,
  repeaterOfTerminal: 350,
  draw: 300,
  late: 200,
  terminal: 0,
};

function orderOf(value: Appraisal, card: Card): number {
  const { state, player } = value;
  const { advice } = card;
  if (advice.repeats > 0) {
    const hasCantrip = player.hand.some((other) => other.actions > 0);
    return state.actions > 1 || hasCantrip ? ORDER.repeater : ORDER.repeaterOfTerminal;
  }
  const actions = advice.actionsNow ? advice.actionsNow(value) : card.actions;
  if (actions > 1) return ORDER.village;
  if (actions > 0) return advice.isLate ? ORDER.late : ORDER.cantrip;
  return state.actions > 1 && advice.typical.cards >= 2 ? ORDER.draw : ORDER.terminal;
}

function hasTarget({ player: { hand } }: Appraisal, repeater: Card): boolean {
  return hand.some((other) => other.isAction && other !== repeater && other.advice.repeats === 0);
}

export function nextAction(value: Appraisal): Card | null {
  const { hand } = value.player;
  const isAlone = countOf(hand, isAction) === 1;
  let [best, bestScore]: [Card | null, number] = [null, -1];
  for (let place = 0; place < hand.length; place++) {
    const card = hand[place] as Card;
    if (!card.isAction || hand.indexOf(card) < place) continue;
    const { worth, repeats } = card.advice;
    if (repeats > 0 && !hasTarget(value, card)) continue;
    const isSure = !worth || (card.cards + card.coins >= 2 && !card.advice.trashes);
    if (isAlone && isSure) return card;
    const order = orderOf(value, card);
    if (order + ORDER.late / 4 < bestScore) continue;
    const now = !isSure || order === ORDER.terminal ? value.play(card) : card.advice.typical.cards + 0.1;
    const score = order + now + card.id * 1e-7;
    if (now > 0 && score > bestScore) [best, bestScore] = [card, score];
  }
  return best;
}

/** Those that ask go before the others, on which they may act. */
export function nextTreasure(value: Appraisal): Card | null {
  let [best, bestScore]: [Card | null, number] = [null, 0];
  for (const card of value.player.hand) {
    if (!card.isTreasure || card.played !== "by-itself") continue;
    const score = (card.advice.worth ? value.play(card) : 1) + card.id * 1e-7;
    if (score > bestScore) [best, bestScore] = [card, score];
  }
  return best;
}
