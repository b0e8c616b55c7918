import { sumOf } from "../../engine/arrays.ts";
import type { Card } from "./card.ts";
import { silver } from "./cards/basic.ts";
import { pointsOf, wouldEnd } from "./ending.ts";
import { recount } from "./recount.ts";
import { playFrom } from "./stack.ts";
import { type Player, type PlayState, playerAt } from "./state.ts";
import { gain } from "./supply.ts";
import { deal, moveAll, remove } from "./zones.ts";

export const HAND_SIZE = 5;

export function beginTurn(state: PlayState, player: Player): void {
  player.turns++;
  state.active = player;
  state.phase = "action";
  state.actions = 1;
  state.buys = 1;
  state.coins = 0;
  state.silverBonus = 0;
  state.account?.push({ seat: player.seat, number: player.turns, moves: 0, events: [], points: null });
}

export function canPlay({ phase, actions }: PlayState, card: Card): boolean {
  if (card.isAction) return phase === "action" && actions > 0;
  return card.isTreasure && (phase === "action" || phase === "treasure");
}

/** Leaves the card's effect on the stack. */
export function playAction(state: PlayState, card: Card): void {
  state.actions--;
  playFrom(state, card, state.active.hand);
}

/** The coins that the active player would have after playing every Treasure that can still be played. */
export function coinsInReach(state: PlayState): number {
  const treasures = state.active.hand.filter((card) => card.isTreasure && canPlay(state, card));
  const bonus = treasures.includes(silver) ? state.silverBonus : 0;
  return state.coins + sumOf(treasures, ({ coins }) => coins) + bonus;
}

function cashIn(state: PlayState, card: Card): void {
  state.inPlay.push(card);
  state.coins += card.coins;
  if (card === silver) {
    state.coins += state.silverBonus;
    state.silverBonus = 0;
  }
  recount(state, state.active, "play", card);
}

export function playTreasure(state: PlayState, card: Card): void {
  state.phase = "treasure";
  remove(state.active.hand, card);
  cashIn(state, card);
}

export function playTreasures(state: PlayState): void {
  const { hand } = state.active;
  state.phase = "treasure";
  let kept = 0;
  for (const card of hand) {
    if (card.isTreasure) cashIn(state, card);
    else hand[kept++] = card;
  }
  while (hand.length > kept) hand.pop();
}

export function buy(state: PlayState, card: Card): void {
  state.phase = "buy";
  state.buys--;
  state.coins -= card.cost;
  gain(state, state.active, card, "buy");
}

/** The hand goes under the cards in play, where the table does not see it. */
export function endTurn(state: PlayState): void {
  const { active, account } = state;
  moveAll(active.hand, active.discard);
  moveAll(state.inPlay, active.discard);
  deal(state, active, HAND_SIZE, active.hand);
  const turn = account?.pop();
  if (turn) account?.push({ ...turn, points: state.players.map((player) => pointsOf(state, player)) });
  if (wouldEnd(state)) state.phase = "over";
  else beginTurn(state, playerAt(state, active.seat, 1));
}
