/** What the written positions of every game share. */
import * as v from "valibot";

/** A position that is malformed, or a step that is not legal. */
export class PositionError extends Error {}

export class IllegalStep extends PositionError {}

export function refuse(reason: string): never {
  throw new PositionError(reason);
}

export const MOST_IN_LIST = 999;

export function shortList<Written, Read>(
  item: v.GenericSchema<Written, Read>,
): v.GenericSchema<Written[], Read[]> {
  return v.pipe(v.array(item), v.maxLength(MOST_IN_LIST, `A list holds at most ${MOST_IN_LIST} entries.`));
}

/** A step of a script, read by the schema whose key it has. */
export function stepAmong<Schema extends v.GenericSchema>(
  schemas: Readonly<Record<string, Schema>>,
): v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>> {
  const none = v.never(`A step needs one of these keys: ${Object.keys(schemas).join(", ")}.`);
  return v.lazy((given) => Object.entries(schemas).find(([key]) => key in Object(given))?.[1] ?? none);
}

export function readWith<Read>(schema: v.GenericSchema<unknown, Read>, written: unknown): Read {
  const parsed = v.safeParse(schema, written, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue) ?? "the position";
  const isKey = issue.path?.at(-1)?.origin === "key";
  if (isKey) refuse(issue.expected === "never" ? `${path} is not a known key.` : `${path} is missing.`);
  refuse(`${path}: ${issue.message}`);
}

/** Plays steps until the game is over. A refusal becomes an `IllegalStep` that gives the step's number. */
export function playScript<Step>(
  script: readonly Step[],
  isOver: () => boolean,
  play: (step: Step) => void,
): void {
  for (const [place, step] of script.entries()) {
    if (isOver()) return;
    try {
      play(step);
    } catch (error) {
      throw error instanceof PositionError ? new IllegalStep(`step ${place + 1}: ${error.message}`) : error;
    }
  }
}
