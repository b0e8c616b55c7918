import { describe, expect, it } from "vitest";
import { range } from "./arrays.ts";
import { drawAtRandom, recordChance, seededChance, withRecordedChance } from "./chance.ts";

describe("chance", () => {
  it("deals each order of three cards about equally often, even from neighbouring seeds", () => {
    const tally = new Map();
    for (const seed of range(6000)) {
      const order = drawAtRandom(["a", "b", "c"], 3, seededChance(seed)).join("");
      tally.set(order, (tally.get(order) ?? 0) + 1);
    }
    const chiSquared = [...tally.values()].reduce((sum, seen) => sum + (seen - 1000) ** 2 / 1000, 0);
    expect(tally.size).toBe(6);
    // The 99.9th percentile for five degrees of freedom.
    expect(chiSquared).toBeLessThan(20.5);
  });

  it("replays a shuffle from its recorded outcomes", () => {
    const chance = recordChance(seededChance(7));
    const shuffle = (source) => drawAtRandom(range(40), 40, source);
    const first = shuffle(chance);
    expect(withRecordedChance(chance.outcomes, shuffle)).toEqual(first);
  });

  it.each([[[]], [[6]], [[-1]], [[0.5]], [[1, 1]]])(
    "refuses the record %j for one roll of a die",
    (outcomes) => {
      expect(() => withRecordedChance(outcomes, (chance) => chance.below(6))).toThrow(RangeError);
    },
  );
});
