import * as v from "valibot";
import { recordOf, seatSchema, whole, wholeNumber } from "../engine/schemas.ts";
import { type Pile, ROLES } from "./cards/pile.ts";
import type { TableNote } from "./table/score.ts";

const amount = wholeNumber("A cost", { least: 0, most: 99 });
const text = v.optional(v.string());
const words = v.array(v.string());

export const pileSchema: v.GenericSchema<unknown, Pile> = v.object({
  name: v.pipe(v.string(), v.nonEmpty("A card needs a name.")),
  set: v.string(),
  editions: v.array(v.number()),
  firstBox: text,
  alias: text,
  cost: v.object({ coins: amount, potion: v.optional(amount), debt: v.optional(amount), mark: text }),
  types: words,
  text: v.string(),
  copies: v.optional(wholeNumber("A pile's size", { least: 1, most: 99 })),
  members: v.optional(words),
  needs: v.optional(words),
  reach: text,
  tier: v.pipe(v.number(), v.finite()),
  roles: v.array(v.picklist(ROLES)),
});

export const draftOptions = { firstSeat: v.nullable(seatSchema), colonies: v.boolean() };
export const pileDraftOptions = { ...draftOptions, fiveTwo: v.nullable(v.boolean()), useAll: v.boolean() };

const tableNote: v.GenericSchema<unknown, TableNote> = v.object({
  pulled: v.array(v.string()),
  tracker: v.nullable(v.object({ provinces: whole, colonies: whole, empty: v.array(v.string()) })),
  score: v.nullable(
    v.object({
      firstSeat: seatSchema,
      lastSeat: v.nullable(seatSchema),
      tallies: v.array(recordOf(whole)),
      isOpen: v.optional(v.boolean()),
    }),
  ),
});

/** What the three drafts have in common. */
export const draftSchemas = { card: pileSchema, seatNote: null, tableNote };
