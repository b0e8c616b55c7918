import fc from "fast-check";
import { expect, it } from "vitest";
import { frontOf } from "../cards/names.ts";
import { copiesOf, readList } from "../lists/read.ts";
import { cleanName } from "../lists/values.ts";
import { starterCube } from "../starter/starter.ts";
import { EXPORT_FORMATS, writeExport } from "./write.ts";

const TWO_PART = [
  { name: "Fire // Ice", layout: "split" },
  { name: "Claim // Fame", layout: "aftermath" },
  { name: "Bonecrusher Giant // Stomp", type: "Creature — Giant // Instant — Adventure" },
  { name: "Delver of Secrets // Insectile Aberration", layout: "transform" },
];
const write = (main, format, side = []) => writeExport({ name: "R&D <1>", main, side }, format);

it.each([
  ["arena", ["Fire // Ice", "Claim /// Fame", "Bonecrusher Giant", "Delver of Secrets"]],
  ["mtgo", ["Fire/Ice", "Claim/Fame", "Bonecrusher Giant", "Delver of Secrets"]],
  ["cockatrice", ["Fire // Ice", "Claim // Fame", "Bonecrusher Giant // Stomp", "Delver of Secrets"]],
  ["forge", ["Fire // Ice", "Claim // Fame", "Bonecrusher Giant", "Delver of Secrets"]],
])("spells two-part names as %s does", (format, names) => {
  const { text, warnings } = write(TWO_PART, format);
  expect([text.match(/(?<=^1 |number="1" name=")[^"\r\n]+/gm), warnings]).toEqual([names, []]);
});

it("says when it has to guess a spelling", () => {
  expect(write([{ name: "Fire // Ice" }], "mtgo").warnings).toEqual([expect.stringContaining("Fire // Ice")]);
});

it("writes MTGO's sideboard after a bare blank line", () => {
  const opt = { name: "Opt" };
  expect(write([opt, opt], "mtgo", [opt])).toMatchObject({
    text: "2 Opt\r\n\r\n1 Opt\r\n",
    fileName: "R-D-1.txt",
  });
});

it("lets no CSV cell start a formula", () => {
  const { text } = write([{ name: "=HYPERLINK(A1)", text: "+1: Draw.\n@all" }], "csv");
  expect(text).toContain(`"'=HYPERLINK(A1)"`);
  expect(text).not.toMatch(/,"?[=+@-]/);
});

it("keeps a cube's facts through CSV", () => {
  const facts = ({ name, cost, manaValue, colours, type, stats, text }) => [
    name,
    cost || "",
    manaValue,
    colours,
    type,
    stats,
    text || "",
  ];
  expect(copiesOf(readList(write(starterCube, "csv").text).value.main).map(facts)).toEqual(
    starterCube.map(facts),
  );
});

const SCRAPS = [
  "Lands",
  "Sideboard",
  "Name",
  "Total",
  "Æther",
  "x2",
  "4",
  "X",
  "(M21)",
  "[Ramp]",
  "*F*",
  ..." ,;\"'#|=+-&<:",
];
const madeUpName = fc
  .string({ unit: fc.constantFrom(...SCRAPS), minLength: 1, maxLength: 5 })
  .map(cleanName)
  .filter(Boolean);
const anyCard = fc.oneof(
  fc.constantFrom(
    ...TWO_PART,
    { name: '"Ach! Hans, Run!"' },
    { name: "Opt", set: "plst", collectorNumber: "DOM-60" },
  ),
  fc.constantFrom(...starterCube),
  madeUpName.map((name) => ({ name })),
);
// The reader gives one spelling to names that differ only in their marks.
const piles = fc.uniqueArray(fc.tuple(anyCard, fc.integer({ min: 1, max: 70 })), {
  selector: ([card]) => card.name.toLowerCase().replace(/[^a-z\d]/g, ""),
  maxLength: 8,
});
const board = piles.map((some) => some.flatMap(([card, count]) => Array(count).fill(card)));

it.each(Object.keys(EXPORT_FORMATS))("reads back any deck written for %s", (format) => {
  const isExact = format === "text" || format === "csv";
  const seen = (cards) =>
    cards.map((card) => (isExact ? `${card.name} ${card.set} ${card.collectorNumber}` : frontOf(card.name)));
  const readsBack = (main, side) => {
    fc.pre(main.length + side.length > 0);
    const list = readList(write(main, format, side).text).value;
    expect([seen(copiesOf(list.main)), seen(copiesOf(list.side))]).toEqual([seen(main), seen(side)]);
  };
  fc.assert(fc.property(board, board, readsBack), { seed: 1, numRuns: 200 });
});
