import { at, range, sumOf } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Game, Seat, Setup } from "../../engine/game.ts";
import { amongLegal } from "../../engine/game.ts";
import { type Card, facesOf } from "../cards/card.ts";
import { packList } from "../cards/traits.ts";
import { dealCards } from "../deal.ts";
import {
  PILES,
  type Winchester,
  type WinchesterEvent,
  type WinchesterMove,
  type WinchesterTable,
} from "./public.ts";

/** Zones hold ids, which are places in `cards`. */
export interface WinchesterState {
  readonly cards: readonly Card[];
  readonly firstSeat: Seat;
  /** The top card is first. */
  readonly stack: number[];
  readonly piles: number[][];
  readonly pools: number[][];
  readonly history: WinchesterEvent<number>[];
}

function growPiles({ piles, stack }: WinchesterState): void {
  for (const pile of piles) pile.push(...stack.splice(0, 1));
}

function setup({ players, options, cards: list }: Setup<Winchester>, chance: Chance): WinchesterState {
  const { cards, dealt } = dealCards(list, options, players * options.cardsPerPlayer, chance);
  const state: WinchesterState = {
    cards,
    stack: dealt,
    firstSeat: options.firstSeat ?? chance.below(players),
    piles: range(PILES).map(() => []),
    pools: range(players).map(() => []),
    history: [],
  };
  growPiles(state);
  return state;
}

function nextSeat({ firstSeat, history, pools }: WinchesterState): Seat {
  return (firstSeat + history.length) % pools.length;
}

function legalMoves({ piles }: WinchesterState): WinchesterMove[] {
  return piles.flatMap((cards, pile) => (cards.length > 0 ? [{ kind: "take", pile }] : []));
}

function apply(state: WinchesterState, { pile }: WinchesterMove): void {
  const seat = nextSeat(state);
  const cards = at(state.piles, pile).splice(0);
  at(state.pools, seat).push(...cards);
  state.history.push({ seat, pile, cards });
  growPiles(state);
}

function tableView({ cards, firstSeat, stack, piles, pools, history }: WinchesterState): WinchesterTable {
  return {
    firstSeat,
    dealt: sumOf([stack, ...piles, ...pools], (zone) => zone.length),
    stack: stack.length,
    piles: piles.map((pile) => facesOf(cards, pile)),
    poolSizes: pools.map((pool) => pool.length),
    drafted: pools.map((pool) => facesOf(cards, pool)),
    history: history.map((event) => ({ ...event, cards: facesOf(cards, event.cards) })),
  };
}

export const game: Game<Winchester, WinchesterState> = {
  setup,
  toAct: (state) => (legalMoves(state).length > 0 ? nextSeat(state) : null),
  legalMoves,
  check: amongLegal(legalMoves),
  apply,
  clone: (state) => ({
    ...state,
    stack: [...state.stack],
    piles: state.piles.map((pile) => [...pile]),
    pools: state.pools.map((pool) => [...pool]),
    history: [...state.history],
  }),
  tableView,
  seatView: ({ cards, pools }, seat) => ({ pool: facesOf(cards, at(pools, seat)) }),
  knowledge: (state, seat) => ({ seat, table: tableView(state), list: packList(state.cards) }),
};
