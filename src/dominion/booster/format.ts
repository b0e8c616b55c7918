import * as v from "valibot";
import { sumOf } from "../../engine/arrays.ts";
import { type Format, randomBot } from "../../engine/format.ts";
import { amongLegal } from "../../engine/game.ts";
import { absentStarter } from "../../engine/schemas.ts";
import { draftSchemas, pileDraftOptions } from "../schemas.ts";
import { decks } from "../table/layout.ts";
import { workIn } from "../table/score.ts";
import { bots } from "./bots.ts";
import { type Booster, boosterShortage, PICKS_PER_ROUND, ROUNDS } from "./public.ts";
import {
  apply,
  type BoosterState,
  clone,
  knowledge,
  legalMoves,
  seatView,
  setup,
  tableView,
  toAct,
} from "./rules.ts";

export const format: Format<Booster, BoosterState> = {
  game: {
    setup,
    toAct,
    legalMoves,
    check: amongLegal(legalMoves),
    apply,
    clone,
    tableView,
    seatView,
    knowledge,
  },
  rulesVersion: 1,
  playerCounts: [2, 3, 4],
  hasSecrets: true,
  bots: { random: randomBot, ...bots },
  loadGameCoach: async () => (await import("./coach.ts")).coach,
  schemas: { ...draftSchemas, options: v.object(pileDraftOptions) },
  refuse: (setup) => absentStarter(setup.options.firstSeat, setup.players) ?? boosterShortage(setup),
  workIn,
  decks,
  progress: ({ handSizes }) =>
    sumOf(handSizes, (size) => size) / (handSizes.length * ROUNDS * PICKS_PER_ROUND),
  // The last to pick goes straight on to the next pack, or to the final reveal.
  reveals: (before) => before.waiting.length === 1,
};
