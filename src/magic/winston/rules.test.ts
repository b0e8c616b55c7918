import { describe, expect, it } from "vitest";
import { range } from "../../engine/arrays.ts";
import { seededChance } from "../../engine/chance.ts";
import { advance } from "../../engine/replay.ts";
import { pairings } from "../deck/notes.ts";
import { format } from "./format.ts";
import { DEFAULT_OPTIONS } from "./public.ts";

const { game } = format;
/** Always drawing the first card left keeps the list in its order. */
const unshuffled = { below: () => 0 };
const names = (cards) => cards.map((card) => card.name);

function dealInOrder(stack, options = {}, players = 2) {
  const cards = stack.map((name) => ({ name: String(name) }));
  const all = { ...DEFAULT_OPTIONS, cardsPerPlayer: cards.length / players, firstSeat: 0, ...options };
  return game.setup({ players, options: all, cards }, unshuffled);
}

function play(state, ...kinds) {
  return kinds.reduce((now, kind) => advance(game, now, { kind }, unshuffled).value.state, state);
}

const inHand = (state) => names(game.seatView(state, game.toAct(state)).faceUp);
const poolOf = (state, seat) => names(game.seatView(state, seat).pool);
const kinds = (state) => game.legalMoves(state).map((move) => move.kind);

describe("the sample draft in Aaron Forsythe's article of 25 March 2005", () => {
  const top = [
    "Thoughtbind",
    "Sakura-Tribe Elder",
    "X",
    "Guardian of Solitude",
    "Reach Through Mists",
    "Terashi's Grasp",
    "Serpent Skin",
    "Genju of the Falls",
  ];

  it("goes as published", () => {
    let state = dealInOrder([...top, ...range(82)]);
    const turn = (...steps) => {
      for (const [seen, kind] of steps) {
        expect(inHand(state)).toEqual(seen);
        state = play(state, kind);
      }
      return game.tableView(state).pileSizes;
    };
    expect(turn([["Thoughtbind"], "pass"], [["Sakura-Tribe Elder"], "take"])).toEqual([2, 1, 1]);
    expect(
      turn(
        [["Thoughtbind", "Guardian of Solitude"], "pass"],
        [["Reach Through Mists"], "pass"],
        [["X"], "take"],
      ),
    ).toEqual([3, 2, 1]);
    expect(
      turn(
        [["Thoughtbind", "Guardian of Solitude", "Terashi's Grasp"], "pass"],
        [["Reach Through Mists", "Serpent Skin"], "pass"],
        [["Genju of the Falls"], "take"],
      ),
    ).toEqual([4, 3, 1]);
    expect(poolOf(state, 0)).toEqual(["Sakura-Tribe Elder", "Genju of the Falls"]);
    expect(poolOf(state, 1)).toEqual(["X"]);
    expect(game.tableView(state).stack).toBe(79);
  });
});

describe("the blind draw", () => {
  it("comes after the third pile has grown, and is shown before the turn ends", () => {
    const state = play(dealInOrder([..."abcdefghij"]), "pass", "pass", "pass");
    expect(game.tableView(state)).toMatchObject({ pileSizes: [2, 2, 2], stack: 3, poolSizes: [1, 0] });
    expect([game.toAct(state), inHand(state), kinds(state)]).toEqual([0, ["g"], ["keep"]]);
    expect(game.seatView(state, 1).faceUp).toEqual([]);
    expect(game.toAct(play(state, "keep"))).toBe(1);
  });
});

describe("the end game", () => {
  it("gives the stack's last card to the blind draw, not to the third pile", () => {
    const state = play(dealInOrder([..."abcdef"]), "pass", "pass", "pass");
    expect(game.tableView(state)).toMatchObject({ pileSizes: [2, 2, 1], stack: 0 });
    expect(poolOf(state, 0)).toEqual(["f"]);
  });

  it("forces the third pile when the second took the stack's last card", () => {
    const state = play(dealInOrder([..."abcdef"]), "take", "pass", "pass");
    expect([inHand(state), kinds(state)]).toEqual([["c"], ["take"]]);
  });

  it("neither restarts nor grows a pile without a stack, skips empty piles, and forces the last", () => {
    let state = play(dealInOrder([..."abcd"]), "take", "pass", "take");
    expect(game.tableView(state).pileSizes).toEqual([1, 0, 1]);
    state = play(state, "pass");
    expect([game.tableView(state).pileSizes, inHand(state), kinds(state)]).toEqual([
      [1, 0, 1],
      ["c"],
      ["take"],
    ]);
    state = play(state, "take");
    expect([inHand(state), kinds(state)]).toEqual([["d"], ["take"]]);
    state = play(state, "take");
    expect([game.toAct(state), poolOf(state, 0), poolOf(state, 1)]).toEqual([null, ["a", "c"], ["b", "d"]]);
  });
});

describe("options", () => {
  it("deals as many piles as asked, and goes round from the chosen seat", () => {
    const state = dealInOrder(range(30), { piles: 5, firstSeat: 2 }, 3);
    expect(game.tableView(state)).toMatchObject({ pileSizes: [1, 1, 1, 1, 1], stack: 25 });
    expect([state, play(state, "take"), play(state, "take", "take")].map(game.toAct)).toEqual([2, 0, 1]);
  });

  it("lets any seat start when lots are drawn", () => {
    const setup = { players: 4, options: DEFAULT_OPTIONS, cards: range(180).map((name) => ({ name })) };
    const starters = range(40).map((seed) => game.toAct(game.setup(setup, seededChance(seed))));
    expect(new Set(starters)).toEqual(new Set([0, 1, 2, 3]));
  });

  it("says how many cards a short list lacks", () => {
    const refusal = format.refuse({ players: 3, options: DEFAULT_OPTIONS, cards: range(100) });
    expect(refusal.message).toBe("This list is 35 cards short: 3 players need 135, and it has 100.");
  });
});

describe("memory", () => {
  // Seat 0 passes a and b, then takes c. Seat 1 takes the first pile, now a and d.
  const moves = ["pass", "pass", "take", "take", "take"];

  it("holds what was seen, never the card added by a pass", () => {
    const state = play(dealInOrder([..."abcdefghij"], { memoryAid: true }), ...moves);
    const { piles, pools } = game.seatView(state, 0).memory;
    expect(piles.map(names)).toEqual([[], ["b"], []]);
    expect(pools.map(names)).toEqual([["c", "g"], ["a"]]);
  });

  it("stays off the screen without the memory aid", () => {
    expect(game.seatView(play(dealInOrder([..."abcdefghij"]), ...moves), 0).memory).toBeNull();
  });
});

it("lets the later drafter of each pairing choose who starts", () => {
  expect(pairings(2, 1)).toEqual([[1, 0]]);
  expect(pairings(3, 2)).toEqual([
    [2, 0],
    [2, 1],
    [0, 1],
  ]);
});
