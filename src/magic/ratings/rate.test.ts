import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { type Card, COLOURS, coloursIn } from "../cards/card.ts";
import { cardSchema } from "../cards/schema.ts";
import { starterCube } from "../starter/starter.ts";
import { LONGEST_TEXT } from "./abilities.ts";
import { cubeStyleOf } from "./model.ts";
import { rateCards } from "./rate.ts";

/** Under another name, so that neither the starter cube nor memory can rate it. */
function spell(cost: string, type: string, text: string, rarity = "common", stats?: string): Card {
  return { name: "Nameless", cost, colours: coloursIn(cost), type, text, rarity, stats };
}

const bears = spell("{1}{G}", "Creature — Bear", "", "common", "2/2");
const murder = spell("{1}{B}", "Instant", "Destroy target creature.", "uncommon");
const angel = spell("{3}{W}{W}", "Creature — Angel", "Flying, first strike, lifelink", "mythic", "5/5");
const mox = spell("{0}", "Artifact", "{T}: Add {U}.", "rare");

const ratings = (cards: Card[]) => rateCards(cards).map(({ rating = Number.NaN }) => rating);
const alone = (card: Card) => ratings([card])[0] ?? Number.NaN;
const copies = (card: Card, length = 50) => Array.from({ length }, () => card);
const rising = (values: number[]) => [...new Set(values)].sort((a, b) => a - b);

describe("the model", () => {
  it("keeps to the app's scale", () => {
    expect(Math.abs(alone(bears) - 1.5)).toBeLessThan(0.4);
    expect(Math.abs(alone(murder) - 3.5)).toBeLessThan(0.4);
    expect(alone(angel)).toBeGreaterThan(4);
  });

  it("prefers a cheaper spell, a bigger body and wings", () => {
    expect(alone(murder)).toBeGreaterThan(alone({ ...murder, cost: "{5}{B}" }));
    expect(alone({ ...bears, stats: "3/3" })).toBeGreaterThan(alone(bears));
    expect(alone({ ...bears, text: "Flying" })).toBeGreaterThan(alone(bears));
  });

  it("takes the Angel over a Mox in a set, and the Mox in a cube of rares", () => {
    const lead = (setOf: (index: number) => string) => {
      const list = [mox, ...copies(angel)].map((card, index) => ({ ...card, set: setOf(index) }));
      const [first = 0, second = 0] = ratings(list);
      return first - second;
    };
    expect(lead(() => "m21")).toBeLessThan(0);
    expect(lead((index) => `s${index}`)).toBeGreaterThan(0);
  });

  it("sees speed but no power in cheap commons, and nothing in a handful of cards", () => {
    expect(cubeStyleOf(copies({ ...bears, manaValue: 2 }), [])).toEqual({ speed: 1, power: 0 });
    expect(cubeStyleOf(copies(angel, 5), [])).toEqual({ speed: 0, power: 0 });
  });

  it("guesses from type, cost and rarity, and calls a bare name average", () => {
    const basic: Card = { name: "Nameless", type: "Creature", colours: ["G"], manaValue: 3 };
    expect(alone({ ...basic, rarity: "rare" })).toBeGreaterThan(alone({ ...basic, rarity: "common" }));
    expect(rateCards([{ name: "Nameless" }])).toEqual([{ name: "Nameless", rating: 2.5, ratedBy: "guess" }]);
  });

  it("reads no further than its limit, however the text repeats itself", () => {
    for (const fragment of ["create a ", "target creature ", "return card graveyard ", "sacrifice ~ ", "1"]) {
      const text = fragment.repeat(LONGEST_TEXT);
      const [long] = rateCards([{ ...bears, text: `${text}\nDestroy target creature.\n{T}: Add {G}.` }]);
      expect({ ...long, text }).toEqual({
        ...bears,
        text,
        ratedBy: "model",
        rating: alone({ ...bears, text: text.slice(0, LONGEST_TEXT) }),
      });
    }
  });

  it("weighs at most 60 kB gzip", () => {
    expect(gzipSync(readFileSync(new URL("weights.json", import.meta.url))).length).toBeLessThan(60_000);
  });
});

