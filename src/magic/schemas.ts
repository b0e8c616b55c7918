import * as v from "valibot";
import { natural, whole, wholeNumber } from "../engine/schemas.ts";
import type { SetSummary } from "../protocol/lists.ts";
import { PACKS_PER_PLAYER } from "./boosters/packs.ts";
import { cardSchema } from "./cards/schema.ts";
import { type DeckNote, type MatchNote, PULL_ORDERS } from "./deck/notes.ts";
import { CARDS_PER_PLAYER } from "./draft.ts";

export const setSummarySchema: v.GenericSchema<unknown, SetSummary> = v.object({
  code: v.string(),
  name: v.string(),
  released: v.string(),
  size: v.number(),
  printedSize: v.optional(v.number()),
});

const lands = v.pipe(natural, v.maxValue(99));

const pullEntries = {
  pulled: v.optional(v.array(natural)),
  pulledExtras: v.optional(v.array(v.string())),
  pullOrder: v.optional(v.picklist(PULL_ORDERS)),
  pullSideboard: v.optional(v.boolean()),
};

const deckNoteSchema: v.GenericSchema<unknown, DeckNote> = v.object({
  cards: v.array(natural),
  basics: v.nullable(v.object({ W: lands, U: lands, B: lands, R: lands, G: lands })),
  ...pullEntries,
  finished: v.optional(v.boolean()),
});

const matchNoteSchema: v.GenericSchema<unknown, MatchNote> = v.object({
  matches: v.array(
    v.object({
      seats: v.tuple([natural, natural]),
      life: v.tuple([whole, whole]),
      wins: v.tuple([natural, natural]),
    }),
  ),
  ...pullEntries,
});

/** What every Magic format has in common. */
export const magicSchemas = { card: cardSchema, seatNote: deckNoteSchema, tableNote: matchNoteSchema };

export const cardsPerPlayerSchema = wholeNumber("Cards per player", CARDS_PER_PLAYER);

export const boostersSchema = v.optional(
  v.pipe(
    v.array(setSummarySchema),
    v.nonEmpty("Choose a set."),
    v.maxLength(PACKS_PER_PLAYER, "Choose three sets at most."),
  ),
);
