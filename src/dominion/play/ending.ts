import type { Seat } from "../../engine/game.ts";
import { victoryPileSize } from "../table/layout.ts";
import { colony, province } from "./cards/basic.ts";
import { PILES_TO_END, TURN_LIMIT } from "./public.ts";
import { owns, type Player, type PlayState, playerAt } from "./state.ts";
import { stock } from "./supply.ts";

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
  let points = 0;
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
