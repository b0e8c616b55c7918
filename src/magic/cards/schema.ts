import * as v from "valibot";
import { type Card, COLOURS, RATED_BY, ROLES } from "./card.ts";

const text = v.optional(v.string());
const number = v.optional(v.pipe(v.number(), v.finite()));
const address = v.optional(v.pipe(v.string(), v.startsWith("https://")));
const colours = v.optional(v.array(v.picklist(COLOURS)));

export const cardSchema: v.GenericSchema<unknown, Card> = v.object({
  name: v.pipe(v.string(), v.nonEmpty()),
  cost: text,
  manaValue: number,
  colours,
  hybrid: v.optional(v.boolean()),
  type: text,
  stats: text,
  text,
  produces: colours,
  leans: colours,
  roles: v.optional(v.array(v.picklist(ROLES))),
  themes: v.optional(v.array(v.string())),
  rating: number,
  ratedBy: v.optional(v.picklist(RATED_BY)),
  listRating: number,
  elo: number,
  rarity: text,
  set: text,
  collectorNumber: text,
  scryfallId: text,
  layout: text,
  picture: address,
  backPicture: address,
  custom: v.optional(v.boolean()),
  lookedUp: v.optional(v.boolean()),
  unknown: v.optional(v.boolean()),
});
