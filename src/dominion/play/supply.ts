import type { Card } from "./card.ts";
import { recount } from "./recount.ts";
import type { Player, PlayState } from "./state.ts";
import { tally } from "./zones.ts";

export type Gaining = "buy" | "gain" | "gain-to-hand" | "gain-to-deck";

/** Ruling: a player reaches only the shared piles and their own. */
export function stock(state: PlayState, player: Player, card: Card): number {
  return state.left[player.places[card.id] as number] as number;
}

export function costingUpTo(state: PlayState, player: Player, limit: number): Card[] {
  const market = state.setting.markets[player.seat] ?? [];
  return market.filter((card) => card.cost <= limit && stock(state, player, card) > 0);
}

/** From an empty pile nothing is gained. */
export function gain(state: PlayState, player: Player, card: Card, how: Gaining = "gain"): void {
  const place = player.places[card.id] as number;
  const left = state.left[place] as number;
  if (left === 0) return;
  state.left[place] = left - 1;
  if (left === 1 && state.setting.piles[place]?.countsToEnd) state.emptied++;
  const zone = how === "gain-to-hand" ? player.hand : how === "gain-to-deck" ? player.deck : player.discard;
  zone.push(card);
  tally(player, card, 1);
  recount(state, player, how, card);
}
