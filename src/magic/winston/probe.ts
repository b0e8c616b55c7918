import { at } from "../../engine/arrays.ts";
import { type Probe, swapUnseen } from "../../engine/probe.ts";
import { starterCube } from "../starter/starter.ts";
import type { Winston } from "./public.ts";
import type { WinstonState } from "./rules.ts";

export const probe: Probe<Winston, WinstonState> = {
  setup: (players, chance) => ({
    players,
    cards: starterCube,
    options: {
      cardsPerPlayer: 5 + chance.below(41),
      piles: 2 + chance.below(4),
      firstSeat: null,
      memoryAid: chance.below(2) === 1,
    },
  }),
  census: (state) => [state.stack, ...state.piles, ...state.pools].flat(),
  illegalMoves({ facing, stack, pileSizes }): Winston["move"][] {
    if (facing === null) return [{ kind: "take" }, { kind: "pass" }];
    const isLastChance = stack === 0 && pileSizes.slice(facing + 1).every((size) => size === 0);
    return isLastChance ? [{ kind: "keep" }, { kind: "pass" }] : [{ kind: "keep" }];
  },
  disguise(state, seat, chance): void {
    const seen = seat === null ? new Set<number>() : at(state.seen, seat);
    swapUnseen([state.stack, ...state.piles, ...state.pools], state.cards.length, seen, chance);
  },
};
