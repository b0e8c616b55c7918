import type { Setup } from "../../engine/game.ts";
import { gridCensus } from "../../engine/grid.ts";
import { illegalLines, type Probe, swapUnseen } from "../../engine/probe.ts";
import { randomSelection } from "../probe-setup.ts";
import type { DominionGrid } from "./public.ts";
import type { DominionGridState } from "./rules.ts";

export const probe: Probe<DominionGrid, DominionGridState> = {
  setup(players, chance): Setup<DominionGrid> {
    const { cards, options } = randomSelection(chance);
    return {
      players,
      cards,
      options: {
        firstSeat: null,
        colonies: options.colonies,
        copies: {},
        favourCheap: chance.below(2) === 1,
      },
    };
  },
  census: gridCensus,
  illegalMoves: illegalLines,
  disguise: (state, _seat, chance) =>
    swapUnseen([state.stack], state.cards.length, new Set(gridCensus({ ...state, stack: [] })), chance),
};
