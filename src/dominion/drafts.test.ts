import { describe, expect, it } from "vitest";
import { range } from "../engine/arrays.ts";
import { seededChance } from "../engine/chance.ts";
import { format as booster } from "./booster/format.ts";
import { kingdom, standardPool } from "./cards/kingdom.ts";
import { ownPile } from "./cards/pile.ts";
import { format as grid } from "./grid/format.ts";
import { packContents } from "./grid/public.ts";
import {
  boxesOf,
  DEFAULT_POOL,
  drawKingdom,
  isInPool,
  ownedPiles,
  withBoxes,
  withBoxesKept,
} from "./pool.ts";
import { format as rotisserie } from "./rotisserie/format.ts";
import { schedule } from "./rotisserie/public.ts";

const OPTIONS = { ...DEFAULT_POOL, firstSeat: 0, repeat: false };
const names = (piles) => piles.map(({ name }) => name);
const box = (id) => boxesOf(kingdom).find((candidate) => candidate.id === id).piles;
const setupOf = (players, options = {}, cards = standardPool) => ({
  players,
  cards,
  options: { ...OPTIONS, ...options },
});
const start = ({ game }, ...setup) => game.setup(setupOf(...setup), seededChance(1));

function finish({ game }, state, choose = (moves) => moves[0]) {
  while (game.toAct(state) !== null) game.apply(state, choose(game.legalMoves(state)));
  return game.tableView(state);
}

describe("rotisserie", () => {
  const written = (turns) =>
    turns.map(({ seat, kind }) => (kind === "ban" ? "x" : "") + (seat + 1)).join(" ");

  it.each([
    [2, "x1 x2 x1 x2 1 2 2 1 1 2 x2 x1 x2 x1 2 1 1 2 2 1", [8, 12, 7]],
    [3, "x1 x2 x3 1 2 3 3 2 1 1 2 3 x3 x2 x1 3 2 1 1 2 3 3 2 1", [6, 18, 3]],
    [4, "1 2 3 4 4 3 2 1 1 2 3 4 4 3 2 1 1 2 3 4 4 3 2 1", [0, 24, 3]],
  ])("follows the variant's table for %i", (players, order, [banned, picked, left]) => {
    const table = finish(rotisserie, start(rotisserie, players));
    expect(written(table.schedule)).toBe(order);
    expect(table.drafted.map((hand) => hand.length)).toEqual(Array(players).fill(6));
    expect([table.chosen.length - picked, table.cards.length - table.chosen.length]).toEqual([banned, left]);
    const positions = (seat) =>
      table.schedule
        .filter(({ kind }) => kind === "pick")
        .reduce((sum, turn, place) => sum + (turn.seat === seat ? place : 0), 0);
    expect(new Set(range(players).map(positions)).size).toBe(1);
  });

  it("can repeat the first half, and start from any seat", () => {
    expect(written(schedule(2, 1, true))).toBe("x2 x1 x2 x1 2 1 1 2 2 1 x2 x1 x2 x1 2 1 1 2 2 1");
    expect(schedule(4, 0, true)).toEqual(schedule(4, 0, false));
  });

  it("gives six copies of each pick, and the 5/2 card's owner five piles", () => {
    const { layout } = finish(rotisserie, start(rotisserie, 4), (moves) => moves.at(-1));
    expect(layout.seats.map(({ opening, piles }) => [opening, piles.length])).toEqual([
      ["5/2", 5],
      ["4/3", 6],
      ["4/3", 6],
      ["4/3", 6],
    ]);
    expect(new Set(layout.seats.flatMap(({ piles }) => piles.map(({ copies }) => copies)))).toEqual(
      new Set([6]),
    );
  });
});

