/** How a position and its script are written down. */
import * as v from "valibot";
import { recordOf, wholeNumber } from "../../../engine/schemas.ts";
import { STEPS } from "../core/state.ts";

/** A position that is malformed, or a step that is not legal. */
export class PositionError extends Error {}

export function refuse(reason: string): never {
  throw new PositionError(reason);
}

const MOST = 999;
const listOf = <Written, Read>(item: v.GenericSchema<Written, Read>): v.GenericSchema<Written[], Read[]> =>
  v.pipe(v.array(item), v.maxLength(MOST, `A list holds at most ${MOST} entries.`));
const name = v.string();
const names = listOf(name);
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

const answer = v.union([name, v.number(), names, listOf(amount)]);

const player = v.strictObject({
  life: v.optional(wholeNumber("Life", { least: -MOST, most: 1_000_000 }), 20),
  hand: v.optional(names, []),
  battlefield: v.optional(listOf(permanent), []),
  graveyard: v.optional(names, []),
  library: v.optional(names, []),
  answers: v.optional(listOf(answer), []),
});

const choices = {
  seat: v.optional(seat),
  targets: v.optional(names),
  with: v.nullish(name),
  x: v.optional(amount),
  /** The damage for each target, where it is divided. */
  split: v.optional(listOf(amount)),
};
const moment = v.picklist(["next turn", ...STEPS.slice(STEPS.indexOf("upkeep"), STEPS.indexOf("cleanup"))]);

/** By the key that tells each kind of step. */
const STEP_SCHEMAS = {
  play: v.strictObject({ play: name, seat: choices.seat }),
  cast: v.strictObject({ cast: name, mode: v.optional(place), ...choices }),
  activate: v.strictObject({ activate: name, ability: v.optional(place), ...choices }),
  resolve: v.strictObject({ resolve: v.union([v.literal("all"), amount]) }),
  attack: v.strictObject({
    attack: listOf(v.union([name, v.strictTuple([name, name])])),
    seat: choices.seat,
  }),
  block: v.strictObject({ block: listOf(v.strictTuple([name, name])), seat: choices.seat }),
  bot: v.strictObject({ bot: name, seats: v.optional(listOf(seat)), until: v.optional(moment) }),
  until: v.strictObject({ until: moment }),
};

const NO_STEP = v.never(`A step needs one of these keys: ${Object.keys(STEP_SCHEMAS).join(", ")}.`);
const step = v.lazy(
  (given) => Object.entries(STEP_SCHEMAS).find(([key]) => key in Object(given))?.[1] ?? NO_STEP,
);

const position = v.object({
  seats: v.strictTuple([player, v.optional(player, {})], "There must be a list of two seats."),
  script: v.optional(listOf(step), []),
});

export type WrittenPosition = v.InferInput<typeof position>;
export type Position = v.InferOutput<typeof position>;
export type Permanent = v.InferOutput<typeof permanent>;
export type Answer = v.InferOutput<typeof answer>;
export type ScriptStep = v.InferOutput<typeof step>;
export type Moment = v.InferOutput<typeof moment>;

export function readPosition(written: unknown): Position {
  const parsed = v.safeParse(position, written, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue) ?? "the position";
  const isKey = issue.path?.at(-1)?.origin === "key";
  if (isKey) refuse(issue.expected === "never" ? `${path} is not a known key.` : `${path} is missing.`);
  refuse(`${path}: ${issue.message}`);
}
