import * as v from "valibot";
import { natural } from "../engine/schemas.ts";
import type { CardRecord } from "../magic/cards/records.ts";
import { cardSchema, factsSchema, printingSchema } from "../magic/cards/schema.ts";
import { MOST_CARDS } from "../magic/lists/list.ts";
import { setSummarySchema } from "../magic/schemas.ts";
import type { ListSummary } from "../protocol/lists.ts";
import { BOARDS } from "../protocol/lists.ts";
import type { SavedList } from "./lists.ts";

const id = v.pipe(v.string(), v.nonEmpty());
const cards = v.pipe(v.array(cardSchema), v.maxLength(MOST_CARDS));

/** A record of the store `lists`. `unreadable` is left out, so that a restored list is counted afresh. */
const listSummarySchema: v.GenericSchema<unknown, ListSummary> = v.object({
  id,
  name: v.string(),
  size: natural,
  guessed: natural,
  unasked: v.optional(natural),
  asksScryfall: v.optional(v.boolean()),
  cube: v.optional(v.object({ id, boards: v.array(v.picklist(BOARDS)) })),
  set: v.optional(setSummarySchema),
});

/** A summary with its record of the store `listCards`, as `putList` takes them. */
export const savedListSchema: v.GenericSchema<unknown, SavedList> = v.object({
  summary: listSummarySchema,
  cards,
});

/** A record of the store `cards`. */
export const cardRecordSchema: v.GenericSchema<unknown, CardRecord> = v.object({
  key: id,
  cards: v.array(
    v.object({
      facts: factsSchema,
      complete: v.boolean(),
      printings: v.array(printingSchema),
      aliases: v.array(v.string()),
    }),
  ),
  misses: v.array(v.string()),
});
