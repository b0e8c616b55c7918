import { at } from "../../engine/arrays.ts";
import { type Probe, swapUnseen } from "../../engine/probe.ts";
import { randomSelection } from "../probe-setup.ts";
import type { Booster } from "./public.ts";
import { type BoosterState, toAct } from "./rules.ts";

const zones = (state: BoosterState): number[][] => [
  state.unopened,
  ...state.packs,
  ...state.hands,
  ...state.discards,
];

export const probe: Probe<Booster, BoosterState> = {
  setup: (players, chance) => ({ players, ...randomSelection(chance) }),
  census: (state) => zones(state).flat(),
  illegalMoves({ handSizes }, { pack, hand }): Booster["move"][] {
    const [card, other] = [at(pack, 0).name, at(pack, pack.length - 1).name];
    const elsewhere = ["Copper", ...hand.map(({ name }) => name)];
    if (handSizes.length > 2)
      return [
        { kind: "pick", card, discard: other },
        ...elsewhere.map((name) => ({ kind: "pick", card: name }) as const),
      ];
    return [
      { kind: "pick", card },
      ...[card, ...elsewhere].flatMap((name): Booster["move"][] => [
        { kind: "pick", card, discard: name },
        { kind: "pick", card: name, discard: card },
      ]),
    ];
  },
  disguise(state, seat, chance): void {
    if (toAct(state) === null) return;
    const inHand = seat !== null && seat === toAct(state) ? at(state.packs, seat) : [];
    const seen =
      seat === null
        ? []
        : [inHand, at(state.hands, seat), at(state.discards, seat), ...at(state.passed, seat)];
    swapUnseen(zones(state), state.cards.length, new Set(seen.flat()), chance);
  },
};
