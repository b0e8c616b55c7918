import { range } from "../../engine/arrays.ts";
import type { Setup } from "../../engine/game.ts";
import type { Probe } from "../../engine/probe.ts";
import { randomSelection } from "../probe-setup.ts";
import type { Rotisserie } from "./public.ts";
import type { RotisserieState } from "./rules.ts";

export const probe: Probe<Rotisserie, RotisserieState> = {
  slowBots: ["expert"],
  setup(players, chance): Setup<Rotisserie> {
    const { cards, options } = randomSelection(chance);
    return { players, cards, options: { ...options, repeat: chance.below(2) === 1 } };
  },
  census: ({ cards, chosen }) => [...chosen, ...range(cards.length).filter((id) => !chosen.includes(id))],
  illegalMoves: ({ cards, chosen, schedule }) =>
    cards.flatMap(({ name }, id) =>
      ["pick", "ban"]
        .filter((kind) => chosen.includes(id) || kind !== schedule[chosen.length]?.kind)
        .map((kind) => ({ kind, card: name })),
    ),
  // Every card is face up.
  disguise: () => undefined,
};
