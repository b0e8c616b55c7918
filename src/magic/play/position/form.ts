/** How a position and its script are written down. */
import * as v from "valibot";
import { MOST_IN_LIST as MOST, readWith, shortList, stepAmong } from "../../../engine/position.ts";
import { recordOf, wholeNumber } from "../../../engine/schemas.ts";
import { STEPS } from "../core/state.ts";

const name = v.string();
const names = shortList(name);
const seat = wholeNumber("A seat", { least: 0, most: 1 });
const amount = wholeNumber("An amount", { least: 0, most: MOST });
const place = wholeNumber("A number", { least: 1, most: MOST });

const permanent = v.pipe(
  v.union([v.string(), v.looseObject({})]),
  v.transform((given) => (typeof given === "string" ? { name: given } : given)),
  v.strictObject({
    name,
    tapped: v.optional(v.boolean(), false),
    counters: v.optional(recordOf(amount), {}),
    attachedTo: v.nullish(name),
    /** The colour or option that was chosen as it entered. */
    chosen: v.optional(name),
  }),
);

const answer = v.union([name, v.number(), names, shortList(amount)]);

const player = v.strictObject({
  life: v.optional(wholeNumber("Life", { least: -MOST, most: 1_000_000 }), 20),
  hand: v.optional(names, []),
  battlefield: v.optional(shortList(permanent), []),
  graveyard: v.optional(names, []),
  library: v.optional(names, []),
  answers: v.optional(shortList(answer), []),
});

const choices = {
  seat: v.optional(seat),
  targets: v.optional(names),
  with: v.nullish(name),
  x: v.optional(amount),
  /** The damage for each target, where it is divided. */
  split: v.optional(shortList(amount)),
};
const moment = v.picklist(["next turn", ...STEPS.slice(STEPS.indexOf("upkeep"), STEPS.indexOf("cleanup"))]);

/** By the key that tells each kind of step. */
const STEP_SCHEMAS = {
  play: v.strictObject({ play: name, seat: choices.seat }),
  cast: v.strictObject({ cast: name, mode: v.optional(place), ...choices }),
  activate: v.strictObject({ activate: name, ability: v.optional(place), ...choices }),
  resolve: v.strictObject({ resolve: v.union([v.literal("all"), amount]) }),
  attack: v.strictObject({
    attack: shortList(v.union([name, v.strictTuple([name, name])])),
    seat: choices.seat,
  }),
  block: v.strictObject({ block: shortList(v.strictTuple([name, name])), seat: choices.seat }),
  bot: v.strictObject({ bot: name, seats: v.optional(shortList(seat)), until: v.optional(moment) }),
  until: v.strictObject({ until: moment }),
};

const step = stepAmong(STEP_SCHEMAS);

const position = v.object({
  seats: v.strictTuple([player, v.optional(player, {})], "There must be a list of two seats."),
  script: v.optional(shortList(step), []),
});

export type WrittenPosition = v.InferInput<typeof position>;
export type Position = v.InferOutput<typeof position>;
export type Permanent = v.InferOutput<typeof permanent>;
export type Answer = v.InferOutput<typeof answer>;
export type ScriptStep = v.InferOutput<typeof step>;
export type Moment = v.InferOutput<typeof moment>;

export function readPosition(written: unknown): Position {
  return readWith(position, written);
}
