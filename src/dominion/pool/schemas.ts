import * as v from "valibot";
import { seatSchema, whole } from "../../engine/schemas.ts";
import { pileSchema } from "../cards/schema.ts";
import type { TableNote } from "../table/note.ts";

export const draftOptions = { firstSeat: v.nullable(seatSchema), colonies: v.boolean() };
export const pileDraftOptions = { ...draftOptions, fiveTwo: v.nullable(v.boolean()), useAll: v.boolean() };

const tableNote: v.GenericSchema<unknown, TableNote> = v.object({
  pulled: v.array(v.string()),
  tracker: v.nullable(v.object({ provinces: whole, colonies: whole, empty: v.array(v.string()) })),
  score: v.nullable(
    v.object({
      firstSeat: seatSchema,
      lastSeat: v.nullable(seatSchema),
      tallies: v.array(v.record(v.string(), whole)),
    }),
  ),
});

/** What the three drafts have in common. */
export const draftSchemas = { card: pileSchema, seatNote: null, tableNote };
