import { describe, expect, it } from "vitest";
import { readList } from "./read.ts";

const counts = (entries) => entries.map(({ card, count }) => `${count} ${card.name}`);
const read = (...lines) => readList(lines.join("\n")).value;
const NAMES = ["Anger", "Brawn", "Filth", "Glory", "Valor", "Wonder"];

describe("headings in other languages", () => {
  it.each([
    ["Mazo", "Banquillo"],
    ["Deck", "Réserve"],
    ["Mazzo", "Riserva"],
    ["Baralho", "Reserva (2)"],
    ["Колода", "Сайдборд"],
    ["デッキ", "サイドボード"],
    ["덱", "사이드보드"],
    ["套牌", "备牌"],
  ])("%s and %s name the boards", (main, side) => {
    const list = read(main, "4 Anger", "", side, "2 Brawn");
    expect([counts(list.main), counts(list.side), list.warnings]).toEqual([["4 Anger"], ["2 Brawn"], []]);
  });

  it("reads a companion, a deck's name and groups", () => {
    const list = read("À propos\nNom Vert\n\nCompagnon\n1 Brawn\n\nDeck\nCréatures (4)\n4 Anger\nRouge");
    expect([counts(list.main), counts(list.side), list.warnings]).toEqual([["4 Anger"], ["1 Brawn"], []]);
  });

  it("tells the sideboard by its place in a language that it does not know, and says so", () => {
    const list = read("Pakka", ...NAMES.map((name) => `7 ${name}`), "1 Opt", "", "Sivupakka", "2 Daze");
    expect(counts(list.side)).toEqual(["2 Daze"]);
    expect(list.warnings).toContainEqual(expect.stringContaining("starts the sideboard"));
  });
});

describe("tokens", () => {
  it.each([
    "// 1 Maindeck\n1 Anger\n\n// 3 Tokens\n// 3 Creature\n3 Saproling",
    "[Main]\n1 Anger\n[Tokens]\n3 Saproling",
    "1 Anger\n\nTokens:\n3 Saproling Token",
  ])("are skipped in %j", (text) => {
    const { main, side, warnings } = read(text);
    expect([counts(main), side, warnings]).toEqual([["1 Anger"], [], [expect.stringContaining("a token")]]);
  });

  it("leaves the cards that make them, with a warning", () => {
    const { main, warnings } = read("//Tokens", "1 Bitterblossom");
    expect([counts(main), warnings]).toEqual([["1 Bitterblossom"], [expect.stringContaining("Tokens")]]);
  });
});

describe.each([
  ["a line", (name) => read(`2 ${name}`)],
  ["a cell", (name) => read("Count,Name", `2,${name}`)],
])("in %s", (_, listOf) => {
  it.each(["Hit | Run", "Hit || Run", "Hit \\\\ Run", "Hit | Run (DIS) 152"])(
    "%s is a split card",
    (name) => {
      expect(counts(listOf(name).main)).toEqual(["2 Hit // Run"]);
    },
  );

  it.each([
    ...["Daze [NEM] (F)", "Daze <retro> [NEM] (FE)", "Daze (NEM) 30 *E*", "Daze (NEM) 30/143 foil"],
    ...["Daze (NEM-30)", "Daze [NEM] [Foil]", "Daze (Showcase) (NEM)", "Daze (NEM) - Foil", "Daze | NEM"],
    ...["[NEM] Daze (Non-foil)", "Daze|NEM|1"],
  ])("%s has only Daze for a name", (name) => {
    expect(listOf(name).main).toMatchObject([{ count: 2, card: { name: "Daze", set: "nem" } }]);
  });
});

describe("numbers that run 1, 2, 3", () => {
  it.each(["\t", " ", ",", ";", " - ", ": ", " | "])("number the rows before %j", (separator) => {
    const { main, warnings } = read(...NAMES.map((name, row) => `${row + 1}${separator}${name}`));
    expect(counts(main)).toEqual(NAMES.map((name) => `1 ${name}`));
    expect(warnings).toEqual([expect.stringContaining("row numbers")]);
  });

  it("may skip, start again, and stand before a count", () => {
    const list = read(
      "Red",
      "1 Anger",
      "2 Brawn",
      "3 Filth",
      "4 Glory",
      "5 2x Valor",
      "Blue",
      "1 Opt",
      "2 Daze",
      "3 Gush",
      "5 Snap",
    );
    expect(list.main.map(({ count }) => count)).toEqual([1, 1, 1, 1, 2, 1, 1, 1, 1]);
  });

  it("count copies in a short deck, with an x, or under a deck's heading", () => {
    const copies = (...lines) => read(...lines).main.map(({ count }) => count);
    const lines = NAMES.map((name, row) => `${row + 1} ${name}`);
    expect(copies(...lines.slice(0, 4))).toEqual([1, 2, 3, 4]);
    expect(copies("Deck", ...lines)).toEqual([1, 2, 3, 4, 5, 6]);
    expect(copies(...lines.map((line) => line.replace(" ", " x ")))).toEqual([1, 2, 3, 4, 5, 6]);
  });
});

it("takes a bare name anywhere in an edited list for a card", () => {
  const saved = [...NAMES, "Opt", "Daze"].map((name) => `1 ${name}`);
  const { main, warnings } = readList(["Gush", "Deck", ...saved, "", "Snap"].join("\n"), true).value;
  expect([counts(main), warnings]).toEqual([["1 Gush", ...saved, "1 Snap"], []]);
});

it("skips a spreadsheet's error and an overlong line, and says why", () => {
  expect(read("Anger", "#NAME?", "a ".repeat(300)).warnings).toEqual([
    expect.stringMatching(/^Line 2 .*spreadsheet's error/),
    expect.stringMatching(/^Line 3 .*limit of 500 characters/),
  ]);
});

it("keeps an emoji whole, and drops other unseen marks", () => {
  expect(counts(read("Do\u200bc 👩‍🔬").main)).toEqual(["1 Doc 👩‍🔬"]);
});
