import { describe, expect, it } from "vitest";
import { range } from "../../engine/arrays.ts";
import { drawAtRandom, seededChance } from "../../engine/chance.ts";
import { isLand } from "../cards/card.ts";
import { pickValueFor } from "../cards/rating.ts";
import { playableAmong } from "../cards/themes.ts";
import { rateCards } from "../ratings/rate.ts";
import { staples } from "../ratings/staples.ts";
import { basicCount, deckSize } from "./deck.ts";
import { judgeDeck } from "./judge.ts";
import { suggestBasics } from "./lands.ts";
import { suggestDecks } from "./suggest.ts";

/** A powered cube of bare names. */
const cube = rateCards(staples.filter(({ score }) => score >= 42).map(({ facts }) => ({ name: facts.name })));
const named = (...names) => names.map((name) => cube.find((card) => card.name === name));
const filler = (amount, cost, rating = 2) =>
  range(amount).map((place) => ({
    name: `${cost} ${place}`,
    cost,
    manaValue: 2 + (place % 3),
    rating,
    ...(place % 4 ? { type: "Creature" } : { type: "Instant", roles: ["removal"] }),
  }));
const blueBlack = [...filler(13, "{U}"), ...filler(13, "{B}")];
const bestDeck = (...names) => suggestDecks([...blueBlack, ...named(...names)])[0].deck;
const played = (...names) =>
  names.filter((name) => bestDeck(...names).cards.some((card) => card.name === name));
const landsIn = ({ cards, basics }) => basicCount(basics) + cards.filter(isLand).length;

describe("a card that needs a combo or a theme", () => {
  const strays = [
    "Doomsday",
    "Tendrils of Agony",
    "Chain of Smog",
    "Exhume",
    "Tinker",
    "Emrakul, the Aeons Torn",
  ];
  const reanimator = [
    "Exhume",
    "Animate Dead",
    "Entomb",
    "Psychic Frog",
    "Griselbrand",
    "Atraxa, Grand Unifier",
  ];

  it("stays out of a deck that lacks it, however thin the pool", () => {
    expect(played(...strays)).toEqual([]);
    expect(suggestDecks([...filler(10, "{B}"), ...named(...strays)])[0].deck.cards).toHaveLength(10);
  });

  it("is played with its support, and a creature that is cheated in may be of any colour", () => {
    expect(played(...reanimator)).toEqual(reanimator);
  });

  it("stays out if its support is in colours that the deck does not play", () => {
    const pool = [...filler(14, "{U}", 3.5), ...filler(14, "{B}", 3.5)];
    const giants = named(
      "Sneak Attack",
      "Emrakul, the Aeons Torn",
      "Griselbrand",
      "Archon of Cruelty",
      "Worldspine Wurm",
    );
    expect(playableAmong([...pool, ...giants])).toEqual([...pool, ...giants]);
    const { deck } = suggestDecks([...pool, ...giants]).find(({ shape }) => shape === "two");
    expect(deck.cards.filter((card) => giants.includes(card))).toEqual([]);
  });

  it("is worth less to a drafter than filler", () => {
    const value = pickValueFor([], 0);
    for (const card of named(...strays)) expect(value(card)).toBeLessThan(value(blueBlack[0]));
  });
});

describe("mana", () => {
  it("counts Moxen and Sol Ring as lands, of the deck's colours or not", () => {
    const deck = bestDeck("Mox Jet", "Mox Ruby", "Sol Ring");
    expect(landsIn(deck)).toBe(landsIn(bestDeck()) - 3);
    expect(basicCount(suggestBasics(deck.cards))).toBe(landsIn(deck));
  });

  it("plays a utility land, unless it is of another colour", () => {
    expect(played("Strip Mine", "Otawara, Soaring City", "Boseiju, Who Endures")).toEqual([
      "Strip Mine",
      "Otawara, Soaring City",
    ]);
  });

  it("plays a fetch land of one of the deck's colours if it finds a dual", () => {
    expect(played("Scalding Tarn")).toEqual([]);
    expect(played("Scalding Tarn", "Watery Grave")).toHaveLength(2);
  });

  it("splashes a fourth colour rather than flood a pool that combo pieces have thinned", () => {
    const pool = [...["{W}", "{U}", "{B}"].flatMap((cost) => filler(6, cost, 3)), ...filler(3, "{R}", 3)];
    const [best] = suggestDecks([...pool, ...named("Doomsday")]);
    expect([best.main.length, best.splash.length, landsIn(best.deck)]).toEqual([3, 1, 19]);
  });

  it("does the same rather than add Moxen to the usual lands, but not for filler", () => {
    const thin = [
      ...["{W}", "{U}", "{B}"].flatMap((cost) => filler(7, cost, 3)),
      ...named("Mox Jet", "Mox Pearl"),
    ];
    const bestWith = (rating) => suggestDecks([...thin, ...filler(3, "{R}", rating)])[0];
    expect(landsIn(bestWith(3.5).deck)).toBeLessThan(17);
    expect(bestWith(1.8).splash).toEqual([]);
    expect(suggestDecks([...thin, ...filler(3, "{R}", 3.5)], false)[0].splash).toEqual([]);
  });
});

it("builds 40 cards from any pool of bare names, with nothing stranded, at the judge's score", () => {
  for (const seed of range(15)) {
    for (const { deck, score } of suggestDecks(drawAtRandom(cube, 45 + 2 * seed, seededChance(seed)))) {
      expect(deckSize(deck)).toBe(40);
      expect(playableAmong(deck.cards)).toEqual(deck.cards);
      expect(score).toBeCloseTo(judgeDeck(deck), 9);
    }
  }
});
