import { type Bonus, type Card, copiesOf, type Trigger } from "./card.ts";
import { isHeard, raise } from "./events.ts";
import { log } from "./log.ts";
import { watchMove } from "./seen.ts";
import { script, start } from "./stack.ts";
import { EVENT_BITS, type Player, type PlayState, type Task, type Zone } from "./state.ts";
import { draw, putInTrash, remove, takeOut, tally } from "./zones.ts";

/** Off their own turn, a player gets only the cards. */
export function takeBonus(state: PlayState, player: Player, bonus: Bonus): void {
  if (bonus.cards > 0) draw(state, player, bonus.cards);
  if (player !== state.active) return;
  state.actions += bonus.actions;
  state.buys += bonus.buys;
  state.coins += bonus.coins;
}

const AFTER_PLAY = script((state, player, { card }) => raise(state, "played", player, card));

/** Follows the text of a card that is in play, or was. Reactions come before any part of an Attack. */
export function followText(state: PlayState, player: Player, card: Card, copy: number): void {
  if (player === state.active) state.played.push(card);
  if (card.isTreasure && isHeard(state, EVENT_BITS.played, card)) start(state, AFTER_PLAY, card, player.seat);
  if (card.isPlain) takeBonus(state, player, card);
  else start(state, card.play, card, player.seat, copy);
  if (!card.isAttack) return;
  state.glimpses++;
  if (isHeard(state, EVENT_BITS.attack, card)) raise(state, "attack", player, card);
}

/** Plays a card that has been taken from its zone, and gives the number of that copy. */
export function play(state: PlayState, player: Player, card: Card): number {
  player.inPlay.push(card);
  if (state.log) {
    watchMove(player, card, null, "inPlay", true);
    log(state, player, "play", card);
  }
  const copy = ++state.serial;
  followText(state, player, card, copy);
  return copy;
}

export function playFrom(state: PlayState, player: Player, card: Card, zone: Zone): number {
  if (zone === "hand" && !state.log) remove(player.hand, card);
  else takeOut(state, player, card, zone);
  return play(state, player, card);
}

export function isStillInPlay(state: PlayState, player: Player, { card, copy }: Task): boolean {
  return !state.gone.includes(copy) && player.inPlay.includes(card);
}

/** Takes the card being played out of play. False if it has left already, as when it is played twice. */
export function takeThis(state: PlayState, player: Player, task: Task): boolean {
  if (!isStillInPlay(state, player, task)) return false;
  state.gone = [...state.gone, task.copy];
  takeOut(state, player, task.card, "inPlay");
  return true;
}

export function trashThis(state: PlayState, player: Player, task: Task): boolean {
  if (!takeThis(state, player, task)) return false;
  tally(state, player, task.card, -1);
  putInTrash(state, player, task.card);
  return true;
}

/** Leaves an effect behind. One that stays lasts until the player's next turn, and any other for this turn. */
export function leave(
  state: PlayState,
  player: Player,
  task: Task,
  trigger: Trigger | null,
  stays: boolean,
): void {
  const { card, copy, subject, shielded } = task;
  player.lasting = [...player.lasting, { id: ++state.serial, card, copy, trigger, subject, shielded, stays }];
  if (trigger) state.listening |= EVENT_BITS[trigger.on];
}

/** The cards in play that have something left to do after this turn, each copy once. */
export function staying({ lasting, inPlay }: Player): Card[] {
  const cards: Card[] = [];
  lasting.forEach(({ card, copy, stays }, place) => {
    const isFirst = stays && lasting.findIndex((other) => other.stays && other.copy === copy) === place;
    if (isFirst && copiesOf(card, cards) < copiesOf(card, inPlay)) cards.push(card);
  });
  return cards;
}

/** The cards in play that this Clean-up discards. */
export function leavingPlay(player: Player): Card[] {
  const cards = player.inPlay.slice();
  for (const card of staying(player)) remove(cards, card);
  return cards;
}
