import { gridCensus } from "../../engine/grid.ts";
import { illegalLines, type Probe, swapUnseen } from "../../engine/probe.ts";
import { starterCube } from "../starter/starter.ts";
import type { MagicGrid } from "./public.ts";
import type { MagicGridState } from "./rules.ts";

export const probe: Probe<MagicGrid, MagicGridState> = {
  setup: (players, chance) => ({
    players,
    cards: starterCube,
    options: { packs: 2 + chance.below(17), firstSeat: null },
  }),
  census: gridCensus,
  illegalMoves: illegalLines,
  disguise: (state, _seat, chance) =>
    swapUnseen([state.stack], state.cards.length, new Set(gridCensus({ ...state, stack: [] })), chance),
};
