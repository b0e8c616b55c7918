import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { splitRows } from "./cells.ts";
import { linesOf } from "./lines.ts";
import { readList, readListFile } from "./read.ts";

const counts = (entries) => entries.map(({ card, count }) => `${count} ${card.name}`);
const fromBytes = (bytes) => readListFile(new Blob([bytes]));

const CSV = `name,CMC,Type,Color,Color Category,maybeboard,tags
"Isamaru, Hound of Konda",1,"Legendary Creature - Dog",W,White,false,""
"Lórien Revealed",5,Sorcery,U,Blue,false,"cycling;draw"
"Kitchen Finks",3,"Creature - Ouphe",GW,Hybrid,false,""
"Izzet Guildgate",0,"Land - Gate",RU,Lands,false,""
"Shock",1,Instant,R,Red,true,""
`;

describe("a CubeCobra CSV", () => {
  const clean = readList(CSV);

  it("gives type, colour and mana value, and keeps the maybeboard apart", () => {
    expect(clean.value.main.map((entry) => entry.card)).toMatchObject([
      { name: "Isamaru, Hound of Konda", manaValue: 1, type: "Legendary Creature — Dog", colours: ["W"] },
      { name: "Lórien Revealed", manaValue: 5, colours: ["U"] },
      { name: "Kitchen Finks", colours: ["W", "G"], hybrid: true },
      { name: "Izzet Guildgate", colours: [], produces: ["U", "R"] },
    ]);
    expect(counts(clean.value.maybe)).toEqual(["1 Shock"]);
  });

  it.each([
    ["a byte-order mark and CRLF", Buffer.from(`\uFEFF${CSV.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\uFEFF${CSV}`, "utf16le")],
    ["Windows-1252", Buffer.from(CSV, "latin1")],
    ["a title and blank rows", Buffer.from(`My cube\n\n${CSV},,,,,,\n`)],
    ["semicolons", Buffer.from(CSV.replace(/,(?! )/g, ";"))],
    ["a Markdown fence", Buffer.from(`\`\`\`csv\n${CSV}\`\`\``)],
    ["tabs", Buffer.from(CSV.replace(/,(?! )/g, "\t"))],
  ])("reads the same with %s", async (_, bytes) => {
    expect((await fromBytes(bytes)).value).toEqual({ ...clean.value, headings: expect.any(Array) });
  });

  it("lets the board column win, and removes the guard before a plus sign", () => {
    const { value } = readList("name,board,maybeboard\n'+2 Mace,mainboard,false\nIsland,basics,false");
    expect([counts(value.main), counts(value.side)]).toEqual([["1 +2 Mace"], ["1 Island"]]);
  });
});

it("reads plain names, counts and board headings, and names each skipped line", () => {
  const { value } = readList(
    "# mainboard\nMan-o’-War\n2x Shock\nshock\n1996 World Champion\n???\n\n# maybeboard\nOpt",
  );
  expect(counts(value.main)).toEqual(["1 Man-o'-War", "3 Shock", "1 1996 World Champion"]);
  expect(counts(value.maybe)).toEqual(["1 Opt"]);
  expect(value.warnings).toEqual(["Line 6 was skipped, as it has no card's name: ???"]);
});

it.each([
  ["", /empty/],
  ["PK\u0003\u0004\u0000\u0000", /not a text file/],
  ["<!doctype html><p>Sign in", /document, not a card list/],
  ["CMC,Type,Color\n1,Instant,U", /no Name column/],
  ["name,CMC\n", /No card names/],
  ["999 Shock\n".repeat(21), /20,979 cards; the limit is 20,000/],
  ["Opt\n".repeat(1_000_000), /lines or more; the limit is 20,000/],
  [`${"Name,".repeat(100)}\n${"Opt\n".repeat(700)}`, /rows in its columns together; the limit/],
  ["a".repeat(10 * 1024 * 1024 + 1), /limit of 10 MB/],
])("says why file %# cannot be read", async (text, reason) => {
  expect((await fromBytes(text)).error.message).toMatch(reason);
});

it("answers any text without throwing", () => {
  const answered = (text) =>
    typeof readList(`name,CMC\n${text}`).ok === "boolean" && typeof readList(text).ok === "boolean";
  fc.assert(fc.property(fc.string({ unit: "binary" }), answered), { seed: 1 });
});

it("splits any table that Papa Parse writes as it was", () => {
  const cell = fc.string({ unit: fc.constantFrom("a", " ", ",", '"', "b\nc"), maxLength: 6 });
  const table = fc.array(fc.tuple(fc.constant("Opt"), cell, cell), { minLength: 1 });
  const splitsBack = (rows) => {
    const lines = linesOf(Papa.unparse(rows, { newline: "\n" }), Infinity);
    expect(Array.from(splitRows(lines, ",", 3), (row) => row.cells)).toEqual(rows);
  };
  fc.assert(fc.property(table, splitsBack), { seed: 1, numRuns: 300 });
});
