import * as v from "valibot";
import type { Format } from "../../engine/format.ts";
import { sumOf } from "../../engine/lists.ts";
import { cardSchema } from "../cards/schema.ts";
import { deckNoteSchema, matchNoteSchema } from "../deck/note-schemas.ts";
import { bots } from "./bots/bots.ts";
import { LIMITS, shortage, type Winston } from "./public.ts";
import { apply, clone, legalMoves, setup, toAct, type WinstonState } from "./rules.ts";
import { knowledge, seatView, tableView } from "./views.ts";

function within(what: string, { least, most }: { least: number; most: number }): v.GenericSchema<number> {
  const message = `${what} must be a whole number from ${least} to ${most}.`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export const format: Format<Winston, WinstonState> = {
  game: { setup, toAct, legalMoves, apply, clone, tableView, seatView, knowledge },
  rulesVersion: 1,
  playerCounts: [2, 3, 4],
  hasSecrets: true,
  bots,
  schemas: {
    options: v.object({
      cardsPerPlayer: within("Cards per player", LIMITS.cardsPerPlayer),
      piles: within("The number of piles", LIMITS.piles),
      firstSeat: v.nullable(within("The starting seat", { least: 0, most: 3 })),
      memoryAid: v.boolean(),
    }),
    card: cardSchema,
    seatNote: deckNoteSchema,
    tableNote: matchNoteSchema,
  },
  refuse: ({ players, options, cards }) =>
    (options.firstSeat ?? 0) >= players
      ? { code: "bad-request", message: "The starting player is not at the table." }
      : shortage(cards.length, players, options.cardsPerPlayer),
  progress: (table) => sumOf(table.pools, (size) => size) / table.dealt,
};
