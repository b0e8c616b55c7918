import { expect, it } from "vitest";
import { standardPool } from "../cards/kingdom.ts";
import { FIVE_TWO, ownPile } from "../cards/pile.ts";
import { gainOf, leadOf } from "./evaluation.ts";

const card = (coins, tier, ...roles) => ({
  ...ownPile(`${coins}${roles}`, { coins }, "Action"),
  tier,
  roles,
});
const gain = (added, hand, unit) => gainOf([added], 0, [hand], unit);

it("wants what a hand lacks more than what it has", () => {
  for (const role of ["trasher", "draw", "village", "buy"]) {
    expect(gain(card(4, 5, role), [card(4, 6)])).toBeGreaterThan(gain(card(4, 5, role), [card(4, 6, role)]));
  }
});

it("wants a spread of costs", () => {
  const fives = [card(5, 7), card(5, 6)];
  expect(gain(card(3, 5), fives)).toBeGreaterThan(gain(card(5, 5), fives));
});

it("wants a village once its single copies are all terminal", () => {
  const terminals = Array(4).fill(card(4, 6, "terminal"));
  expect(gain(card(3, 4, "village"), terminals, "copies")).toBeGreaterThan(
    gain(card(3, 6, "terminal"), terminals, "copies"),
  );
});

it("values the 5/2 card only with strong cards at those costs", () => {
  expect(gain(FIVE_TWO, [card(5, 9), card(2, 9)])).toBeGreaterThan(0);
  expect(gain(FIVE_TWO, [card(4, 9), card(3, 9)])).toBeLessThan(0);
});

it.each(["piles", "copies"])(
  "adds a base card's gain to the lead of its %s, and takes it from the opponent's",
  (unit) => {
    const [added, ...rest] = ["Smithy", "Village", "Smithy", "Witch", "Moat"].map((name) =>
      standardPool.find((pile) => pile.name === name),
    );
    const before = [rest.slice(0, 2), rest.slice(2)];
    const after = [[...before[0], added], before[1]];
    expect(leadOf(0, after, unit) - leadOf(0, before, unit)).toBeCloseTo(gainOf([added], 0, before, unit));
    expect(leadOf(1, after, unit)).toBeCloseTo(-leadOf(0, after, unit));
  },
);
