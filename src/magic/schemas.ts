import * as v from "valibot";
import { tally, whole, wholeNumber } from "../engine/schemas.ts";
import { PACKS_PER_PLAYER } from "./boosters/packs.ts";
import { setSummarySchema } from "./boosters/schema.ts";
import { cardSchema } from "./cards/schema.ts";
import type { DeckNote, MatchNote } from "./deck/notes.ts";
import { CARDS_PER_PLAYER } from "./draft.ts";

const lands = v.pipe(tally, v.maxValue(99));

const deckNoteSchema: v.GenericSchema<unknown, DeckNote> = v.object({
  cards: v.array(tally),
  basics: v.nullable(v.object({ W: lands, U: lands, B: lands, R: lands, G: lands })),
  pulled: v.array(tally),
});

const matchNoteSchema: v.GenericSchema<unknown, MatchNote> = v.object({
  matches: v.array(
    v.object({
      seats: v.tuple([tally, tally]),
      life: v.tuple([whole, whole]),
      wins: v.tuple([tally, tally]),
    }),
  ),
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
