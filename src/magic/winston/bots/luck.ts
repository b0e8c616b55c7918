import type { Chance } from "../../../engine/chance.ts";

/** Marsaglia's xorshift. A search draws too many numbers to ask the game's generator for each. */
export class Luck {
  private state: number;

  constructor(chance: Chance) {
    this.state = 1 + chance.below(2 ** 30 - 1);
  }

  /** From 0 up to, but not including, 1. */
  share(): number {
    let bits = this.state;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    this.state = bits;
    return (bits >>> 0) / 2 ** 32;
  }

  below(bound: number): number {
    return Math.floor(this.share() * bound);
  }
}
