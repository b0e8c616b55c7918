import { expect, it } from "vitest";
import { kingdom } from "../cards/kingdom.ts";
import { FIVE_TWO, ownPile } from "../cards/pile.ts";
import { gainOf, leadOf, stylesOf } from "./evaluation.ts";

const card = (coins, tier, ...roles) => ({
  ...ownPile(`${coins}${roles}`, { coins }, "Action"),
  tier,
  roles,
});
const piles = (...names) => names.map((name) => kingdom.find((pile) => pile.name === name));
const gain = (added, hand, unit) => gainOf([added], 0, [hand, piles("Militia", "Market")], unit);

it("wants a village more beside cards that draw than beside cards that need no Action", () => {
  const [village] = piles("Worker's Village");
  expect(gain(village, piles("Wharf", "Torturer", "Chapel"))).toBeGreaterThan(
    gain(village, piles("Hoard", "Sentry", "Treasury")),
  );
});

it("wants a second curser less than a first", () => {
  const [witch] = piles("Witch");
  expect(gain(witch, piles("Moat", "Smithy"))).toBeGreaterThan(
    1.3 * gain(witch, piles("Moat", "Mountebank")),
  );
});

it("rates a card that cannot be played here by what it does, and not only by its tier", () => {
  const hand = piles("Smithy", "Merchant");
  expect(gain(card(5, 8, "junker", "attack", "terminal"), hand)).toBeGreaterThan(
    gain(card(5, 8, "buy", "terminal"), hand),
  );
  expect(gain(card(5, 8, "draw"), hand)).toBeGreaterThan(gain(card(5, 2, "draw"), hand));
});

it("takes the 5/2 card for less than a strong pile", () => {
  expect(gain(FIVE_TWO, piles("Smithy"))).toBeLessThan(gain(piles("Wharf")[0], piles("Smithy")));
});

it("weighs a rush only for a hand with a Victory card that grows", () => {
  const mayRush = (name) => stylesOf(piles("Workshop", name)).includes("rush");
  expect(["Gardens", "Duke", "Nobles", "Feodum"].map(mayRush)).toEqual([true, true, false, false]);
});

it.each(["piles", "copies"])("gives one seat's lead in %s as the other's deficit", (unit) => {
  const hands = [piles("Smithy", "Village"), piles("Witch", "Moat")];
  expect(leadOf(1, hands, unit)).toBeGreaterThan(0);
  expect(leadOf(1, hands, unit)).toBeCloseTo(-leadOf(0, hands, unit));
});
