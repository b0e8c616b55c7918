import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { at } from "./arrays.ts";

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

/** Gives recorded outcomes again. It throws a `RangeError` at one that is missing or does not fit. */
export function recordedChance(outcomes: readonly number[]): Chance & { readonly isSpent: () => boolean } {
  let used = 0;
  return {
    isSpent: () => used === outcomes.length,
    below(bound: number): number {
      const outcome = at(outcomes, used++);
      if (!Number.isInteger(outcome) || outcome < 0 || outcome >= bound) {
        throw new RangeError(`Recorded outcome ${outcome} is not below ${bound}`);
      }
      return outcome;
    },
  };
}

/** Runs `step` on recorded outcomes, and throws unless it uses exactly those. */
export function withRecordedChance<T>(outcomes: readonly number[], step: (chance: Chance) => T): T {
  const chance = recordedChance(outcomes);
  const result = step(chance);
  if (!chance.isSpent()) throw new RangeError("Recorded outcomes were left over");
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

export function oneOf<T>(items: readonly T[], chance: Chance): T {
  return at(items, chance.below(items.length));
}

/** A counter through MurmurHash3's finaliser: cheap enough for a search's many draws, and to restart for each game. */
export class QuickChance implements Chance {
  private readonly counter = new Int32Array(1);

  constructor(seed: number) {
    this.restart(seed);
  }

  restart(seed: number): this {
    this.counter[0] = mix(seed);
    return this;
  }

  /** From 0 up to, but not including, 1. */
  share(): number {
    const next = ((this.counter[0] as number) + 0x9e3779b9) | 0;
    this.counter[0] = next;
    return (mix(next) >>> 1) * 2 ** -31;
  }

  below(bound: number): number {
    return (this.share() * bound) | 0;
  }
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
