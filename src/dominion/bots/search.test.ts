import { expect, it } from "vitest";
import { seededChance } from "../../engine/chance.ts";
import { kingdom } from "../cards/kingdom.ts";
import { bestByRollouts } from "./search.ts";

const piles = (...names) => names.map((name) => kingdom.find((pile) => pile.name === name));
/** The values lean the wrong way, which only games can show. */
const candidates = [
  { choice: "Scout", value: 0.1, hands: [piles("Scout"), piles("Smithy")] },
  { choice: "Witch", value: 0, hands: [piles("Witch"), piles("Smithy")] },
];
const best = (onProgress) => bestByRollouts(candidates, "piles", 0, 0, seededChance(1), onProgress);

it("lets games overrule the values", () => {
  expect(best()).toBe("Witch");
});

it("stops when time is up, and then goes by the values", () => {
  const shares = [];
  const isTimeUp = (share) => shares.push(share) > 20;
  expect([best(isTimeUp), shares.length]).toEqual(["Scout", 21]);
});
