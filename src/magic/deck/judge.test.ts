import { describe, expect, it } from "vitest";
import { range, sumOf } from "../../engine/arrays.ts";
import { drawAtRandom, seededChance } from "../../engine/chance.ts";
import { isLand } from "../cards/card.ts";
import { traitsOf } from "../cards/traits.ts";
import { starterCube } from "../starter/starter.ts";
import { DECK_COLOURS } from "./colours.ts";
import { deckSize } from "./deck.ts";
import { cardValuesOf, Estimator } from "./estimate.ts";
import { judgeDeck, USUAL_SPELLS } from "./judge.ts";
import { suggestBasics } from "./lands.ts";
import { suggestDecks } from "./suggest.ts";

const NO_BASICS = { W: 0, U: 0, B: 0, R: 0, G: 0 };
/** A sound run of spells: a curve from two to five, two thirds creatures, and some removal. */
const spells = (amount, pips, changes = {}) =>
  range(amount).map((place) => ({
    name: `${pips} ${place}`,
    cost: pips,
    manaValue: [2, 3, 4, 2, 3, 5][place % 6],
    rating: 2.8,
    ...(place % 3 === 2 ? { type: "Instant", roles: ["removal"] } : { type: "Creature" }),
    ...changes,
  }));
const twoColours = (changes) => [...spells(12, "{W}", changes), ...spells(11, "{U}", changes)];
const score = (cards, basics = suggestBasics(cards)) =>
  judgeDeck({ cards, basics: { ...NO_BASICS, ...basics } });

describe("the judge", () => {
  it("scores a sound one-colour deck at its cards' rating", () => {
    expect(score(spells(23, "{G}"))).toBeCloseTo(2.8, 2);
  });

  it.each([
    ["no creatures", twoColours({ type: "Sorcery" })],
    ["no removal", twoColours({ roles: [] })],
    ["only costly spells", twoColours({ manaValue: 6 })],
    ["double pips", [...spells(12, "{W}{W}"), ...spells(11, "{U}{U}")]],
    ["gold cards", spells(23, "{W}{U}")],
  ])("marks a deck down for %s", (_, cards) => {
    expect(score(cards)).toBeLessThan(score(twoColours()));
  });

  it("marks a deck down for too few lands, too many, or too few cards", () => {
    const cards = spells(23, "{G}");
    for (const worse of [
      score(spells(29, "{G}"), { G: 11 }),
      score(cards, { G: 25 }),
      score(cards.slice(3), { G: 17 }),
    ]) {
      expect(worse).toBeLessThan(score(cards) - 0.1);
    }
  });

  it("values hybrid costs, dual lands and mana rocks", () => {
    const plain = score(twoColours());
    const rock = { name: "Rock", type: "Artifact", cost: "{2}", manaValue: 2, rating: 2.8 };
    expect(score([...spells(12, "{W}"), ...spells(11, "{W/U}")])).toBeGreaterThan(plain);
    expect(score([...twoColours(), { name: "Dual", type: "Land", produces: ["W", "U"] }])).toBeGreaterThan(
      plain,
    );
    expect(score(twoColours().with(0, { ...rock, produces: ["W", "U"] }))).toBeGreaterThan(
      score(twoColours().with(0, rock)),
    );
  });
});

it("foresees what one more card adds to a pool's best deck", () => {
  const estimator = new Estimator(starterCube.map((card) => cardValuesOf(traitsOf(card))));
  const choices = range(DECK_COLOURS.length);
  const misses = range(5).flatMap((seed) => {
    const pool = drawAtRandom(range(starterCube.length), 55, seededChance(seed));
    const best = (cards) =>
      USUAL_SPELLS *
      Math.max(...choices.map((each) => estimator.score(Uint16Array.from(cards), cards.length, each)));
    const gains = new Float32Array(starterCube.length);
    estimator.addGains(Uint16Array.from(pool), pool.length, choices, gains);
    const before = best(pool);
    return [...gains].map((gain, card) => Math.abs(best([...pool, card]) - before - gain));
  });
  expect(sumOf(misses, Number) / misses.length).toBeLessThan(0.05);
});

