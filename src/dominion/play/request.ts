import type { Seat } from "../../engine/game.ts";
import type { Pile } from "../cards/pile.ts";
import type { Layout, PileCount } from "../table/layout.ts";

export type Opening = "4/3" | "5/2" | "shuffled";

export interface PileOrder {
  readonly name: string;
  readonly copies: number;
}

export interface PlayOptions {
  readonly firstSeat: Seat;
  readonly seats: readonly {
    readonly piles: readonly PileOrder[];
    readonly opening: Opening;
    /** Spares the seat a question at every Attack. */
    readonly alwaysShowMoat: boolean;
  }[];
  readonly shared: readonly PileOrder[];
  readonly colonies: boolean;
  readonly ending: Layout["ending"];
}

const PLAYABLE_SETS: readonly string[] = ["Base"];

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

/** The game that follows a draft. A seat always shows Moat unless it says otherwise. */
export function playSetup(
  layout: Layout,
  alwaysShowMoat: readonly boolean[] = [],
): { options: PlayOptions; cards: Pile[] } {
  const orders = (stocks: readonly PileCount[]): PileOrder[] =>
    stocks.map(({ pile, copies }) => ({ name: pile.name, copies }));
  const seats = layout.seats.map(({ piles, opening }, seat) => ({
    piles: orders(piles),
    opening,
    alwaysShowMoat: alwaysShowMoat[seat] ?? true,
  }));
  return { options: { ...layout, seats, shared: orders(layout.shared) }, cards: pilesOf(layout) };
}
