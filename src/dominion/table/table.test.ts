import { describe, expect, it } from "vitest";
import { kingdom } from "../cards/kingdom.ts";
import { FIVE_TWO } from "../cards/pile.ts";
import { pileDraftLayout } from "./layout.ts";
import { countedPiles, freshScore, gridEnding, pointsOf, scoreRows, winners } from "./score.ts";
import { setUpSheet, writeSheet } from "./sheet.ts";

const pile = (name) => (name === "5/2" ? FIVE_TWO : kingdom.find((candidate) => candidate.name === name));
const layoutOf = (hands, colonies = false) =>
  pileDraftLayout(
    hands.map((hand) => hand.map(pile)),
    0,
    colonies,
  );
const supply = (layout) =>
  Object.fromEntries(setUpSheet(layout).supply.map(({ name, copies }) => [name, copies]));

describe("the set-up sheet", () => {
  it.each([
    [2, 46, 8, 10],
    [3, 39, 12, 20],
    [4, 32, 12, 30],
  ])("has the rulebook's Supply for %i", (players, Copper, victory, Curse) => {
    const usual = { Copper, Silver: 40, Gold: 30, Estate: victory, Duchy: victory, Province: victory, Curse };
    expect(supply(layoutOf(Array(players).fill([])))).toEqual(usual);
    expect(supply(layoutOf(Array(players).fill([]), true))).toEqual({
      ...usual,
      Platinum: 12,
      Colony: victory,
    });
  });

  it("adds what the drafted cards need, and flags those that need a ruling", () => {
    const layout = layoutOf([
      ["Familiar", "Cultist"],
      ["Shepherd", "Knights"],
      ["Smugglers", "Marauder"],
    ]);
    const sheet = setUpSheet(layout);
    expect(supply(layout)).toMatchObject({ Potion: 16, Ruins: 20, Copper: 42 });
    expect(sheet.extras.map(({ title }) => title).sort()).toEqual([
      "Pasture, for Shepherd",
      "Potions, for Familiar",
      "Ruins, for Cultist and Marauder",
      "Spoils, for Marauder",
    ]);
    expect(new Set(sheet.flags.map(({ title }) => title))).toEqual(new Set(["Knights", "Smugglers"]));
  });

  it("is written as text, with each stack and each box", () => {
    const text = writeSheet(
      layoutOf([
        ["5/2", "Witch"],
        ["Wharf", "Gardens"],
      ]),
      ["Ana", "Ben"],
    );
    expect(text).toContain(
      "Ana’s piles\n- 6 Witch ($5)\n- Opens 5/2: 5 Coppers on top of 2 Coppers and 3 Estates",
    );
    expect(text).toContain("Who starts\n- Ana takes the first turn.");
    expect(text).toContain("By box\n- Base: 6 Gardens, 6 Witch\n- Seaside: 6 Wharf");
  });
});

describe("the grid draft's ending", () => {
  const shared = ["Gardens", "Bank"].map((name) => ({ pile: pile(name), copies: 8 }));
  const layout = { ...layoutOf([[], []], true), shared, ending: "grid" };

  it("counts Victory piles only", () => {
    expect(countedPiles(layout)).toEqual(["Estate", "Duchy", "Gardens"]);
  });

  it.each([
    [5, 5, ["Estate", "Duchy"], 2, false],
    [4, 8, ["Estate", "Duchy"], 3, true],
    [4, 4, ["Estate"], 2, false],
    [8, 0, [], 1, true],
    [8, 8, ["Estate", "Duchy", "Gardens"], 3, true],
  ])("with %i Provinces, %i Colonies and %j gone", (provinces, colonies, empty, emptyPiles, isOver) => {
    expect(gridEnding(layout, { provinces, colonies, empty })).toMatchObject({ emptyPiles, isOver });
  });
});

describe("the score pad", () => {
  const tie = [{ Province: 4 }, { Duchy: 8 }];

  it("adds up a deck", () => {
    expect(pointsOf({ Colony: 1, Province: 2, Duchy: 3, Estate: 4, Curse: 5, Other: 6 })).toBe(36);
  });

  it.each([
    [{ Gardens: 3, Cards: 39 }, 9],
    [{ Duke: 3, Duchy: 5 }, 30],
    [{ "Silk Road": 4, Estate: 5, Nobles: 2, Curse: 1 }, 8 + 5 + 4 - 1],
    [{ Fairgrounds: 2, Names: 14 }, 8],
    [{ Vineyard: 2, Actions: 11, Feodum: 1, Silvers: 6 }, 8],
  ])("scores %j as %i", (tally, points) => {
    expect(pointsOf(tally)).toBe(points);
  });

  it("has a row for every Victory pile but Castles", () => {
    const victory = kingdom.filter(({ types }) => types.includes("Victory")).map(({ name }) => name);
    const layout = layoutOf([victory, []]);
    const rows = scoreRows(layout, freshScore(layout), 0).map(({ name }) => name);
    expect(victory.filter((name) => !rows.includes(name))).toEqual(["Castles"]);
  });

  it("takes only the cards that the game has, and names no winner before all are counted", () => {
    const layout = layoutOf([["Gardens"], ["Duke"]]);
    const score = { ...freshScore(layout), tallies: [{}, { Province: 5, Estate: 3 }] };
    expect(Object.fromEntries(scoreRows(layout, score, 0).map(({ name, most }) => [name, most]))).toEqual({
      Province: 3,
      Duchy: 8,
      Estate: 11,
      Curse: 10,
      Gardens: 6,
      Cards: 300,
      Other: 300,
    });
    expect([winners(score), winners({ ...score, isOpen: false })]).toEqual([null, [1]]);
  });

  it("gives a tie to fewer turns, and shares it after equal turns", () => {
    expect(winners({ firstSeat: 0, lastSeat: null, tallies: tie })).toBeNull();
    expect(winners({ firstSeat: 0, lastSeat: 0, tallies: tie })).toEqual([1]);
    expect(winners({ firstSeat: 1, lastSeat: 1, tallies: tie })).toEqual([0]);
    expect(winners({ firstSeat: 0, lastSeat: 1, tallies: tie })).toEqual([0, 1]);
    expect(winners({ firstSeat: 0, lastSeat: 0, tallies: [{ Estate: 25 }, ...tie] })).toEqual([0]);
  });
});
