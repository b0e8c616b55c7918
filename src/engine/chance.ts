import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { at } from "./lists.ts";

/** A game's only source of luck. */
export interface Chance {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

export function seededChance(seed: number): Chance {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds give neighbouring first numbers until the generator has jumped.
  generator.jump();
  return { below: (bound) => uniformInt(generator, 0, bound - 1) };
}

export interface Recorder extends Chance {
  readonly outcomes: number[];
}

/** Notes each outcome for the log, so that replay never depends on the generator. */
export function recordChance(source: Chance): Recorder {
  const outcomes: number[] = [];
  return {
    outcomes,
    below(bound: number): number {
      const outcome = source.below(bound);
      outcomes.push(outcome);
      return outcome;
    },
  };
}

/** Runs `step` on recorded outcomes, and throws unless it uses exactly those. */
export function withRecordedChance<T>(outcomes: readonly number[], step: (chance: Chance) => T): T {
  let used = 0;
  const result = step({
    below(bound: number): number {
      const outcome = at(outcomes, used++);
      if (!Number.isInteger(outcome) || outcome < 0 || outcome >= bound) {
        throw new RangeError(`Recorded outcome ${outcome} is not below ${bound}`);
      }
      return outcome;
    },
  });
  if (used < outcomes.length) throw new RangeError("Recorded outcomes were left over");
  return result;
}

/**
 * Draws `amount` items in random order. Saves hold the outcomes that this asks for,
 * so the way it asks is part of every game's rules version.
 */
export function drawAtRandom<T>(items: readonly T[], amount: number, chance: Chance): T[] {
  const rest = [...items];
  for (let drawn = 0; drawn < amount; drawn++) {
    const pick = drawn + chance.below(rest.length - drawn);
    [rest[drawn], rest[pick]] = [at(rest, pick), at(rest, drawn)];
  }
  return rest.slice(0, amount);
}
