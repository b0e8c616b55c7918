import { at, range, repeated } from "../../engine/arrays.ts";
import { type Chance, drawAtRandom } from "../../engine/chance.ts";
import type { Game, Setup } from "../../engine/game.ts";
import { amongLegal } from "../../engine/game.ts";
import {
  cloneGrid,
  type Grid,
  gridMoves,
  gridTable,
  gridToAct,
  layOutGrid,
  takeLine,
} from "../../engine/grid.ts";
import { byPrice, type Pile } from "../cards/pile.ts";
import { type Layout, pileCountsOf } from "../table/layout.ts";
import {
  cardsNeeded,
  type DominionGrid,
  type DominionGridTable,
  isShared,
  packContents,
  sharedPiles,
} from "./public.ts";

export interface DominionGridState extends Grid {
  /** One entry for each copy that may be in the packs. */
  readonly cards: readonly Pile[];
  readonly shared: readonly Pile[];
  readonly colonies: boolean;
}

function setup(given: Setup<DominionGrid>, chance: Chance): DominionGridState {
  const { players, options } = given;
  const cards = packContents(given).flatMap(({ pile, copies }) => repeated(pile, copies));
  const shuffled = drawAtRandom(range(cards.length), cardsNeeded(players), chance);
  const grid = layOutGrid(shuffled, players, options.firstSeat ?? chance.below(players));
  return { ...grid, cards, shared: given.cards.filter(isShared).sort(byPrice), colonies: options.colonies };
}

function layoutOf(
  { firstSeat, shared, colonies }: DominionGridState,
  drafted: DominionGridTable["drafted"],
): Layout {
  return {
    firstSeat,
    seats: drafted.map((hand) => ({ piles: pileCountsOf(hand, 1), opening: "4/3" })),
    shared: sharedPiles(shared, drafted.length),
    colonies,
    ending: "grid",
  };
}

function tableView(state: DominionGridState): DominionGridTable {
  const table = gridTable(state, (id) => at(state.cards, id));
  return { ...table, layout: gridToAct(state) === null ? layoutOf(state, table.drafted) : null };
}

export const game: Game<DominionGrid, DominionGridState> = {
  setup,
  toAct: gridToAct,
  legalMoves: gridMoves,
  check: amongLegal(gridMoves),
  apply: takeLine,
  clone: cloneGrid,
  tableView,
  seatView: () => null,
  knowledge: (state, seat) => ({ seat, table: tableView(state), shared: state.shared }),
};
