import * as v from "valibot";
import { natural } from "../engine/schemas.ts";
import { cardSchema } from "../magic/cards/schema.ts";
import { MOST_CARDS } from "../magic/lists/list.ts";
import { setSummarySchema } from "../magic/schemas.ts";
import type { ListSummary } from "../protocol/lists.ts";
import { BOARDS } from "../protocol/lists.ts";
import type { SavedList } from "./lists.ts";

const id = v.pipe(v.string(), v.nonEmpty());
const cards = v.pipe(v.array(cardSchema), v.maxLength(MOST_CARDS));

/** A record of the store `lists`. */
const listSummarySchema: v.GenericSchema<unknown, ListSummary> = v.object({
  id,
  name: v.string(),
  size: natural,
  guessed: natural,
  cube: v.optional(v.object({ id, boards: v.array(v.picklist(BOARDS)) })),
  set: v.optional(setSummarySchema),
});

/** A summary with its record of the store `listCards`, as `putList` takes them. */
export const savedListSchema: v.GenericSchema<unknown, SavedList> = v.object({
  summary: listSummarySchema,
  cards,
});
