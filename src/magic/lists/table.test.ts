import { describe, expect, it } from "vitest";
import { readList } from "./read.ts";

const counts = (entries) => entries.map(({ card, count }) => `${count} ${card.name}`);
const read = (...lines) => readList(lines.join("\n")).value;
const boards = (...lines) => [counts(read(...lines).main), counts(read(...lines).side)];

describe("blocks side by side", () => {
  it.each([
    "Card,Qty,,Card,Qty\nAnger,3,,Filth,2\nBrawn,1,,,",
    "Qty\tCard\tQty\tCard\n3\tAnger\t2\tFilth\n1\tBrawn",
    "Card;Qty;;Card;Qty;;Card;Qty\nAnger;3;;Brawn;1;;Filth;2",
    "Anger,3,,Filth,2\nBrawn,1,,,",
    "Red,Green,Black\n3 Anger,Brawn,Filth\n,,Filth",
  ])("are all read in %j", (text) => {
    expect(counts(read(text).main)).toEqual(["3 Anger", "1 Brawn", "2 Filth"]);
  });

  it("go to the boards named above them", () => {
    const expected = [["3 Anger"], ["2 Filth"]];
    expect(boards("Main,,,Sideboard,", "Card,Qty,,Card,Qty", "Anger,3,,Filth,2")).toEqual(expected);
    expect(boards("Deck\tSideboard", "3 Anger\t2 Filth")).toEqual(expected);
  });

  it("are not made of a stray second name column", () => {
    const { main, warnings } = read("Name,Qty,Name", "Anger,3,Zorn");
    expect([counts(main), warnings]).toEqual([["3 Anger"], [expect.stringContaining("first column")]]);
  });
});

describe("a column named for a board", () => {
  it.each(["VERDADERO;FALSO", "WAAR;ONWAAR", "ИСТИНА;ЛОЖЬ", "PRAWDA;FAŁSZ", "oui;non", "✓;"])(
    "reads %s",
    (words) => {
      const [yes, no] = words.split(";");
      const { main, maybe, warnings } = read("Name;Maybeboard", `Anger;${yes}`, `Brawn;${no}`);
      expect([counts(main), counts(maybe), warnings]).toEqual([["1 Brawn"], ["1 Anger"], []]);
    },
  );

  it("warns of a word that it does not know", () => {
    expect(read("Name,Sideboard", "Anger,later").warnings).toEqual([expect.stringMatching(/^Line 2.*later/)]);
  });

  it("says when it takes a 1 for yes, and it might be a count", () => {
    const { side, warnings } = read("Name,Qty,Sideboard", "Anger,3,1", "Brawn,2,0");
    expect([counts(side), warnings]).toEqual([["3 Anger"], [expect.stringContaining("taken for yes")]]);
  });

  it("holds counts if any is above 1, and says so", () => {
    const expected = [
      ["3 Anger", "1 Brawn"],
      ["1 Anger", "2 Filth"],
    ];
    for (const header of ["Name,Qty,Sideboard", "Name,Main,Side"]) {
      const text = `${header}\nAnger,3,1\nBrawn,1,\nFilth,0,2`;
      expect([...boards(text), read(text).warnings]).toEqual([
        ...expected,
        [expect.stringContaining("copies")],
      ]);
    }
  });
});

it.each([
  ["Rating", "4,250;1,5;3", [4.25, 1.5, 3], 0],
  ["Rating", "4,250;3", [4.25, 3], 1],
  ["Rating", "4.250;3", [4.25, 3], 0],
  ["Rating", "4,250;980", [4250, 980], 0],
  ["Elo", "1.250;1.310,5", [1250, 1310.5], 0],
  ["Elo", "1.250;1.400", [1250, 1400], 1],
  ["Elo", "1,250;1310.5", [1250, 1310.5], 0],
])("reads the %s column %s one way", (heading, cells, numbers, guesses) => {
  const { main, warnings } = read(
    `Name;${heading}`,
    ...cells.split(";").map((cell, row) => `Card ${row};${cell}`),
  );
  expect([main.map(({ card }) => card.listRating ?? card.elo), warnings.length]).toEqual([numbers, guesses]);
});

it.each(["#NAME?", "#¿NOMBRE?", "#REF!", "#DIV/0!", "#N/A", "#NV", "#ИМЯ?", "Err:509"])(
  "warns of %s",
  (error) => {
    const { main, warnings } = read("Name,Type", `${error},Instant`, error, `Anger,${error}`);
    expect(main).toMatchObject([{ card: { name: "Anger", type: undefined } }]);
    expect(warnings).toEqual(Array(3).fill(expect.stringContaining("spreadsheet's error")));
  },
);

it.each([
  ["Cost", "9".repeat(30), /cost is unclear/],
  ["Cost", "{9999999}", /cost is unclear/],
  ["CMC", "1e300", /mana value/],
  ["CMC", "-1", /mana value/],
  ["Elo", "1e308", /Elo/],
  ["P/T", "2-Feb", /date/],
  ["Text", "Draw. ".repeat(400), /text .*limit of 2,000 characters/],
  ["Type", "Elf ".repeat(60), /type .*limit of 200 characters/],
])("keeps a card without its impossible %s (%#)", (heading, cell, reason) => {
  const { main, warnings } = read(`Name,${heading}`, `Anger,${cell}`);
  expect([main, warnings]).toEqual([
    [{ count: 1, card: { name: "Anger" } }],
    [expect.stringMatching(reason)],
  ]);
});

it("skips a row that is over the limit", () => {
  const { main, warnings } = read("Name,Notes", "Anger,", `Brawn,${"a".repeat(20_000)}`);
  expect([counts(main), warnings]).toEqual([
    ["1 Anger"],
    [expect.stringMatching(/^Line 3 .*20,000 characters/)],
  ]);
});

it.each(["Nombre,Cantidad", "Nom,Nombre", "Nome,Quantità", "Karte,Anzahl"])(
  "finds the columns %s",
  (header) => {
    expect(read(header, "Anger,3")).toMatchObject({
      main: [{ count: 3, card: { name: "Anger" } }],
      warnings: [],
    });
  },
);

it("finds a short table with no header under its labels", () => {
  const { main } = read("# Ours", "Author: Ana", "Date: May", "Anger,Creature,4", "Daze,Instant,2");
  expect(counts(main)).toEqual(["1 Anger", "1 Daze"]);
});
