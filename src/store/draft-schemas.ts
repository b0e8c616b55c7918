import * as v from "valibot";
import { natural, seatSchema } from "../engine/schemas.ts";
import { type DraftSummary, LONGEST_NAME } from "../protocol/draft.ts";
import type { DealRecord, LogRecord, NoteRecord } from "./database.ts";
import type { WholeDraft } from "./drafts.ts";

const id = v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/));
const time = v.pipe(natural, v.maxValue(8.64e15));
const outcomes = v.array(natural);

export const summarySchema: v.GenericSchema<unknown, DraftSummary> = v.object({
  id,
  format: v.string(),
  players: v.array(
    v.object({ name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)), bot: v.nullable(v.string()) }),
  ),
  cardsName: v.string(),
  follows: v.optional(id),
  createdAt: time,
  updatedAt: time,
  sequence: natural,
  toAct: v.nullable(seatSchema),
  progress: v.number(),
  preparing: v.array(seatSchema),
});

/** A format's own schemas check the options and cards. */
const dealSchema: v.GenericSchema<unknown, DealRecord> = v.looseObject({
  draft: id,
  formatVersion: natural,
  rulesVersion: natural,
  setup: v.object({ players: natural, options: v.unknown(), cards: v.array(v.unknown()) }),
  chance: outcomes,
});

const entry = { draft: id, sequence: natural, seat: seatSchema, revealed: v.boolean() };
const move = v.objectWithRest({ kind: v.string() }, v.union([v.string(), v.number()]));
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

export const wholeDraftSchema: v.GenericSchema<unknown, WholeDraft> = v.object({
  summary: summarySchema,
  deal: dealSchema,
  log: v.array(logSchema),
  notes: v.array(noteSchema),
});
