import type { Card } from "../card.ts";
import { gardens } from "../cards/base.ts";
import { emptyPiles, lastPile, standingOf, wouldEnd } from "../ending.ts";
import { PILES_TO_END } from "../public.ts";
import { owns, type Player, type PlayState } from "../state.ts";
import { stock } from "../supply.ts";
import { tally } from "../zones.ts";

/** Over the best rival, if the game ended with this turn. A tie won on turns is half a point. */
export function leadOf(state: PlayState, player: Player): number {
  let best = Number.NEGATIVE_INFINITY;
  for (const rival of state.players) if (rival !== player) best = Math.max(best, standingOf(state, rival));
  return standingOf(state, player) - best;
}

/** Counts a card as gained (1), or as given back (-1), without moving it. */
function suppose(state: PlayState, player: Player, card: Card, change: 1 | -1): void {
  const place = player.places[card.id] as number;
  const before = state.left[place] as number;
  state.left[place] = before - change;
  if (Math.min(before, before - change) === 0 && state.setting.piles[place]?.countsToEnd)
    state.emptied += change;
  tally(player, card, change);
}

/** Whether gaining this card would end a game that would otherwise go on, and lose it. */
export function losesAtOnce(state: PlayState, player: Player, card: Card): boolean {
  const isLast = stock(state, player, card) === 1;
  const mayHalve = card.isVictory && state.setting.options.ending === "grid";
  if (!(isLast || mayHalve) || wouldEnd(state)) return false;
  suppose(state, player, card, 1);
  const loses = wouldEnd(state) && leadOf(state, player) < 0;
  suppose(state, player, card, -1);
  return loses;
}

/** Whether so many gains might end the game. It is never wrong when it says no. */
export function isWithin(state: PlayState, gains: number): boolean {
  if (lastPile(state) <= gains) return true;
  const needed = PILES_TO_END - emptyPiles(state) - Number(state.setting.options.ending === "grid");
  if (needed > gains) return false;
  let low = 0;
  state.setting.piles.forEach(({ countsToEnd }, place) => {
    const left = state.left[place] as number;
    if (countsToEnd && left > 0 && left <= gains) low++;
  });
  return low >= needed;
}

/** No card but Gardens gives more than a point a coin. */
function mostToScore({ coins }: PlayState, player: Player): number {
  return coins * Math.max(1, (gardens.points(player) + 1) / gardens.cost) + owns(player, gardens);
}

/** The search grows too fast to go further. */
const MOST_BUYS = 10;

/** The first purchase of a run that ends the game with this player ahead, if there is one. */
export function winningBuy(state: PlayState, player: Player): Card | null {
  const buys = Math.min(state.buys, MOST_BUYS);
  if (!isWithin(state, buys) || leadOf(state, player) + mostToScore(state, player) <= 0) return null;
  const useful = (state.setting.markets[player.seat] ?? []).filter(
    (card) =>
      card.cost <= state.coins && (card.isVictory || card.cost === 0 || stock(state, player, card) <= buys),
  );
  const search = (dearest: number, coins: number, left: number): Card | null => {
    for (let index = dearest; index >= 0; index--) {
      const card = useful[index] as Card;
      if (card.cost > coins || stock(state, player, card) === 0) continue;
      suppose(state, player, card, 1);
      const wins =
        (wouldEnd(state) && leadOf(state, player) > 0) ||
        (left > 1 && isWithin(state, left - 1) && search(index, coins - card.cost, left - 1) !== null);
      suppose(state, player, card, -1);
      if (wins) return card;
    }
    return null;
  };
  return search(useful.length - 1, state.coins, buys);
}