describe("the pool", () => {
  const cardsOut = (...setup) => names(rotisserie.game.tableView(start(rotisserie, ...setup)).cards);

  it("has the 5/2 card by default only with cards at both costs", () => {
    expect(cardsOut(2)).toContain("5/2");
    expect(cardsOut(2, {}, box("Prosperity/2"))).not.toContain("5/2");
    expect(cardsOut(2, { fiveTwo: true }, box("Prosperity/2"))).toContain("5/2");
  });

  it("keeps a promised 5/2 card, whichever 26 are drawn", () => {
    const setup = setupOf(2, {}, [...box("Prosperity/2"), ...box("Base/2")]);
    for (const seed of range(40))
      expect(names(rotisserie.game.setup(setup, seededChance(seed)).cards)).toContain("5/2");
  });

  it("is taken up from a saved one without forgetting a box", () => {
    const pool = withBoxesKept(kingdom, DEFAULT_POOL, ["Base/1", "Dark Ages/1"], []);
    expect(pool.boxes).toEqual(["Base/1", "Dark Ages/1", "Base/2"]);
    expect(ownedPiles(kingdom, pool, []).filter((pile) => isInPool(pile, pool))).toEqual(standardPool);
  });

  it("leaves out a card added since it was saved, and takes a box back in when it is ticked again", () => {
    const added = [ownPile("Orchard", { coins: 3 }, "Action")];
    const inside = (pool) => names(ownedPiles(kingdom, pool, added).filter((pile) => isInPool(pile, pool)));
    const standard = withBoxesKept(kingdom, DEFAULT_POOL, ["Alchemy/1"], added);
    expect(inside(standard)).toEqual(names(standardPool));
    const noWitch = { ...standard, switched: [...standard.switched, "Witch"] };
    const again = withBoxes(kingdom, withBoxes(kingdom, noWitch, ["Base/2"]), [
      "Base/2",
      "Alchemy/1",
      "Base/1",
    ]);
    expect(inside(again)).toHaveLength(32 + 12 - 1);
    expect(inside(again)).not.toContain("Witch");
  });

  it("gives a game with no draft its chosen piles, and Colonies as often as Prosperity's share", () => {
    const piles = [...standardPool, ...box("Prosperity/2")];
    const chosen = [...names(standardPool.slice(0, 7)), "Bank", "City", "Mint"];
    const kingdoms = Array.from({ length: 1000 }, (_, seed) =>
      drawKingdom(piles, chosen, 10, seededChance(seed)),
    );
    expect(names(kingdoms[0].piles).sort()).toEqual(chosen.toSorted());
    expect(kingdoms.filter(({ colonies }) => colonies).length / 1000).toBeCloseTo(0.3, 1);
    const madeUp = names(drawKingdom(piles, ["Witch"], 10, seededChance(1)).piles);
    expect([new Set(madeUp).size, madeUp.includes("Witch")]).toEqual([10, true]);
  });

  it("is 26 of a larger selection, unless all are asked for", () => {
    expect(cardsOut(2, { fiveTwo: false }, box("Dark Ages/1"))).toHaveLength(26);
    expect(cardsOut(2, { fiveTwo: false, useAll: true }, box("Dark Ages/1"))).toHaveLength(35);
  });

  it("needs 24 cards, or 20 for a rotisserie of two", () => {
    const nineteen = (players) => setupOf(players, {}, standardPool.slice(0, 19));
    expect(rotisserie.refuse(nineteen(2))).toBeNull();
    expect(rotisserie.refuse(nineteen(3)).message).toMatch(
      /4 cards short: this draft needs 24, and it has 20 with the 5\/2 card/,
    );
    expect(booster.refuse(nineteen(2)).code).toBe("too-few-cards");
    expect(booster.refuse(setupOf(2, {}, [...standardPool, standardPool[0]])).message).toMatch(
      /Artisan twice/,
    );
  });

  it("holds 32 base cards with both editions, and no mixed pile unless it is put in", () => {
    expect(ownedPiles(kingdom, { ...DEFAULT_POOL, boxes: ["Base/1", "Base/2"] }, [])).toHaveLength(32);
    const knights = kingdom.find(({ name }) => name === "Knights");
    expect([[], ["Knights"]].map((switched) => isInPool(knights, { ...DEFAULT_POOL, switched }))).toEqual([
      false,
      true,
    ]);
  });
});

