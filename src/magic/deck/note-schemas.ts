import * as v from "valibot";
import type { DeckNote, MatchNote } from "./notes.ts";

const whole = v.pipe(v.number(), v.integer());
const tally = v.pipe(whole, v.minValue(0));
const lands = v.pipe(tally, v.maxValue(99));

export const deckNoteSchema: v.GenericSchema<unknown, DeckNote> = v.object({
  cards: v.array(tally),
  basics: v.nullable(v.object({ W: lands, U: lands, B: lands, R: lands, G: lands })),
  pulled: v.array(tally),
});

export const matchNoteSchema: v.GenericSchema<unknown, MatchNote> = v.object({
  matches: v.array(
    v.object({
      seats: v.tuple([tally, tally]),
      life: v.tuple([whole, whole]),
      wins: v.tuple([tally, tally]),
    }),
  ),
});
