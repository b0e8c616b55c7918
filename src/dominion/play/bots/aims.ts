import { type Card, NONE } from "../card.ts";
import { copper, curse, estate } from "../cards/basic.ts";
import { emptyPiles, lastPile } from "../ending.ts";
import { PILES_TO_END } from "../public.ts";
import { owns, type Player, type PlayState } from "../state.ts";
import { HAND_SIZE } from "../turn.ts";

/** What the playing of a card needs to know about the deck that is being built. */
export interface Aims {
  /** The card to add to the deck for up to this price, if any is wanted. */
  wanted(state: PlayState, player: Player, price: number): Card | null;
  /** Coppers are trashed only while the deck would still make this many coins. */
  readonly money: number;
  /** Whether it wants a large deck, for Gardens. */
  readonly hoards: boolean;
}

/** How far off the end is, as the Provinces left in a two-player game: from 8 down to 0. */
export function timeLeft(state: PlayState): number {
  const provinces = state.players.length === 2 ? lastPile(state) : Math.ceil((lastPile(state) * 2) / 3);
  if (state.emptied === 0 || emptyPiles(state) < PILES_TO_END - 1) return provinces;
  let time = provinces;
  state.setting.piles.forEach(({ countsToEnd }, place) => {
    const left = state.left[place] as number;
    // Nobody may want the lowest pile, so it is given a little longer.
    if (countsToEnd && left > 0) time = Math.min(time, left + 2);
  });
  return time;
}

export function isLate(state: PlayState): boolean {
  return timeLeft(state) <= 3;
}

export function isDead(card: Card): boolean {
  return !card.isAction && !card.isTreasure;
}

export function coinsInHand(state: PlayState, { hand }: Player): number {
  let coins = state.coins;
  for (const card of hand) if (card.isTreasure) coins += card.coins;
  return coins;
}

export function coinsInDeck(state: PlayState, player: Player): number {
  let coins = 0;
  for (const card of state.setting.markets[player.seat] ?? NONE) coins += card.coins * owns(player, card);
  return coins;
}

/** Whether a turn with Actions enough would draw the whole deck, with a card to spare. */
export function drawsItself(state: PlayState, player: Player): boolean {
  let drawn = HAND_SIZE;
  for (const card of state.setting.markets[player.seat] ?? NONE) drawn += card.cards * owns(player, card);
  return drawn > player.size + 1;
}

export function spareCoppers(state: PlayState, player: Player, aims: Aims): number {
  return aims.hoards ? 0 : coinsInDeck(state, player) - aims.money;
}

/** Those of the cards that the deck is better without, worst first. */
export function junkAmong(cards: readonly Card[], state: PlayState, aims: Aims, coppers: number): Card[] {
  const junk = cards.filter((card) => card === curse);
  if (!aims.hoards && timeLeft(state) > 4) for (const card of cards) if (card === estate) junk.push(card);
  let spare = coppers;
  for (const card of cards) if (card === copper && spare-- > 0) junk.push(card);
  return junk;
}
