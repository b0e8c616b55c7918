import * as v from "valibot";
import type { SetSummary } from "../../protocol/lists.ts";

export const setSummarySchema: v.GenericSchema<unknown, SetSummary> = v.object({
  code: v.string(),
  name: v.string(),
  released: v.string(),
  size: v.number(),
  printedSize: v.optional(v.number()),
});
