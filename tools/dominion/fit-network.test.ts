import { expect, it } from "vitest";
import { kingdom } from "../../src/dominion/cards/kingdom.ts";
import { range } from "../../src/engine/arrays.ts";
import { drawAtRandom, QuickChance } from "../../src/engine/chance.ts";
import { fitNetwork, networkForecast } from "./fit-network.ts";
import { explained, WHOLE_HAND } from "./matches.ts";

const named = (name) => kingdom.find((pile) => pile.name === name);
const [pirate, witch, bank] = ["Pirate", "Witch", "Bank"].map(named);
const singles = [
  pirate,
  witch,
  ...kingdom.filter(({ set, types }) => set === "Base" && types[0] === "Action"),
];

/** Pirate wins where Bank is shared, and Witch where it is not. */
function madeUpMatch(chance) {
  const shared = chance.below(2) === 0 ? [bank] : [];
  const hands = range(2).map(() => [...shared, ...drawAtRandom(singles, WHOLE_HAND / 2, chance)]);
  const [first, second] = hands.map((hand) => Number(hand.includes(shared.length > 0 ? pirate : witch)));
  return { hands, styles: ["money", "money"], result: 0.5 + 0.4 * (first - second) };
}

it("learns a worth that turns on a shared pile, which no sum of cards could", () => {
  const chance = new QuickChance(3);
  const [matches, heldOut] = [6000, 500].map((amount) => range(amount).map(() => madeUpMatch(chance)));
  // A worth for each card alone explains about half.
  expect(explained(networkForecast(fitNetwork(matches)), heldOut)).toBeGreaterThan(0.8);
});
