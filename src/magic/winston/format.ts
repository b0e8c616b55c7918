import * as v from "valibot";
import type { Format } from "../../engine/format.ts";
import { at, sumOf } from "../../engine/lists.ts";
import { absentStarter, seatSchema, wholeNumber } from "../../engine/schemas.ts";
import { cardSchema } from "../cards/schema.ts";
import { deckNoteSchema, matchNoteSchema } from "../deck/note-schemas.ts";
import { bots } from "./bots/bots.ts";
import { LIMITS, shortage, type Winston } from "./public.ts";
import { apply, clone, legalMoves, setup, toAct, type WinstonState } from "./rules.ts";
import { knowledge, seatView, tableView } from "./views.ts";

export const format: Format<Winston, WinstonState> = {
  game: { setup, toAct, legalMoves, apply, clone, tableView, seatView, knowledge },
  rulesVersion: 1,
  playerCounts: [2, 3, 4],
  hasSecrets: true,
  bots,
  schemas: {
    options: v.object({
      cardsPerPlayer: wholeNumber("Cards per player", LIMITS.cardsPerPlayer),
      piles: wholeNumber("The number of piles", LIMITS.piles),
      firstSeat: v.nullable(seatSchema),
      memoryAid: v.boolean(),
    }),
    card: cardSchema,
    seatNote: deckNoteSchema,
    tableNote: matchNoteSchema,
  },
  refuse: ({ players, options, cards }) =>
    absentStarter(options.firstSeat, players) ?? shortage(cards.length, players, options.cardsPerPlayer),
  progress: (table) => sumOf(table.pools, (size) => size) / table.dealt,
  reveals: (before, after) => at(after.seen, before.seat).size > at(before.seen, before.seat).size,
};
