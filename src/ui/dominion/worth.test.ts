import { expect, test } from "vitest";
import kingdom from "../../dominion/cards/kingdom.json" with { type: "json" };
import { BASIC_FACES } from "../../dominion/play/public.ts";
import { worthOf } from "./worth.ts";

test.each([
  ["Copper", "1", undefined],
  ["Platinum", "5", undefined],
  ["Colony", undefined, "10"],
  ["Curse", undefined, "−1"],
  ["Farm", "2", "2"],
  ["Nobles", undefined, "2"],
  ["Gardens", undefined, "?"],
  ["Fool's Gold", "?", undefined],
  ["War Chest", undefined, undefined],
  ["Monument", undefined, undefined],
])("%s shows coins of %s and points of %s", (name, coins, points) => {
  const pile = [...BASIC_FACES, ...kingdom].find((other) => other.name === name);
  expect(worthOf(pile)).toEqual({ coins, points });
});
