/** Purchases that end the game, or that come just before its end. */
import { PILES_TO_END, victoryPileSize } from "../../table/layout.ts";
import type { Card } from "../core/card.ts";
import { lastPile, leadOf, suppose, wouldEnd } from "../core/ending.ts";
import type { Player, PlayState } from "../core/state.ts";
import { costing, costOf, isForSale, stock } from "../core/supply.ts";

/** Whether so many gains might end the game. It is never wrong when it says no. */
export function isWithin(state: PlayState, gains: number): boolean {
  if (lastPile(state) <= gains) return true;
  const mayHalve =
    state.setting.options.ending === "grid" &&
    2 * (lastPile(state) - gains) <= victoryPileSize(state.players.length);
  const needed = PILES_TO_END - state.emptied - Number(mayHalve);
  if (needed > gains) return false;
  let low = 0;
  state.setting.piles.forEach(({ countsToEnd }, place) => {
    const left = state.left[place] as number;
    if (countsToEnd && left > 0 && left <= gains) low++;
  });
  return low >= needed;
}

/** Whether gaining the last copy of a card would end the game with this player ahead. */
export function winsAtOnce(state: PlayState, player: Player, card: Card): boolean {
  if (stock(state, player, card) !== 1 || player !== state.active || wouldEnd(state)) return false;
  suppose(state, player, card, 1);
  const wins = wouldEnd(state) && leadOf(state, player) > 0;
  suppose(state, player, card, -1);
  return wins;
}

/** The search grows too fast to go further. */
const MOST_BUYS = 10;
const MOST_TRIED = 400;

/** The first purchase of a run that ends the game with this player ahead, if there is one. */
export function winningBuy(state: PlayState, player: Player): Card | null {
  const buys = Math.min(state.buys, MOST_BUYS);
  if (!isWithin(state, buys)) return null;
  const useful = costing(state, player, state.coins).filter(
    (card) =>
      isForSale(state, card) &&
      (card.isVictory || (stock(state, player, card) <= buys && state.setting.options.ending === "usual")),
  );
  let tried = 0;
  const search = (dearest: number, coins: number, left: number): Card | null => {
    for (let index = dearest; index >= 0 && tried < MOST_TRIED; index--) {
      const card = useful[index] as Card;
      const change = coins - costOf(state, card);
      if (change < 0 || stock(state, player, card) === 0) continue;
      tried++;
      suppose(state, player, card, 1);
      const wins =
        (wouldEnd(state) && leadOf(state, player) > 0) ||
        (left > 1 && isWithin(state, left - 1) && search(index, change, left - 1) !== null);
      suppose(state, player, card, -1);
      if (wins) return card;
    }
    return null;
  };
  return search(useful.length - 1, state.coins, buys);
}

/** The card that scores most, of those that can be bought, other than `except`. */
export function mostPoints(state: PlayState, player: Player, except: Card | null = null): Card | null {
  let [best, most]: [Card | null, number] = [null, 0];
  for (const card of state.setting.scoring) {
    const isOpen = card !== except && costOf(state, card) <= state.coins && stock(state, player, card) > 0;
    if (isOpen && isForSale(state, card) && card.points(player) > most)
      [best, most] = [card, card.points(player)];
  }
  return best;
}

/** Just behind, the last Province but one lets a rival win with the last, where a lesser card takes the lead. */
export function insteadOfPenultimate(state: PlayState, player: Player, card: Card): Card | null {
  if (state.buys > 1 || !card.isVictory || card.cost < 8 || stock(state, player, card) !== 2) return null;
  const lesser = mostPoints(state, player, card);
  if (!lesser || stock(state, player, lesser) < 2) return null;
  const lead = leadOf(state, player);
  return lead < 0 && lead + lesser.points(player) > 0 ? lesser : null;
}
