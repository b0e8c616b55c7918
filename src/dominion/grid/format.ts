import * as v from "valibot";
import { type Format, randomBot } from "../../engine/format.ts";
import { opensPack } from "../../engine/grid.ts";
import { absentStarter, recordOf, wholeNumber } from "../../engine/schemas.ts";
import { draftOptions, draftSchemas } from "../schemas.ts";
import { decks } from "../table/layout.ts";
import { workIn } from "../table/score.ts";
import { bots } from "./bots.ts";
import { type DominionGrid, gridShortage } from "./public.ts";
import { type DominionGridState, game } from "./rules.ts";

const copies = recordOf(wholeNumber("The number of copies", { least: 1, most: 99 }));

export const format: Format<DominionGrid, DominionGridState> = {
  game,
  rulesVersion: 1,
  playerCounts: [2, 3, 4],
  hasSecrets: false,
  bots: { random: randomBot, ...bots },
  loadGameCoach: async () => (await import("./coach.ts")).coach,
  schemas: { ...draftSchemas, options: v.object({ ...draftOptions, copies, favourCheap: v.boolean() }) },
  refuse: (setup) => absentStarter(setup.options.firstSeat, setup.players) ?? gridShortage(setup),
  workIn,
  decks,
  progress: ({ pack, packs }) => pack / packs,
  reveals: opensPack,
};
