import type { Seat } from "../../../engine/game.ts";
import { type Card, copiesOf, NONE } from "./card.ts";
import { owns, type Player, type PlayState, type Zone } from "./state.ts";

/** Masks of the seats that know a card. */
export const EVERYONE = 0b1111;
export const only = (seat: Seat): number => 1 << seat;

export function without<Item = Card>(cards: readonly Item[], card: Item): readonly Item[] {
  const place = cards.indexOf(card);
  return place < 0 ? cards : cards.toSpliced(place, 1);
}

/** Notes who knows the card that has just been put at this place in the deck, counted from the bottom. */
export function seeInDeck({ seenInDeck }: Player, place: number, seats: number): void {
  while (seenInDeck.length < place) seenInDeck.push(0);
  seenInDeck.splice(place, 0, seats);
}

/** The cards at the top of a deck that a seat knows, from the top down. */
export function knownTop({ deck, seenInDeck }: Player, seat: Seat): Card[] {
  const top: Card[] = [];
  for (let place = deck.length - 1; (seenInDeck[place] ?? 0) & only(seat); place--)
    top.push(deck[place] as Card);
  return top;
}

/** Keeps what the table knows of a hand and a discard pile true. A card that leaves unseen could be any. */
export function watchMove(
  player: Player,
  card: Card,
  from: Zone | null,
  to: Zone | null,
  isSeen: boolean,
): void {
  if (from === "hand") player.shown = isSeen ? without(player.shown, card) : NONE;
  if (from === "discard" || from === "inPlay") player.spent = isSeen ? without(player.spent, card) : NONE;
  if (to === "hand" && isSeen) player.shown = [...player.shown, card];
  if (to === "inPlay" || (to === "discard" && !from)) player.spent = [...player.spent, card];
}

/** Whether the table cannot rule out that the hand holds this card. */
export function couldHold(state: PlayState, player: Player, card: Card): boolean {
  if (player.hand.length === 0) return false;
  if (state.passes.length > 0) return true;
  return owns(player, card) > Math.max(copiesOf(card, player.spent), Number(player.discard.at(-1) === card));
}
