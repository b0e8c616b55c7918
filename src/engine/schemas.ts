import * as v from "valibot";
import type { Refusal } from "../protocol/result.ts";
import type { Seat } from "./game.ts";

export function wholeNumber(
  what: string,
  { least, most }: { least: number; most: number },
): v.GenericSchema<number> {
  const message = `${what} must be a whole number from ${least} to ${most}.`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

export const seatSchema = wholeNumber("A seat", { least: 0, most: 3 });

export function absentStarter(firstSeat: Seat | null, players: number): Refusal | null {
  return (firstSeat ?? 0) < players
    ? null
    : { code: "bad-request", message: "The starting player is not at the table." };
}

export const whole = v.pipe(v.number(), v.integer());
export const natural = v.pipe(whole, v.minValue(0));

/** For keys that users choose. Valibot's `record` drops "constructor", "prototype" and "__proto__". */
export function recordOf<T>(value: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, Record<string, T>> {
  return v.pipe(
    v.custom<object>((input) => typeof input === "object" && input !== null),
    v.transform((record) => Object.entries(record)),
    v.array(v.tuple([v.string(), value])),
    v.transform((entries) => Object.fromEntries(entries)),
  );
}