describe("booster", () => {
  const { game } = booster;
  const packOf = (state) => names(game.seatView(state, game.toAct(state)).pack);

  it.each([
    [2, [6, 6, 4, 4, 2, 2], 6],
    [3, [4, 4, 4, 3, 3, 3, 2, 2, 2], 2],
    [4, [3, 3, 3, 3, 2, 2, 2, 2], 0],
  ])("deals and passes the variant's packs for %i", (players, round, discards) => {
    const state = start(booster, players);
    const sizes = [];
    const { revealed } = finish(booster, state, (moves) => {
      sizes.push(packOf(state).length);
      expect(game.tableView(state).revealed).toBeNull();
      return moves[0];
    });
    expect(sizes).toEqual([...round, ...round]);
    expect(revealed.drafted.map((hand) => hand.length)).toEqual(Array(players).fill(6));
    expect(revealed.discarded.map((hand) => hand.length)).toEqual(Array(players).fill(discards));
    expect(new Set(names([...revealed.drafted, ...revealed.discarded].flat())).size).toBe(24);
  });

  it("passes first packs left and second packs right", () => {
    const state = start(booster, 3);
    const heldBy = new Map();
    finish(booster, state, (moves) => {
      const last = packOf(state).at(-1);
      heldBy.set(last, [...(heldBy.get(last) ?? []), game.toAct(state)]);
      return moves[0];
    });
    const routes = [...heldBy.values()].map((seats) => seats.join(""));
    expect([routes.slice(0, 3).sort(), routes.slice(3).sort()]).toEqual([
      ["012", "120", "201"],
      ["021", "102", "210"],
    ]);
  });
});

describe("grid", () => {
  const { game } = grid;
  const copies = (...setup) => packContents(setupOf(...setup)).map((stock) => stock.copies);

  it.each([
    [2, 8, 3],
    [3, 12, 5],
    [4, 16, 6],
  ])("makes packs for %i from the fewest equal copies", (players, packs, each) => {
    expect(game.tableView(start(grid, players)).packs).toBe(packs);
    expect(copies(players)).toEqual(Array(25).fill(each));
  });

  it("needs two copies from two boxes, and one from more", () => {
    const boxes = ["Base/2", "Intrigue/2", "Seaside/2"].map(box);
    expect([2, 3].map((owned) => Math.max(...copies(2, {}, boxes.slice(0, owned).flat())))).toEqual([2, 1]);
  });

  it("follows set copies and the cheap preset, within what the box holds", () => {
    const stocks = packContents(setupOf(2, { favourCheap: true, copies: { Smithy: 50, Witch: 1 } }));
    const of = (name) => stocks.find(({ pile }) => pile.name === name).copies;
    expect([of("Smithy"), of("Witch"), of("Cellar") - of("Market"), of("Militia") - of("Market")]).toEqual([
      10, 1, 2, 1,
    ]);
    expect(grid.refuse(setupOf(4, {}, standardPool.slice(0, 6))).message).toMatch(
      /84 cards short: 4 players need 144/,
    );
  });

  it("puts Gardens in the shared Supply, and never in a pack", () => {
    const table = finish(grid, start(grid, 3));
    expect(table.layout.shared.map(({ pile, copies }) => [pile.name, copies])).toEqual([["Gardens", 12]]);
    expect(names(table.drafted.flat())).not.toContain("Gardens");
  });

  it("leaves the fourth player nothing after three rows, and offers no empty line", () => {
    const state = start(grid, 4);
    game.apply(state, { kind: "line", line: 0 });
    expect(game.legalMoves(state).map(({ line }) => line)).toEqual([1, 2, 3, 4, 5]);
    game.apply(state, { kind: "line", line: 1 });
    game.apply(state, { kind: "line", line: 2 });
    const { drafted, pack, waiting } = game.tableView(state);
    expect([drafted.map((hand) => hand.length), pack, waiting]).toEqual([[3, 3, 3, 0], 1, [1, 2, 3, 0]]);
  });
});
