import type { Card } from "./card.ts";
import { isHeard, raise } from "./events.ts";
import { type LogKind, log } from "./log.ts";
import { watchMove } from "./seen.ts";
import {
  EVENT_BITS,
  type GameEvent,
  isInBuyPhase,
  type Player,
  type PlayState,
  type SupplyPile,
  type Task,
  type Zone,
} from "./state.ts";
import { putIn, remove, tally, track } from "./zones.ts";

/** What a card costs now, wherever it lies. */
export function costOf(state: PlayState, card: Card): number {
  let cost = card.cost - state.discount;
  if (card.isAction) {
    cost -= state.actionDiscount;
    if (card.discount && isInBuyPhase(state)) cost -= card.discount(state);
  }
  return Math.max(cost, 0);
}

/** Ruling: a player reaches only the shared piles and their own. */
export function stock(state: PlayState, player: Player, card: Card): number {
  return state.left[player.places[card.id] as number] as number;
}

export function hasPile(state: PlayState, player: Player, card: Card): boolean {
  return (player.places[card.id] as number) < state.setting.piles.length;
}

export function marketOf(state: PlayState, player: Player): readonly Card[] {
  return state.setting.markets[player.seat] as readonly Card[];
}

/** What the player could gain within these costs, from the cheapest. */
export function costing(state: PlayState, player: Player, most: number, least = 0): Card[] {
  return marketOf(state, player).filter((card) => {
    const cost = costOf(state, card);
    return cost <= most && cost >= least && stock(state, player, card) > 0;
  });
}

/** Whether nothing forbids buying it, whatever it costs. */
export function isForSale(state: PlayState, card: Card): boolean {
  if (card.barredBy && state.active.inPlay.includes(card.barredBy)) return false;
  return state.barred.length === 0 || !state.barred.includes(card);
}

/** Takes cards from the player's pile, or returns them to it. */
export function restock(state: PlayState, player: Player, card: Card, change: number): void {
  const place = player.places[card.id] as number;
  const before = state.left[place] as number;
  state.left[place] = before + change;
  if ((before === 0 || before + change === 0) && state.setting.piles[place]?.countsToEnd)
    state.emptied += before === 0 ? -1 : 1;
}

const LOGGED: Partial<Record<Zone, LogKind>> = { hand: "gain-to-hand", deck: "gain-to-deck" };

/** Gives a player a card that is in no zone. It is no gain by itself. */
export function receive(state: PlayState, player: Player, card: Card, to: Zone): void {
  if (to === "discard") {
    player.discard.push(card);
    if (state.log) watchMove(player, card, null, to, true);
  } else putIn(state, player, card, to);
  tally(state, player, card, 1);
}

function arrive(
  state: PlayState,
  player: Player,
  card: Card,
  zone: Zone,
  source: GameEvent["source"],
  by: Task | null,
): void {
  const to = zone === "discard" ? card.gainedTo : zone;
  receive(state, player, card, to);
  if (player === state.active) {
    player.gained.push(card);
    if (state.phase === "action") state.actionPhaseGains++;
  }
  if (state.log && source !== "purchase") log(state, player, LOGGED[to] ?? "gain", card);
  const isAnswered = isHeard(state, EVENT_BITS.gain, card);
  if (!isAnswered && !by) return;
  const tracked = track(state, player, card, to, true);
  if (by) by.tracked = tracked;
  if (isAnswered) raise(state, "gain", player, card, tracked, source);
}

/** From an empty pile nothing is gained. The task `by` keeps track of the card. */
export function gain(
  state: PlayState,
  player: Player,
  card: Card,
  to: Zone = "discard",
  by: Task | null = null,
  source: "purchase" | "supply" = "supply",
): void {
  if (stock(state, player, card) === 0) return;
  restock(state, player, card, -1);
  // The pile holds the card as this game has changed it.
  const pile = state.setting.piles[player.places[card.id] as number] as SupplyPile;
  arrive(state, player, pile.card, to, source, by);
}

export function gainFromTrash(state: PlayState, player: Player, card: Card): void {
  remove(state.trash, card);
  arrive(state, player, card, "discard", "trash", null);
}
