import * as v from "valibot";
import { at } from "../../engine/arrays.ts";
import type { Format } from "../../engine/format.ts";
import { amongLegal } from "../../engine/game.ts";
import { absentStarter, seatSchema, wholeNumber } from "../../engine/schemas.ts";
import { refuseDeal } from "../deal.ts";
import { workIn } from "../deck/notes.ts";
import { deckIn } from "../draft.ts";
import { boostersSchema, cardsPerPlayerSchema, magicSchemas } from "../schemas.ts";
import { bots } from "./bots/bots.ts";
import { coach } from "./bots/coach.ts";
import { PILES, progress, type Winston } from "./public.ts";
import {
  apply,
  clone,
  knowledge,
  legalMoves,
  seatView,
  setup,
  tableView,
  toAct,
  type WinstonState,
} from "./rules.ts";

export const format: Format<Winston, WinstonState> = {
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
  bots,
  routineMoves: ["keep"],
  coach,
  schemas: {
    options: v.object({
      cardsPerPlayer: cardsPerPlayerSchema,
      piles: wholeNumber("The number of piles", PILES),
      boosters: boostersSchema,
      firstSeat: v.nullable(seatSchema),
      memoryAid: v.boolean(),
    }),
    ...magicSchemas,
  },
  refuse: ({ players, options, cards }) =>
    absentStarter(options.firstSeat, players) ??
    refuseDeal({ players, options, cards }, players * options.cardsPerPlayer),
  workIn,
  deckIn,
  progress,
  reveals: (before, after) => at(after.seen, before.seat).size > at(before.seen, before.seat).size,
};
