/** How a game is asked for. Screens use this, so it imports no part of the engine. */
import { range } from "../../../engine/arrays.ts";
import type { Pile } from "../../cards/pile.ts";
import { type Layout, type PileCount, victoryPileSize } from "../../table/layout.ts";
import type { PileOrder, PlayOptions } from "../core/options.ts";

export const PLAYABLE_SETS: readonly string[] = ["Base", "Intrigue", "Seaside", "Prosperity", "Hinterlands"];

export const KINGDOM_SIZE = 10;

export function canBePlayed(pile: Pile): boolean {
  return PLAYABLE_SETS.includes(pile.set);
}

function pilesOf({ seats, shared }: Layout): Pile[] {
  const stocks = [...seats.flatMap(({ piles }) => piles), ...shared];
  return [...new Map(stocks.map(({ pile }) => [pile.name, pile])).values()];
}

/** The names of the cards that need the box. */
export function unplayableCards(layout: Layout): string[] {
  return pilesOf(layout).flatMap((pile) => (canBePlayed(pile) ? [] : [pile.name]));
}

/** The game that follows a draft. Off its turn, a seat's Reactions act unasked until it says otherwise. */
export function playSetup(layout: Layout): { options: PlayOptions; cards: Pile[] } {
  const orders = (stocks: readonly PileCount[]): PileOrder[] =>
    stocks.map(({ pile, copies }) => ({ name: pile.name, copies }));
  const seats = layout.seats.map(({ piles, opening }) => ({
    piles: orders(piles),
    opening,
    alwaysShowMoat: true,
  }));
  return { options: { ...layout, seats, shared: orders(layout.shared) }, cards: pilesOf(layout) };
}

/** A game with no draft, whose piles are all shared. */
export function ordinaryOptions(
  players: number,
  kingdom: readonly { readonly name: string; readonly types: readonly string[] }[],
): PlayOptions {
  return {
    firstSeat: 0,
    seats: range(players).map(() => ({ piles: [], opening: "shuffled", alwaysShowMoat: true })),
    shared: kingdom.map(({ name, types }) => ({
      name,
      copies: types.includes("Victory") ? victoryPileSize(players) : 10,
    })),
    colonies: false,
    ending: "usual",
  };
}
