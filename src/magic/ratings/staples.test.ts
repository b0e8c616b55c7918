import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { range } from "../../engine/arrays.ts";
import { nameKey } from "../cards/names.ts";
import { PARTS } from "../cards/themes.ts";
import { rateCards } from "./rate.ts";
import rows from "./staples.json" with { type: "json" };
import { staples, withBuiltInFacts } from "./staples.ts";

const scoring = (least, most) =>
  staples.filter(({ score }) => score >= least && score <= most).map(({ facts }) => ({ name: facts.name }));
const [powered, commons] = [scoring(55, 120), scoring(24, 34)];
const ratedIn = (list, ...cards) =>
  rateCards([...cards.map((card) => (typeof card === "string" ? { name: card } : card)), ...list]).slice(
    0,
    cards.length,
  );
const ratingsIn = (list, ...cards) => ratedIn(list, ...cards).map(({ rating }) => rating);
const solRing = { name: "Sol Ring", cost: "{1}", type: "Artifact", text: "{T}: Add {C}{C}." };

describe("the staples' file", () => {
  it("has each name once, with a score, a type and known parts", () => {
    expect(new Set(staples.map(({ facts }) => nameKey(facts.name))).size).toBe(rows.length);
    const unsound = staples.filter(
      ({ score, slowScore, facts, themes }) =>
        !(score > 0 && slowScore > 0 && facts.type && themes.every((theme) => PARTS.includes(theme))),
    );
    expect(unsound).toEqual([]);
  });

  it("weighs under 30 kB gzip", () => {
    expect(gzipSync(JSON.stringify(rows)).length).toBeLessThan(30_000);
  });
});

describe("a bare name", () => {
  it.each([
    [
      "kitchen finks",
      { cost: "{1}{G/W}{G/W}", manaValue: 3, colours: ["W", "G"], type: "Creature", stats: "3/2" },
    ],
    ["Dismember", { cost: "{1}{B/P}{B/P}", manaValue: 3, roles: ["removal"] }],
    ["Spectral Procession", { cost: "{2/W}{2/W}{2/W}", manaValue: 6 }],
    ["Emrakul, the Aeons Torn", { cost: "{15}", colours: [] }],
    ["Brazen Borrower // Petty Theft", { cost: "{1}{U}{U}", stats: "3/1" }],
    ["Lorien Revealed", { type: "Sorcery" }],
    ["Scalding Tarn", { type: "Land", produces: ["U", "R"] }],
  ])("gets the facts of %s, and no rules text", (name, facts) => {
    const card = withBuiltInFacts({ name });
    expect(card).toMatchObject({ name, ...facts });
    expect(card.text).toBeUndefined();
  });

  it("keeps its list's own facts, and gets none if it is made up", () => {
    const listed = { name: "Tarmogoyf", type: "Creature - Lhurgoyf", manaValue: 1, cost: undefined };
    expect(withBuiltInFacts(listed)).toMatchObject({ ...listed, cost: "{1}{G}" });
    expect(rateCards([{ name: "Sol Ring", custom: true }])).toMatchObject([
      { rating: 2.5, ratedBy: "guess" },
    ]);
  });
});

describe("a staple's rating", () => {
  it("puts Sol Ring far above Mind Stone, in any cube or none", () => {
    for (const list of [powered, commons, []]) {
      const [ring, stone] = ratingsIn(list, "Sol Ring", "Mind Stone");
      expect(ring - stone).toBeGreaterThan(1.5);
    }
  });

  it("depends on the cube: a cantrip beats a five-drop only among the strongest cards", () => {
    const [fast, slow] = [powered, commons].map((list) => ratingsIn(list, "Ponder", "Mulldrifter"));
    expect(fast[0]).toBeGreaterThan(fast[1]);
    expect(slow[0]).toBeLessThan(slow[1]);
  });

  it.each([
    ["a powered cube", powered],
    ["a cube of commons", commons],
  ])("shares a scale with the model's in %s", (_, list) => {
    const mean = rateCards(list).reduce((sum, { rating }) => sum + rating / list.length, 0);
    const [kill] = ratingsIn(list, {
      name: "Nameless",
      cost: "{1}{B}",
      type: "Instant",
      text: "Destroy target creature.",
    });
    expect(Math.abs(mean - 2.7)).toBeLessThan(0.3);
    expect(Math.abs(kill - ratingsIn(list, "Infernal Grasp")[0])).toBeLessThan(0.9);
  });

  it("gives way to the owner's rating and to Elo, which keep its themes", () => {
    const cards = [
      { name: "Doomsday", listRating: 4 },
      { name: "Exhume", elo: 1200 },
      { name: "Tinker", elo: 1500 },
    ];
    expect(ratedIn(powered, ...cards, "Ponder")).toMatchObject([
      { ratedBy: "list", rating: 4, themes: ["combo"] },
      { ratedBy: "elo", themes: ["reanimate"] },
      { ratedBy: "elo" },
      { ratedBy: "staple" },
    ]);
  });

  it("is not used in a set whose text the model can read", () => {
    const set = range(50).map((place) => ({ name: `Bear ${place}`, type: "Creature", text: "", set: "abc" }));
    const [staple, twin] = ratedIn(set, solRing, { ...solRing, name: "Nameless" });
    expect(staple).toEqual({ ...twin, name: "Sol Ring" });
  });

  it("is the same when a list is rated again", () => {
    const rated = rateCards(powered);
    expect(rateCards(rated)).toEqual(rated);
  });
});
