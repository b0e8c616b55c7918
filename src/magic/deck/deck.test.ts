import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { drawAtRandom, seededChance } from "../../engine/chance.ts";
import { COLOURS } from "../cards/card.ts";
import { isCastableWith, pipsOf } from "../cards/mana.ts";
import { writePlainText } from "../exports/write.ts";
import { copiesOf, readList } from "../lists/read.ts";
import { starterCube } from "../starter/starter.ts";
import { oddsOfDrawing } from "./castability.ts";
import { allCards, basicCount, deckSize, spellsOf } from "./deck.ts";
import { judgeDeck } from "./judge.ts";
import { suggestBasics } from "./lands.ts";
import { suggestDecks } from "./suggest.ts";

const NO_BASICS = { W: 0, U: 0, B: 0, R: 0, G: 0 };
const spells = (amount, cost, rating = 2.5) =>
  Array.from({ length: amount }, () => ({ name: cost, cost, manaValue: 2, type: "Creature", rating }));
const dual = (...produces) => ({ name: "Dual", type: "Land", produces });

it("knows the odds of a draw", () => {
  // The familiar figures: a four-of in the opening seven of 60 cards, and two or more of 17 lands in 40.
  expect(oddsOfDrawing(1, 4, 7, 60)).toBeCloseTo(0.3995, 4);
  expect(oddsOfDrawing(2, 17, 7, 40)).toBeCloseTo(0.8948, 4);
});

it.each([
  ["{2}{W}{W}", [["W"], ["W"]]],
  ["{G/U}{R}", [["U", "G"], ["R"]]],
  ["{X}{B/P}{2/R}{C}", []],
  ["{1}{R} // {1}{U}", [["R"]]],
])("reads the coloured mana of %s", (cost, pips) => {
  expect(pipsOf({ name: "Card", cost })).toEqual(pips);
});

describe("suggested lands", () => {
  it("are nine and eight for an even two-colour deck", () => {
    expect(suggestBasics([...spells(12, "{1}{W}"), ...spells(11, "{1}{U}")])).toEqual({
      ...NO_BASICS,
      W: 9,
      U: 8,
    });
  });

  it("give a splash a few sources, and make room for duals", () => {
    const basics = suggestBasics([
      ...spells(11, "{1}{W}"),
      ...spells(10, "{1}{U}"),
      ...spells(2, "{1}{R}"),
      dual("W", "U"),
    ]);
    expect(basicCount(basics)).toBe(16);
    expect(basics.R).toBeGreaterThanOrEqual(1);
    expect(basics.R).toBeLessThanOrEqual(4);
  });

  it("spend nothing on the other half of a hybrid cost", () => {
    expect(suggestBasics([...spells(20, "{1}{G}"), ...spells(3, "{G/W}{G/W}")])).toEqual({
      ...NO_BASICS,
      G: 17,
    });
  });

  it("are none for cards known only by name", () => {
    expect(suggestBasics([{ name: "Unknown" }])).toEqual(NO_BASICS);
  });
});

it("judges a deck lower for worse cards, more colours or the wrong lands", () => {
  const deckOf = (cards) => ({ cards, basics: suggestBasics(cards) });
  const two = deckOf([...spells(12, "{1}{W}"), ...spells(11, "{1}{U}")]);
  const weaker = deckOf([...spells(12, "{1}{W}", 2), ...spells(11, "{1}{U}")]);
  const three = deckOf([...spells(8, "{1}{W}"), ...spells(8, "{1}{U}"), ...spells(7, "{1}{B}")]);
  for (const worse of [weaker, three, { ...two, basics: { ...NO_BASICS, W: 15, U: 2 } }]) {
    expect(judgeDeck(worse)).toBeLessThan(judgeDeck(two));
  }
});

describe("suggested decks", () => {
  it("go to three colours when two hold too few cards, and stay in two when they do not", () => {
    const thin = [...spells(8, "{1}{W}"), ...spells(8, "{1}{U}"), ...spells(8, "{1}{B}")];
    expect(suggestDecks(thin)[0]).toMatchObject({ shape: "three", main: ["W", "U", "B"] });
    const deep = [...spells(12, "{1}{R}"), ...spells(12, "{1}{G}"), ...spells(8, "{1}{B}")];
    expect(suggestDecks(deep)[0]).toMatchObject({ shape: "two", main: ["R", "G"] });
  });

  it("are legal for any pool, and written as a list that reads back", () => {
    const check = (seed, size) => {
      const pool = drawAtRandom(starterCube, size, seededChance(seed));
      const builds = suggestDecks(pool);
      expect(builds.length).toBeGreaterThan(0);
      for (const { deck, main, splash } of builds) {
        expect(deckSize(deck)).toBe(40);
        expect(new Set(deck.cards).size).toBe(deck.cards.length);
        expect(deck.cards.every((card) => pool.includes(card))).toBe(true);
        expect(spellsOf(deck.cards).every((card) => isCastableWith(card, [...main, ...splash]))).toBe(true);
        expect(COLOURS.every((colour) => deck.basics[colour] >= 0)).toBe(true);
        const rest = pool.filter((card) => !deck.cards.includes(card));
        const read = readList(writePlainText({ name: "", main: allCards(deck), side: rest })).value;
        expect(copiesOf(read.main)).toHaveLength(40);
        expect(
          copiesOf(read.side)
            .map(({ name }) => name)
            .sort(),
        ).toEqual(rest.map(({ name }) => name).sort());
      }
    };
    fc.assert(fc.property(fc.integer(), fc.integer({ min: 0, max: 90 }), check), { seed: 1, numRuns: 25 });
  });
});
