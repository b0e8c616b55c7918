import { describe, expect, it } from "vitest";
import { range } from "../../engine/arrays.ts";
import { seededChance } from "../../engine/chance.ts";
import { format as grid } from "../grid/format.ts";
import { format as winchester } from "../winchester/format.ts";

const card = (colour, rating, name = "Filler") => ({
  name,
  type: "Creature",
  cost: `{${colour}}{${colour}}`,
  manaValue: 2,
  colours: [colour],
  rating,
});
const poolIn = (colours) => range(24).map((place) => card(colours[place % 2], 2.6));
const POOLS = [poolIn("WU"), poolIn("RG")];
const UNSEEN = range(40).map((place) => card("WUBRG"[place % 5], 2.4));
const dud = () => card("B", 0.5);

/** Numbers the cards of a position, in which the first seat is to pick. */
function layOut(zones, unseen) {
  const cards = [...zones.flat(), ...unseen];
  const ids = (zone) => zone.map((each) => cards.indexOf(each));
  return { ids, common: { cards, firstSeat: 0, history: [] } };
}

function winchesterWith(piles, pools = POOLS, unseen = UNSEEN) {
  const { ids, common } = layOut([...piles, ...pools], unseen);
  return [
    winchester,
    { ...common, piles: piles.map(ids), pools: pools.map(ids), stack: ids(unseen.slice(0, 8)) },
  ];
}

function gridWith(cells) {
  const { ids, common } = layOut([cells, ...POOLS], UNSEEN);
  return [grid, { ...common, cells: ids(cells), pools: POOLS.map(ids), pack: 16, packs: 18, picks: 0 }];
}

const ask = (decide, [{ game }, state]) =>
  decide(game.knowledge(state, 0), game.legalMoves(state), seededChance(1));
const advice = (position) => ask(position[0].coach.advise, position);

const onColour = winchesterWith([[card("B", 4.5)], [card("W", 3.4, "Knight")], [dud()], [dud()]]);
const bombForOpponent = winchesterWith([[card("W", 2.9)], [card("R", 5, "Dragon")], [dud()], [dud()]]);
// The top row and the left column both hold the Knight, but only the column parts the opponent's two bombs.
const twoBombs = gridWith([
  ...[card("W", 4.8, "Knight"), card("U", 3), dud()],
  ...[card("R", 4.8, "Dragon"), card("G", 4.8), dud()],
  ...[dud(), dud(), dud()],
]);

describe.each(["casual", "strong", "expert"])("%s", (level) => {
  const move = (position) => ask(position[0].bots[level].choose, position);

  it("prefers a good card in its colours to a better one that nobody can cast", () => {
    expect(move(onColour).pile).toBe(1);
  });

  it("gives up a small gain to keep a bomb from its opponent", () => {
    expect(move(bombForOpponent).pile).toBe(1);
  });

  it("breaks up the line that its opponent wants", () => {
    expect(move(twoBombs).line).toBe(3);
  });

  it("takes the biggest pile when only names are known, even with nothing left unseen", () => {
    const piles = [1, 2, 4, 3].map((size) => range(size).map(() => ({ name: "Mystery" })));
    expect(move(winchesterWith(piles, [[], [], []], [])).pile).toBe(2);
  });
});

describe("advice", () => {
  it("names the card and the colours that it is for", () => {
    expect(advice(onColour).reason).toMatch(/Knight to your deck.*white and blue\.$/);
  });

  it("says so when the point is what the opponent would get", () => {
    for (const position of [bombForOpponent, twoBombs])
      expect(advice(position).reason).toMatch(/keep Dragon from your opponent.*red and green\.$/);
  });

  it("names the card that it wants too, when it denies with the same pick", () => {
    expect(advice(twoBombs).reason).toMatch(/^This brings you Knight, and/);
  });

  it("has a notable margin for a clear pick, and none for a toss-up or a forced one", () => {
    expect(advice(bombForOpponent).margin).toBeGreaterThan(winchester.coach.notable);
    expect(advice(winchesterWith([[card("W", 4)], [card("W", 4)], [], []])).margin).toBeCloseTo(0);
    expect(advice(winchesterWith([[], [card("W", 4)], [], []])).margin).toBe(0);
  });
});

it("takes a Mox of any colour over a good creature, and leaves a combo piece whatever its rating", () => {
  const mox = { name: "Mox", type: "Artifact", cost: "{0}", produces: ["B"], rating: 4.6, themes: ["mox"] };
  const storm = { ...card("U", 5), themes: ["combo"] };
  const position = winchesterWith([[card("W", 4)], [mox], [storm], [dud()]]);
  expect(advice(position).move).toEqual({ kind: "take", pile: 1 });
});
