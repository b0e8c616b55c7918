import { at } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Game, Setup } from "../../engine/game.ts";
import { amongLegal } from "../../engine/game.ts";
import {
  cloneGrid,
  type Grid,
  gridMoves,
  gridTable,
  gridToAct,
  layOutGrid,
  PACK_SIZE,
  takeLine,
} from "../../engine/grid.ts";
import { type Card, facesOf } from "../cards/card.ts";
import { packList } from "../cards/traits.ts";
import { dealCards } from "../deal.ts";
import type { MagicGrid, MagicGridTable } from "./public.ts";

export interface MagicGridState extends Grid {
  readonly cards: readonly Card[];
}

function setup({ players, options, cards: list }: Setup<MagicGrid>, chance: Chance): MagicGridState {
  const { cards, dealt } = dealCards(list, options, options.packs * PACK_SIZE, chance);
  return { ...layOutGrid(dealt, players, options.firstSeat ?? chance.below(players)), cards };
}

function tableView(state: MagicGridState): MagicGridTable {
  return {
    ...gridTable(state, (id) => ({ ...at(state.cards, id), id })),
    poolSizes: state.pools.map((pool) => pool.length),
  };
}

export const game: Game<MagicGrid, MagicGridState> = {
  setup,
  toAct: gridToAct,
  legalMoves: gridMoves,
  check: amongLegal(gridMoves),
  apply: takeLine,
  clone: cloneGrid,
  tableView,
  seatView: ({ cards, pools }, seat) => ({ pool: facesOf(cards, at(pools, seat)) }),
  knowledge: (state, seat) => ({ seat, table: tableView(state), list: packList(state.cards) }),
};
