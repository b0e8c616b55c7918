import * as v from "valibot";
import { natural, seatSchema } from "../engine/schemas.ts";
import { BEST_OF, type DraftSummary, LONGEST_NAME } from "../protocol/draft.ts";
import type { LogRecord, NoteRecord, StoredDeal } from "./database.ts";

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/));
const time = v.pipe(natural, v.maxValue(8.64e15));
const outcomes = v.array(natural);

/** A summary of version 1 lacks the keys that have a default. */
export const summarySchema: v.GenericSchema<unknown, DraftSummary> = v.object({
  id,
  formatVersion: v.optional(natural, 1),
  format: v.string(),
  players: v.array(
    v.object({ name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)), bot: v.nullable(v.string()) }),
  ),
  cardsName: v.string(),
  follows: v.optional(id),
  match: v.optional(
    v.object({
      id,
      seats: v.tuple([seatSchema, seatSchema]),
      bestOf: v.picklist(BEST_OF),
      game: natural,
      isShared: v.optional(v.boolean()),
    }),
  ),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  decks: v.optional(v.array(v.array(v.string()))),
  createdAt: time,
  updatedAt: time,
  sequence: natural,
  toAct: v.nullable(seatSchema),
  progress: v.number(),
  result: v.optional(
    v.nullable(v.object({ winners: v.array(seatSchema), scores: v.array(v.number()) })),
    null,
  ),
  undos: v.optional(natural, 0),
  hints: v.optional(natural, 0),
  preparing: v.array(seatSchema),
});

/** A format's own schemas check the options and cards. */
const dealSchema: v.GenericSchema<unknown, StoredDeal> = v.object({
  draft: id,
  formatVersion: natural,
  rulesVersion: natural,
  setup: v.object({
    players: natural,
    options: v.unknown(),
    cards: v.optional(v.custom<unknown[]>(Array.isArray)),
  }),
  cardsId: v.optional(v.string()),
  chance: outcomes,
});

const entry = { draft: id, sequence: natural, seat: seatSchema, revealed: v.boolean() };
const value = v.union([v.string(), v.number()]);
const move = v.objectWithRest(
  { kind: v.string() },
  v.union([value, v.array(value), v.array(v.array(value))]),
);
const logSchema: v.GenericSchema<unknown, LogRecord> = v.union([
  v.object({ ...entry, move, chance: outcomes }),
  v.object({ ...entry, backTo: natural }),
]);

const noteSchema: v.GenericSchema<unknown, NoteRecord> = v.object({
  draft: id,
  owner: v.union([seatSchema, v.literal("table")]),
  note: v.unknown(),
  savedAt: time,
});

/** A draft in a backup file. */
export const backedUpDraftSchema = v.object({
  summary: summarySchema,
  deal: dealSchema,
  log: v.array(logSchema),
  notes: v.array(noteSchema),
});
