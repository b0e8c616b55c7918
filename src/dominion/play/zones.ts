import type { Chance } from "../../engine/chance.ts";
import type { Card } from "./card.ts";
import { recount } from "./recount.ts";
import { owns, type Player, type PlayState } from "./state.ts";

/** Saves hold the outcomes that this asks for, so the way it asks is part of the rules version. */
export function shuffle(cards: Card[], chance: Chance): void {
  for (let last = cards.length - 1; last > 0; last--) {
    const pick = chance.below(last + 1);
    const card = cards[pick] as Card;
    cards[pick] = cards[last] as Card;
    cards[last] = card;
  }
}

/** The discard pile is shuffled only when a card is needed and the deck has none. */
export function takeTop(state: PlayState, player: Player): Card | undefined {
  if (player.deck.length === 0) {
    if (player.discard.length === 0) return undefined;
    const empty = player.deck;
    player.deck = player.discard;
    player.discard = empty;
    shuffle(player.deck, state.chance);
    recount(state, player, "shuffle", 0);
  }
  state.glimpses++;
  return player.deck.pop();
}

/** Moves cards from the top of the deck to a zone, and says how many there were. */
export function deal(state: PlayState, player: Player, amount: number, zone: Card[]): number {
  for (let dealt = 0; dealt < amount; dealt++) {
    const card = takeTop(state, player);
    if (!card) return dealt;
    zone.push(card);
  }
  return amount;
}

export function draw(state: PlayState, player: Player, amount: number): void {
  const drawn = deal(state, player, amount, player.hand);
  if (drawn > 0) recount(state, player, "draw", drawn);
}

export function revealTop(state: PlayState, player: Player): Card | undefined {
  const card = takeTop(state, player);
  if (!card) return undefined;
  player.revealed.push(card);
  recount(state, player, "reveal", card);
  return card;
}

/** Takes out the topmost copy, keeping the order of the rest. */
export function remove(zone: Card[], card: Card): void {
  let carried = zone.pop();
  for (let place = zone.length - 1; carried !== card; place--) {
    if (place < 0) throw new RangeError(`${card.name} is not there`);
    const next = zone[place];
    zone[place] = carried as Card;
    carried = next;
  }
}

export function move(card: Card, from: Card[], to: Card[]): void {
  remove(from, card);
  to.push(card);
}

export function moveAll(from: Card[], to: Card[]): void {
  for (let card = from.pop(); card !== undefined; card = from.pop()) to.push(card);
}

export function tally(player: Player, card: Card, change: number): void {
  player.owned[card.id] = owns(player, card) + change;
  player.size += change;
}

export function trash(state: PlayState, player: Player, cards: readonly Card[], from: Card[]): void {
  for (const card of cards) {
    move(card, from, state.trash);
    tally(player, card, -1);
    recount(state, player, "trash", card);
  }
}

/** The table sees how many cards go, and the one that ends on top. */
export function discard(state: PlayState, player: Player, cards: readonly Card[], from: Card[]): void {
  for (const card of cards) move(card, from, player.discard);
  if (cards.length > 0) recount(state, player, "discard", cards.length);
}

export function discardRevealed(state: PlayState, player: Player): void {
  for (const card of player.revealed) recount(state, player, "discard", card);
  moveAll(player.revealed, player.discard);
}
