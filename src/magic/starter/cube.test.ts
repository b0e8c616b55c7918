import { describe, expect, it } from "vitest";
import cube from "./cube.json";

type Card = (typeof cube)[number];

const COLOURS = ["W", "U", "B", "R", "G"];
const SECTIONS = [...COLOURS, "two-colour", "colourless", "land"];
const PAIRS = COLOURS.flatMap((a, i) => COLOURS.slice(i + 1).map((b) => a + b));
const KEYS = "name cost manaValue colours type stats text produces leans roles themes rating".split(" ");
const ROLES = ["removal", "ramp", "draw", "trick", "tokens"];

function sectionOf(card: Card): string {
  if (card.type.includes("Land")) return "land";
  if (card.colours.length > 1) return "two-colour";
  return card.colours[0] ?? "colourless";
}

const section = (name: string) => cube.filter((card) => sectionOf(card) === name);
const symbols = (card: Card): string[] => card.cost.match(/[^{}]+/g) ?? [];
const isCreature = (card: Card) => card.type.includes("Creature");
const hasRole = (card: Card, role: string) => card.roles?.includes(role) ?? false;
const meanRating = (cards: Card[]) => cards.reduce((sum, c) => sum + c.rating, 0) / cards.length;
/** The names of the cards that break a rule, so that a failure says which. */
const breaking = (rule: (card: Card) => boolean, cards = cube) =>
  cards.filter((card) => !rule(card)).map((card) => card.name);

describe("the starter cube", () => {
  it("holds 360 different cards", () => {
    expect(cube).toHaveLength(360);
    expect(new Set(cube.map((card) => card.name)).size).toBe(360);
  });

  it("has 48 of each colour, 20 two-colour cards, 65 colourless cards and 35 lands", () => {
    expect(SECTIONS.map((name) => section(name).length)).toEqual([48, 48, 48, 48, 48, 20, 65, 35]);
  });

  it("is in box order: section, mana value, name", () => {
    const rank = (card: Card) => SECTIONS.indexOf(sectionOf(card));
    const sorted = [...cube].sort(
      (a, b) => rank(a) - rank(b) || a.manaValue - b.manaValue || (a.name < b.name ? -1 : 1),
    );
    expect(cube.map((card) => card.name)).toEqual(sorted.map((card) => card.name));
  });

  it("makes 55 to 60% of its spells creatures", () => {
    const share = cube.filter(isCreature).length / (cube.length - section("land").length);
    expect(share).toBeGreaterThanOrEqual(0.55);
    expect(share).toBeLessThanOrEqual(0.6);
  });

  it("keeps the colours' mean ratings within 0.1 of each other", () => {
    const means = COLOURS.map((colour) => meanRating(section(colour)));
    expect(Math.max(...means) - Math.min(...means)).toBeLessThanOrEqual(0.1);
  });

  it.each(PAIRS)("gives %s one hybrid card, one gold card and two dual lands", (pair) => {
    const cards = section("two-colour").filter((card) => card.colours.join("") === pair);
    const isHybrid = (card: Card) => symbols(card).every((symbol) => !COLOURS.includes(symbol));
    expect(cards.map(isHybrid).sort()).toEqual([false, true]);
    expect(section("land").filter((card) => card.produces?.join("") === pair)).toHaveLength(2);
  });

  it("has at least ten lands that reach every colour", () => {
    const lands = section("land").filter((card) => card.produces?.length === 5);
    expect(lands.length).toBeGreaterThanOrEqual(10);
  });
});

describe.each(COLOURS)("colour %s", (colour) => {
  const cards = section(colour);
  const creatures = cards.filter(isCreature);

  it("is 55 to 65% creatures", () => {
    expect(creatures.length / cards.length).toBeGreaterThanOrEqual(0.55);
    expect(creatures.length / cards.length).toBeLessThanOrEqual(0.65);
  });

  it.each([
    { from: 1, to: 1, least: 3, most: 5 },
    { from: 2, to: 2, least: 6, most: 10 },
    { from: 3, to: 3, least: 6, most: 10 },
    { from: 4, to: 4, least: 4, most: 7 },
    { from: 5, to: 7, least: 4, most: 7 },
  ])("has $least to $most creatures of mana value $from to $to", ({ from, to, least, most }) => {
    const count = creatures.filter((c) => c.manaValue >= from && c.manaValue <= to).length;
    expect(count).toBeGreaterThanOrEqual(least);
    expect(count).toBeLessThanOrEqual(most);
  });

  it("has at least eight removal cards", () => {
    expect(cards.filter((card) => hasRole(card, "removal")).length).toBeGreaterThanOrEqual(8);
  });

  it("asks for two coloured mana rarely, only from mana value 4, and never for three", () => {
    const pips = (card: Card) => symbols(card).filter((symbol) => symbol === colour).length;
    const heavy = cards.filter((card) => pips(card) > 1);
    expect(heavy.length).toBeLessThanOrEqual(6);
    expect(breaking((card) => pips(card) === 2 && card.manaValue >= 4, heavy)).toEqual([]);
  });
});

describe("every card", () => {
  it("has the mana value of its cost", () => {
    const worth = (symbol: string) => (symbol === "X" ? 0 : /^\d+$/.test(symbol) ? +symbol : 1);
    const total = (card: Card) => symbols(card).reduce((sum, symbol) => sum + worth(symbol), 0);
    expect(breaking((card) => card.manaValue === total(card))).toEqual([]);
  });

  it("has the colours of its cost, in WUBRG order", () => {
    const inCost = (card: Card) => COLOURS.filter((colour) => card.cost.includes(colour));
    expect(breaking((card) => card.colours.join() === inCost(card).join())).toEqual([]);
  });

  it("has stats exactly when it is a creature, vehicle or planeswalker", () => {
    const shape = ({ type }: Card) =>
      /Creature|Vehicle/.test(type) ? /^\d+\/\d+$/ : /Planeswalker/.test(type) ? /^\d+$/ : /^$/;
    expect(breaking((card) => shape(card).test(card.stats ?? ""))).toEqual([]);
  });

  it("has a rating from 0 to 5 with one decimal", () => {
    const valid = ({ rating }: Card) => rating >= 0 && rating <= 5 && +rating.toFixed(1) === rating;
    expect(breaking(valid)).toEqual([]);
  });

  it("has a summary of at most 220 characters, empty only for a creature", () => {
    const fits = (card: Card) => card.text.length <= 220 && (card.text !== "" || isCreature(card));
    expect(breaking(fits)).toEqual([]);
  });

  it("has known roles, and makes tokens as a role only if it is no creature", () => {
    expect(breaking((card) => (card.roles ?? []).every((r) => ROLES.includes(r)))).toEqual([]);
    expect(breaking((card) => !(isCreature(card) && hasRole(card, "tokens")))).toEqual([]);
  });

  it("has known keys in one order", () => {
    const expected = (card: Card) => KEYS.filter((key) => key in card);
    expect(breaking((card) => Object.keys(card).join() === expected(card).join())).toEqual([]);
  });
});
