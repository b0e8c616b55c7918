import { expect, it } from "vitest";
import { seededChance } from "../../engine/chance.ts";
import { range } from "../../engine/lists.ts";
import { openBoosters, openPack } from "./packs.ts";
import { boosterSet, RARITIES } from "./set.ts";

const printings = (set, sizes) =>
  RARITIES.flatMap((rarity, index) =>
    range(sizes[index] ?? 0).map((n) => ({ name: `${rarity} ${n}`, rarity, set })),
  ).map((card, index) => ({ ...card, collector_number: String(index + 1) }));
const setOf = (code, released, sizes) => boosterSet({ code, name: code, released }, printings(code, sizes));
const rarities = (cards) => RARITIES.map((rarity) => cards.filter((card) => card.rarity === rarity).length);
const averagePack = (set) => {
  const chance = seededChance(1);
  return rarities(range(2000).flatMap(() => openPack(set, chance))).map((total) => total / 2000);
};

const lorwyn = setOf("lrw", "2007-10-12", [121, 80, 80]);
const eldraine = setOf("eld", "2019-10-04", [101, 80, 53, 15]);

it("opens Lorwyn as 11 commons, 3 uncommons and a rare, all different", () => {
  for (const seed of range(50)) {
    const pack = openPack(lorwyn, seededChance(seed));
    expect([rarities(pack), new Set(pack).size]).toEqual([[11, 3, 1, 0], 15]);
  }
});

it.each([
  ["a mythic in one draft booster in eight", eldraine, [11, 3, 0.875, 0.125]],
  ["two wildcards in a Play Booster", setOf("fdn", "2024-11-15", [80, 100, 60, 20]), [9.8, 3.91, 1.11, 0.18]],
  ["no rare slot in Fallen Empires", setOf("fem", "1994-11-01", [35, 31, 36]), [13, 1.44, 0.56, 0]],
])("has %s", (_, set, expected) => {
  expect(averagePack(set)).toEqual(expected.map((average) => expect.closeTo(average, 1)));
});

it("gives each player 45 cards, a pack of each set in turn", () => {
  const { value } = openBoosters([lorwyn, eldraine], 2, seededChance(1));
  expect([value.length, value.filter((card) => card.set === "eld").length]).toEqual([90, 30]);
});

it("fills the packs of a set with no commons, and refuses one smaller than a pack", () => {
  expect(openPack(setOf("mat", "2023-05-12", [0, 15, 25, 10]), seededChance(1))).toHaveLength(15);
  expect(openBoosters([setOf("tiny", "2020-01-01", [9])], 2, seededChance(1)).error.message).toMatch(
    /9 cards/,
  );
});

it("leaves out basic lands, second printings and cards from outside the packs", () => {
  const main = printings("set", [10, 5, 5]).map((card) => ({ ...card, booster: true }));
  const extras = [
    { ...main[0], name: "Snow-Covered Island", type_line: "Basic Snow Land — Island" },
    { ...main[0], collector_number: "19" },
    { ...main[0], name: "From a starter deck", booster: false },
    { ...main[0], name: "Past the last number", collector_number: "21" },
  ];
  const numbers = (cards) => boosterSet({ printedSize: 20 }, cards).cards.map((card) => card.collectorNumber);
  expect(numbers([...extras, ...main])).toEqual(main.map((card) => card.collector_number));
  expect(numbers(main.map((card) => ({ ...card, booster: card.rarity !== "rare" })))).toHaveLength(20);
});
