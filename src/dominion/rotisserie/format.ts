import * as v from "valibot";
import { type Format, randomBot } from "../../engine/format.ts";
import { absentStarter } from "../../engine/schemas.ts";
import { draftSchemas, pileDraftOptions } from "../schemas.ts";
import { decks } from "../table/layout.ts";
import { workIn } from "../table/score.ts";
import { bots } from "./bots.ts";
import { type Rotisserie, rotisserieShortage } from "./public.ts";
import { game, type RotisserieState } from "./rules.ts";

export const format: Format<Rotisserie, RotisserieState> = {
  game,
  rulesVersion: 1,
  playerCounts: [2, 3, 4],
  hasSecrets: false,
  bots: { random: randomBot, ...bots },
  loadGameCoach: async () => (await import("./coach.ts")).coach,
  schemas: { ...draftSchemas, options: v.object({ ...pileDraftOptions, repeat: v.boolean() }) },
  refuse: (setup) => absentStarter(setup.options.firstSeat, setup.players) ?? rotisserieShortage(setup),
  workIn,
  decks,
  progress: ({ chosen, schedule }) => chosen.length / schedule.length,
  reveals: () => false,
};
