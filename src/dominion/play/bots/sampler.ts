/** Imagined games that agree with what is known. */
import { at } from "../../../engine/arrays.ts";
import { type Chance, QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Card } from "../core/card.ts";
import { knownTop } from "../core/seen.ts";
import { copyOf, type PlayState, type Setting } from "../core/state.ts";
import { moveAll, shuffle } from "../core/zones.ts";
import { determinize, type PlayKnowledge } from "../table/knowledge.ts";

/** Gives a game that agrees with what a seat knows. The same number gives the same game. */
export type Sampler = (number: number) => PlayState;

const DEALS = 6;

/** Shuffles the decks and deals the hands again, but for the hand and top cards that `seat` knows. */
export function dealAfresh(state: PlayState, seat: Seat | null): void {
  for (const player of state.players) {
    const { deck, hand } = player;
    const top = seat === null ? [] : deck.splice(deck.length - knownTop(player, seat).length);
    const held = hand.length;
    if (player.seat !== seat) moveAll(hand, deck);
    shuffle(deck, state.chance);
    while (hand.length < held) hand.push(deck.pop() as Card);
    deck.push(...top);
  }
}

/** Dealing from knowledge is slow, so a few deals are made, and their decks and hands shuffled again. */
export function samplerOf(known: PlayKnowledge, setting: Setting, chance: Chance): Sampler {
  const [firstSeed, luck] = [chance.below(2 ** 30), new QuickChance(0)];
  const deals: PlayState[] = [];
  return (number) => {
    deals[number % DEALS] ??= determinize(known, setting, luck.restart(firstSeed - (number % DEALS) - 1));
    const state = copyOf(at(deals, number % DEALS));
    state.chance = luck.restart(firstSeed + number);
    dealAfresh(state, known.seat);
    return state;
  };
}
