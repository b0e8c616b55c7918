import { describe, expect, it } from "vitest";
import { kingdom } from "../cards/kingdom.ts";
import { FIVE_TWO, ownPile } from "../cards/pile.ts";
import { isShared } from "../grid/public.ts";
import { PLAYABLE_SETS } from "../play/public.ts";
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

describe("in a grid", () => {
  const sharedIn = (...sets) =>
    kingdom.filter((pile) => isShared(pile) && sets.includes(pile.set) && pile.editions.includes(2));
  const gainBeside = (shared, ...added) => gainOf(added, 0, [shared, shared], "copies");
  const [base, all] = [sharedIn("Base"), sharedIn(...PLAYABLE_SETS)];

  it("wants draw before a village where many Treasures are shared, and a village first in the base set", () => {
    const edge = (shared) => gainBeside(shared, ...piles("Smithy")) - gainBeside(shared, ...piles("Village"));
    expect([all, base].map((shared) => Math.sign(edge(shared)))).toEqual([1, -1]);
  });

  it("wants a curser less where a rival's Gardens would count the Curses", () => {
    expect(gainBeside(piles("Gardens"), ...piles("Witch"))).toBeLessThan(gainBeside([], ...piles("Witch")));
  });

  it("rates a card that cannot be played here by its tier and roles, whatever its name", () => {
    const worth = (tier, ...roles) => gainBeside(base, { ...card(5, tier, ...roles), name: "constructor" });
    expect(worth(8, "draw")).toBeGreaterThan(worth(2, "draw"));
    expect(worth(8, "junker", "attack", "terminal")).toBeGreaterThan(worth(8, "buy", "terminal"));
  });
});

it.each(["piles", "copies"])("gives one seat's lead in %s as the other's deficit", (unit) => {
  const hands = [piles("Smithy", "Moat"), piles("Witch", "Village")];
  expect(leadOf(1, hands, unit)).toBeGreaterThan(0);
  expect(leadOf(1, hands, unit)).toBeCloseTo(-leadOf(0, hands, unit));
});
