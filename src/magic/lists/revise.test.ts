import { expect, it } from "vitest";
import { revised } from "./revise.ts";

const fresh = (card) => ({ ...card, text: "new" });
const texts = (before, after) => revised(before, after, fresh).map((card) => card.text);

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
