import { expect, it } from "vitest";
import { range } from "../../engine/arrays.ts";
import { seededChance } from "../../engine/chance.ts";
import { RARITIES } from "../cards/card.ts";
import { dealCards, refuseDeal } from "../deal.ts";
import { openPack } from "./packs.ts";
import { boosterSet } from "./set.ts";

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

const deal = (boosters, amount, seed = 1) =>
  dealCards(
    [...new Set(boosters)].flatMap((set) => set.cards),
    { boosters },
    amount,
    seededChance(seed),
  );

it("deals a pack of each set in turn, from a print run that says nothing of the packs", () => {
  const { cards, dealt } = deal([lorwyn, eldraine, lorwyn], 90);
  const opened = dealt.map((id) => cards[id]);
  expect(new Set(dealt).size).toBe(90);
  expect(rarities(opened.filter((card) => card.set === "lrw"))).toEqual([44, 12, 4, 0]);
  const other = deal([lorwyn, eldraine, lorwyn], 90, 2);
  expect(other.cards).toEqual(cards);
  expect(other.dealt).not.toEqual(dealt);
});

it.each([15, 16, 40])("never runs out of a set of %i cards", (size) => {
  expect(new Set(deal([setOf("few", "2020-01-01", [0, 5, size - 5])], 480).dealt).size).toBe(480);
});

it("fills the packs of a set with no commons, and refuses one smaller than a pack", () => {
  expect(openPack(setOf("mat", "2023-05-12", [0, 15, 25, 10]), seededChance(1))).toHaveLength(15);
  const tiny = setOf("tiny", "2020-01-01", [9]);
  expect(refuseDeal({ players: 2, options: { boosters: [tiny] }, cards: tiny.cards }, 90).message).toMatch(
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