describe("the sources", () => {
  it("come in order: the list, Elo, the starter cube, the model, a guess", () => {
    const name = "serra angel";
    const list = [
      { name, listRating: 4, elo: 1500 },
      { name, elo: 1200 },
      { name },
      bears,
      { ...bears, text: undefined },
    ];
    expect(rateCards(list).map(({ ratedBy }) => ratedBy)).toEqual([
      "list",
      "elo",
      "starter",
      "model",
      "guess",
    ]);
  });

  it("leave the starter cube as it is", () => {
    expect(rateCards(starterCube)).toEqual(starterCube.map((card) => ({ ...card, ratedBy: "starter" })));
  });

  it("mark the starter cube's five-mana flyer down among staples", () => {
    const serra = starterCube.filter(({ name }) => name === "Serra Angel");
    expect(ratings([...serra, ...copies(mox)])[0]).toBeLessThan(ratings(serra)[0] ?? 0);
  });

  it("keep marks out of five", () => {
    expect(
      ratings([
        { ...bears, listRating: 4.5 },
        { ...angel, listRating: 0 },
      ]),
    ).toEqual([4.5, 0]);
  });

  it("give the same ratings for win rates, marks out of 100 and Elo in the same order", () => {
    const scored = (key: string, scores: number[]) =>
      ratings(scores.map((score) => ({ ...bears, [key]: score })));
    const fromRates = scored("listRating", [0.48, 0.55, 0.56, 0.7]);
    expect(fromRates).toEqual(rising(fromRates));
    expect(scored("listRating", [5, 20, 90, 100])).toEqual(fromRates);
    expect(scored("elo", [1100, 1250, 1300, 2400])).toEqual(fromRates);
  });

  it("do not sink a bomb for being the lowest of the few that were scored", () => {
    const [lowest = 0, , unscored = 0] = ratings([{ ...angel, elo: 1400 }, { ...angel, elo: 1500 }, murder]);
    expect(lowest).toBeGreaterThan(unscored);
  });

  it("pass over a column that is all alike", () => {
    const rated = rateCards([bears, angel].map((card) => ({ ...card, listRating: 0, elo: 1200 })));
    expect(rated.map(({ ratedBy }) => ratedBy)).toEqual(["model", "model"]);
  });
});

it("fills in roles and mana only where they are missing", () => {
  expect(rateCards([mox, { ...mox, roles: ["draw"], produces: ["R"] }])).toMatchObject([
    { roles: ["ramp"], produces: ["U"] },
    { roles: ["draw"], produces: ["R"] },
  ]);
});

it("gives any list valid ratings that a second pass leaves alone", () => {
  const either = (...real: string[]) => fc.oneof(fc.constantFrom(...real), fc.string());
  const number = fc.oneof(
    fc.integer({ min: -2, max: 9 }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
  );
  const card = fc.record(
    {
      name: fc.oneof(fc.constantFrom("Serra Angel", "Fire // Ice"), fc.string({ minLength: 1 })),
      cost: either("{X}{R}", "{2/W}{B/P}", "{1}{R} // {1}{U}", "{1000000}"),
      manaValue: number,
      colours: fc.subarray([...COLOURS]),
      type: either("Land — Forest", "Legendary Creature // Land", "Instant"),
      stats: either("*/1+*", "X", "-1/3"),
      text: either("{T}: Add {G}.", "Flying\n//\nDraw X cards.", "Create X 2/2 creature tokens."),
      rarity: either("mythic", "special", "constructor"),
      listRating: number,
      elo: number,
    },
    { requiredKeys: ["name"] },
  );
  fc.assert(
    fc.property(fc.array(card, { maxLength: 80, size: "max" }), (cards) => {
      const rated = rateCards(cards);
      expect(rated.filter(({ rating = -1 }) => !(rating >= 0 && rating <= 5))).toEqual([]);
      expect(rateCards(v.parse(v.array(cardSchema), rated))).toEqual(rated);
    }),
    { seed: 1, numRuns: 40 },
  );
});