describe("a suggested deck", () => {
  it("splashes premium removal over filler, and says so, but not an early double-pip creature", () => {
    const core = [...spells(11, "{W}"), ...spells(10, "{U}"), ...spells(2, "{U}", { rating: 1.2 })];
    const removal = spells(2, "{R}", { name: "Blaze", type: "Instant", roles: ["removal"], rating: 4.2 });
    const [best] = suggestDecks([...core, ...removal]);
    expect(best).toMatchObject({ shape: "splash", splash: ["R"] });
    expect(best.why).toMatch(/^Adds Blaze on \d red sources\.$/);
    expect(suggestDecks([...core, ...spells(1, "{R}{R}", { rating: 4.2 })])[0].shape).toBe("two");
  });

  it("keeps to two colours when a third would gain little", () => {
    const better = spells(2, "{R}", { type: "Instant", roles: ["removal"], manaValue: 3, rating: 4 });
    const lands = range(2).map((place) => ({ name: `Dual ${place}`, type: "Land", produces: ["W", "R"] }));
    const [first, second] = suggestDecks([...twoColours(), ...better, ...lands]);
    expect([first.shape, second.shape]).toEqual(["two", "splash"]);
    expect(second.score).toBeGreaterThan(first.score);
  });

  it("never splashes a mana creature, or plays one on a few sources", () => {
    const elves = ["Birds of Paradise", "Llanowar Elves", "Paradise Druid", "Sakura-Tribe Elder"];
    const [mana, others] = [true, false].map((is) =>
      starterCube.filter(({ name }) => elves.includes(name) === is),
    );
    let played = 0;
    for (const seed of range(25)) {
      for (const { deck, main } of suggestDecks([...mana, ...drawAtRandom(others, 41, seededChance(seed))])) {
        if (!deck.cards.some((card) => mana.includes(card))) continue;
        const duals = deck.cards.filter((card) => isLand(card) && card.produces?.includes("G"));
        expect(main).toContain("G");
        expect(deck.basics.G + duals.length).toBeGreaterThanOrEqual(6);
        played++;
      }
    }
    expect(played).toBeGreaterThan(10);
  });

  it("names one colour when it needs no more", () => {
    expect(suggestDecks(spells(30, "{B}"))).toMatchObject([
      { main: ["B"], why: expect.stringMatching(/one colour/) },
    ]);
  });

  it("fills a thin pool with lands, says so, and leaves out name-only cards", () => {
    const [best] = suggestDecks([...spells(9, "{B}"), ...spells(9, "{G}"), { name: "Unknown" }]);
    expect([best.deck.cards.length, deckSize(best.deck)]).toEqual([18, 40]);
    expect(best.why).toContain("22 lands");
  });

  it("has 19 lands at most, whenever any suggestion can", () => {
    const landsIn = ({ deck }) => deckSize(deck) - deck.cards.filter((card) => !isLand(card)).length;
    const pools = range(30).map((seed) =>
      suggestDecks(drawAtRandom(starterCube, 30 + seed, seededChance(seed))),
    );
    for (const lands of pools.map((builds) => builds.map(landsIn)))
      expect(Math.max(...lands)).toBeLessThanOrEqual(Math.max(19, lands[0]));
    const thin = suggestDecks([...spells(9, "{W}"), ...spells(9, "{U}"), ...spells(6, "{B}", { rating: 2 })]);
    expect(thin).toMatchObject([{ shape: "three", why: expect.stringContaining("short of spells") }]);
  });

  it("plays Evolving Wilds in two colours, but not City of Brass", () => {
    const lands = starterCube.filter(({ name }) => /Evolving Wilds|City of Brass|Mana Confluence/.test(name));
    const [{ deck }] = suggestDecks([...twoColours(), ...lands]);
    expect(deck.cards.filter(isLand).map(({ name }) => name)).toEqual(["Evolving Wilds"]);
  });

  it("has the judge's score, which the quick estimate comes close to", () => {
    for (const seed of range(20)) {
      const pool = drawAtRandom(starterCube, 45, seededChance(seed));
      const [best] = suggestDecks(pool);
      const estimator = new Estimator(pool.map((card) => cardValuesOf(traitsOf(card))));
      const estimates = DECK_COLOURS.map((_, choice) =>
        estimator.score(Uint16Array.from(range(45)), 45, choice),
      );
      expect(best.score).toBeCloseTo(judgeDeck(best.deck), 9);
      expect(Math.abs(Math.max(...estimates) - best.score)).toBeLessThan(0.2);
    }
  });
});
