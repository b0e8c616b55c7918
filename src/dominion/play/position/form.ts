/** How a position and its script are written down. */
import * as v from "valibot";
import { readWith, shortList, stepAmong } from "../../../engine/position.ts";
import { wholeNumber } from "../../../engine/schemas.ts";

const names = shortList(v.string());
const answer = v.union([v.string(), v.number(), names, shortList(v.number())]);

const seat = v.strictObject({
  hand: v.optional(names, []),
  discard: v.optional(names, []),
  deck: v.optional(names, []),
  answers: v.optional(shortList(answer), []),
});

const step = stepAmong({
  play: v.strictObject({ play: v.string() }),
  buy: v.strictObject({ buy: v.string() }),
  end: v.strictObject({ end: v.literal(true) }),
});

const SEATS = "There must be a list of two to four seats.";

const position = v.object({
  kingdom: v.optional(names, []),
  /** How many cards are left in the piles that are not full. */
  piles: v.optional(v.record(v.string(), wholeNumber("A pile's size", { least: 0, most: 99 })), {}),
  seats: v.pipe(v.array(seat, SEATS), v.minLength(1, SEATS), v.maxLength(4, SEATS)),
  script: v.optional(shortList(step), []),
});

export type Position = v.InferOutput<typeof position>;
export type WrittenAnswer = v.InferOutput<typeof answer>;
export type ScriptStep = v.InferOutput<typeof step>;

export function readPosition(written: unknown): Position {
  return readWith(position, written);
}
