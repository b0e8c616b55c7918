import type { Seat } from "../../../engine/game.ts";
import { PILES_TO_END, victoryPileSize } from "../../table/layout.ts";
import { colony, province } from "./basic.ts";
import type { Card } from "./card.ts";
import { TURN_LIMIT } from "./options.ts";
import { owns, type Player, type PlayState, playerAt } from "./state.ts";
import { restock, stock } from "./supply.ts";
import { tally } from "./zones.ts";

/** What is left of the Provinces, or of the Colonies if they are fewer. */
export function lastPile(state: PlayState): number {
  const provinces = stock(state, state.active, province);
  return state.setting.options.colonies ? Math.min(provinces, stock(state, state.active, colony)) : provinces;
}

/** Ruling: after a grid draft, half of the Provinces or Colonies gone is one more empty pile, not two. */
export function emptyPiles(state: PlayState): number {
  const halfGone =
    state.setting.options.ending === "grid" && 2 * lastPile(state) <= victoryPileSize(state.players.length);
  return state.emptied + Number(halfGone);
}

/** Whether the game is over if the turn ends now. */
export function wouldEnd(state: PlayState): boolean {
  if (lastPile(state) === 0 || emptyPiles(state) >= PILES_TO_END) return true;
  return playerAt(state, state.active.seat, 1).turns >= TURN_LIMIT;
}

export function pointsOf(state: PlayState, player: Player): number {
  let points = player.pointTokens;
  for (const card of state.setting.scoring) points += owns(player, card) * card.points(player);
  return points;
}

/** Most points wins, then fewest turns: a turn more costs half a point. */
export function standingOf(state: PlayState, player: Player): number {
  const { firstSeat } = state.setting.options;
  return pointsOf(state, player) + (player.turns < playerAt(state, firstSeat).turns ? 0.5 : 0);
}

export function winnersOf(state: PlayState): Seat[] {
  const standings = state.players.map((player) => standingOf(state, player));
  const best = Math.max(...standings);
  return state.players.map(({ seat }) => seat).filter((seat) => standings[seat] === best);
}

/** Over the best rival, if the game ended with this turn. A tie won on turns is half a point. */
export function leadOf(state: PlayState, player: Player): number {
  let best = Number.NEGATIVE_INFINITY;
  for (const rival of state.players) if (rival !== player) best = Math.max(best, standingOf(state, rival));
  return standingOf(state, player) - best;
}

/** Gives the player a card from its pile (1), or takes it back (-1), with no event and no line in the log. */
export function suppose(state: PlayState, player: Player, card: Card, change: 1 | -1): void {
  restock(state, player, card, -change);
  tally(state, player, card, change);
  if (change > 0) player.discard.push(card);
  else player.discard.pop();
}

/** Whether gaining this card would end a game that would otherwise go on, with this player behind. */
export function losesAtOnce(state: PlayState, player: Player, card: Card): boolean {
  const left = stock(state, player, card);
  const mayHalve = left > 0 && card.isVictory && state.setting.options.ending === "grid";
  if (!(left === 1 || mayHalve) || wouldEnd(state)) return false;
  suppose(state, player, card, 1);
  const loses = wouldEnd(state) && leadOf(state, player) < 0;
  suppose(state, player, card, -1);
  return loses;
}
