import { expect, it } from "vitest";
import { isSameList, revised } from "./revise.ts";

const texts = (before, after) => revised(before, after).map((card) => card.text ?? "new");

it("gives each card its own printing's details, and uses every namesake before any twice", () => {
  const before = [
    { name: "Opt", set: "dom", text: "a" },
    { name: "Opt", set: "xln", text: "b" },
    { name: "Opt", text: "c" },
  ];
  const after = [{ name: "opt", set: "dom" }, { name: "Opt" }, { name: "Opt" }, { name: "Opt" }];
  expect(texts(before, [...after, { name: "Opt", set: "m21" }])).toEqual(["a", "b", "c", "a", "new"]);
});

it("looks at each old printing a few times, however many share its name", () => {
  let looks = 0;
  const printings = Array.from({ length: 500 }, (_, n) => ({ name: "Island", collectorNumber: `${n}` }));
  const watched = printings.map(({ name, collectorNumber }) => ({
    name,
    text: collectorNumber,
    get collectorNumber() {
      looks++;
      return collectorNumber;
    },
  }));
  const after = printings.toReversed();
  expect(texts(watched, after)).toEqual(after.map((card) => card.collectorNumber));
  expect(looks).toBeLessThan(500 * 5);
});

it("forgets that Scryfall did not know a name once its punctuation is mended", () =>
  expect(revised([{ name: "Gaeas Cradle", unknown: true, elo: 1500 }], [{ name: "Gaea's Cradle" }])).toEqual([
    { name: "Gaea's Cradle", elo: 1500 },
  ]));

const FETCHED = { name: "Fire // Ice", text: "Fetched", set: "apc", scryfallId: "a", lookedUp: true };

it.each([
  [{ name: "ice", type: "Instant" }, FETCHED, true],
  [{ name: "Shokc" }, { name: "Shokc", unknown: true }, true],
  [{ name: "Fire" }, { ...FETCHED, picture: "https://cards.scryfall.io/1.jpg" }, true],
  [{ name: "Fire" }, { ...FETCHED, picture: "https://example.org/1.jpg" }, false],
  [{ name: "Fire", listRating: 3 }, { ...FETCHED, listRating: 4 }, false],
  [{ ...FETCHED, scryfallId: "b" }, FETCHED, false],
  [{ name: "Opt" }, FETCHED, false],
  [{ name: "Opt", set: "dom" }, { name: "Opt", set: "xln" }, false],
])("tells fetched details from an owner's changes: %j and %j", (a, b, isSame) =>
  expect([isSameList([a], [b]), isSameList([b], [a])]).toEqual([isSame, isSame]),
);
