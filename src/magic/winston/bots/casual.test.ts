import { expect, it } from "vitest";
import { casual } from "./casual.ts";

const card = (colour, rating) => ({
  name: "Card",
  type: "Creature",
  cost: `{1}{${colour}}`,
  colours: [colour],
  rating,
});
const many = (amount, colour) => Array(amount).fill(card(colour, 2.8));

function decide({ piles, sizes = piles.map((pile) => Math.max(1, pile.length)), pool = [] }) {
  const table = { dealt: 90, stack: 20, piles: sizes, pools: [pool.length, pool.length], facing: 0 };
  const knowledge = { seat: 0, table, memory: { piles, pools: [pool, []] } };
  return casual.choose(knowledge, [{ kind: "take" }, { kind: "pass" }]).kind;
}

it("takes a strong card and passes a weak one", () => {
  expect(decide({ piles: [[card("R", 4.5)], [], []] })).toBe("take");
  expect(decide({ piles: [[card("R", 1.5)], [], []] })).toBe("pass");
});

it("keeps to its colours once it has some", () => {
  const pool = [...many(12, "W"), ...many(10, "U"), ...many(5, "B"), ...many(1, "G")];
  expect(decide({ pool, piles: [[card("W", 3.2)], [], []] })).toBe("take");
  expect(decide({ pool, piles: [[card("R", 3.2)], [], []] })).toBe("pass");
});

it("passes a good card for a big pile further on, unless it remembers that pile as weak", () => {
  const sizes = [1, 4, 1];
  expect(decide({ sizes, piles: [[card("R", 3.5)], [], []] })).toBe("pass");
  expect(decide({ sizes, piles: [[card("R", 3.5)], Array(3).fill(card("G", 1)), []] })).toBe("take");
});
