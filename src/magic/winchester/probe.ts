import { type Probe, swapUnseen } from "../../engine/probe.ts";
import { starterCube } from "../starter/starter.ts";
import type { Winchester } from "./public.ts";
import type { WinchesterState } from "./rules.ts";

const faceUp = ({ piles, pools }: WinchesterState): number[] => [...piles, ...pools].flat();

export const probe: Probe<Winchester, WinchesterState> = {
  setup: (players, chance) => ({
    players,
    cards: starterCube,
    options: { cardsPerPlayer: 5 + chance.below(41), firstSeat: null },
  }),
  census: (state) => [...state.stack, ...faceUp(state)],
  illegalMoves: ({ piles }) =>
    [-1, 0, 0.5, 1, 2, 3, 4].filter((pile) => !piles[pile]?.length).map((pile) => ({ kind: "take", pile })),
  disguise: (state, _seat, chance) =>
    swapUnseen([state.stack], state.cards.length, new Set(faceUp(state)), chance),
};
