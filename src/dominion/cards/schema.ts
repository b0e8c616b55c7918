import * as v from "valibot";
import { wholeNumber } from "../../engine/schemas.ts";
import { type Pile, ROLES } from "./pile.ts";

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
