import { expect, it } from "vitest";
import { range } from "../../src/engine/arrays.ts";
import { QuickChance } from "../../src/engine/chance.ts";
import { deckSize } from "../../src/magic/deck/deck.ts";
import { starterCube } from "../../src/magic/starter/starter.ts";
import { labelledCube, variedDeck } from "./decks.ts";
import { fit, ratingsIn } from "./fit.ts";
import { improve } from "./logistic.ts";
import { MOST_MOVED } from "./prior.ts";

it("finds the log odds of a record of 300 wins and 100 losses, and their standard error", () => {
  const games = (logit) =>
    range(400).map((game) => ({ logit, slopes: Float64Array.of(1), won: Number(game < 300) }));
  const [logit, error] = range(5).reduce(([value]) => improve([value], [[0, 100]], games(value))[0], [0, 0]);
  expect(logit).toBeCloseTo(Math.log(3), 3);
  expect(error).toBeCloseTo(Math.sqrt(1 / 300 + 1 / 100), 3);
});

it("deals decks of 40 cards", () => {
  for (const seed of range(30)) expect(deckSize(variedDeck(new QuickChance(seed)))).toBe(40);
});

it("keeps every label when there are no games", () => {
  const ratings = ratingsIn(fit([]).map(([value]) => value));
  for (const [place, { rating }] of labelledCube.entries()) expect(ratings[place]).toBeCloseTo(rating, 6);
});

it("has left each rating of the starter cube within reach of its label", () => {
  for (const [place, { name, rating }] of starterCube.entries()) {
    const moved = Number((rating - labelledCube[place].rating).toFixed(1));
    expect(moved, name).toBeGreaterThanOrEqual(-MOST_MOVED.down);
    expect(moved, name).toBeLessThanOrEqual(MOST_MOVED.up);
  }
});
