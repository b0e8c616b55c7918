import * as v from "valibot";
import { type Card, COLOURS, RATED_BY, ROLES } from "./card.ts";

const text = v.optional(v.string());
const number = v.optional(v.pipe(v.number(), v.finite()));
const address = v.optional(v.pipe(v.string(), v.startsWith("https://")));
const colours = v.optional(v.array(v.picklist(COLOURS)));
const flag = v.optional(v.boolean());

export const factsSchema = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  cost: text,
  manaValue: number,
  colours,
  type: text,
  stats: text,
  text,
  produces: colours,
  layout: text,
});

export const printingSchema = v.object({
  rarity: text,
  set: text,
  collectorNumber: text,
  scryfallId: text,
  picture: address,
  backPicture: address,
});

/** Drafts are told apart by a fingerprint of their cards, so no field may ever leave this schema. */
export const cardSchema: v.GenericSchema<unknown, Card> = v.object({
  ...factsSchema.entries,
  ...printingSchema.entries,
  hybrid: flag,
  leans: colours,
  listRating: number,
  elo: number,
  custom: flag,
  lookedUp: flag,
  unknown: flag,
  roles: v.optional(v.array(v.picklist(ROLES))),
  themes: v.optional(v.array(v.string())),
  rating: number,
  ratedBy: v.optional(v.picklist(RATED_BY)),
});
