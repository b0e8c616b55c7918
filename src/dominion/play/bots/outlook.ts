/** Rough measures of a card, and of how long a game has to go. */
import { PILES_TO_END } from "../../table/layout.ts";
import type { Card } from "../core/card.ts";
import { emptyPiles, lastPile } from "../core/ending.ts";
import type { PlayState } from "../core/state.ts";

/** `timeLeft` at the start of a two-player game. */
export const WHOLE_GAME = 8;
/** A card of the lowest piles lasts this much as long as a Province. */
const PILE_PACE = 0.7;

/** How long the game has to go by the nearer ending, in Provinces of a two-player game. */
export function timeLeft(state: PlayState): number {
  const { left, players, setting } = state;
  let [lowest, second, third] = [99, 99, 99];
  for (let place = 0; place < setting.piles.length; place++) {
    const size = left[place] as number;
    if (size >= third || size === 0 || !setting.piles[place]?.countsToEnd) continue;
    third = Math.max(second, size);
    second = Math.max(lowest, Math.min(second, size));
    lowest = Math.min(lowest, size);
  }
  const needed = PILES_TO_END - emptyPiles(state);
  const cards = (needed > 0 ? lowest : 0) + (needed > 1 ? second : 0) + (needed > 2 ? third : 0);
  const time = Math.min(lastPile(state), 1 + PILE_PACE * cards);
  return Math.min(WHOLE_GAME, players.length > 2 ? (time * 2) / 3 : time);
}

/** What a deck usually gains by a card of this price, in coins. A dear card is worth more than two cheap ones. */
export function worthAtPrice(price: number): number {
  return (price * (price + 2)) / 10.5;
}

export function worthOfPoints(points: number): number {
  return 1.35 * points + 0.65;
}

/** The Actions that a card uses up: 1 for a terminal, 0 for a cantrip, and less for a village. */
export function loadOf({ isAction, advice }: Card): number {
  if (!isAction) return 0;
  return advice.repeats > 0 ? 0.5 - advice.repeats / 2 : 1 - advice.typical.actions;
}

export const isTerminal = (card: Card): boolean => loadOf(card) > 0.45;
export const isVillage = (card: Card): boolean => loadOf(card) < -0.55;

/** The coins and cards that a card usually gives, in coins. */
export function yieldOf({ advice: { typical } }: Card): number {
  return typical.coins + 1.1 * typical.cards;
}

/** What a card usually does for a turn, in coins. */
export function strengthOf(card: Card): number {
  if (!card.isAction) return card.isTreasure ? Math.max(yieldOf(card), 0.4 * card.cost) : 0;
  const besides = 0.3 * card.advice.typical.buys + (card.isAttack ? 1.5 : 0) + (isVillage(card) ? 0.4 : 0);
  return Math.max(yieldOf(card) + besides, 0.45 * card.cost);
}

/** Whether a card does little but trash. */
export function onlyTrashes(card: Card): boolean {
  return card.advice.trashes && card.cost <= 3 && yieldOf(card) < 1.2;
}
