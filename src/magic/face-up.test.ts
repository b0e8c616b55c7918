import { expect, it } from "vitest";
import { range } from "../engine/arrays.ts";
import { game as grid } from "./grid/rules.ts";
import { game as winchester } from "./winchester/rules.ts";

const unshuffled = { below: () => 0 };
const cardsOf = (names) => names.map((name) => ({ name: String(name) }));
const spelt = (zones) => zones.map((zone) => zone.map(({ name }) => name).join(""));

it("Winchester adds a card to each of four piles after every take, while cards last", () => {
  const state = winchester.setup(
    { players: 2, cards: cardsOf([..."abcdefghij"]), options: { cardsPerPlayer: 5, firstSeat: 1 } },
    unshuffled,
  );
  const take = (pile) => {
    winchester.apply(state, { kind: "take", pile });
    return spelt(winchester.tableView(state).piles);
  };
  expect(take(1)).toEqual(["ae", "f", "cg", "dh"]);
  expect(take(2)).toEqual(["aei", "fj", "", "dh"]);
  expect(winchester.legalMoves(state).map(({ pile }) => pile)).toEqual([0, 1, 3]);
  for (const pile of [0, 1, 3]) take(pile);
  expect([winchester.toAct(state), spelt(winchester.tableView(state).drafted)]).toEqual([
    null,
    ["cgfj", "baeidh"],
  ]);
});

it("Grid lays out 18 packs, alternates the first pick and discards the rest", () => {
  const state = grid.setup(
    { players: 2, cards: cardsOf(range(162)), options: { packs: 18, firstSeat: 0 } },
    unshuffled,
  );
  const order = [];
  while (grid.toAct(state) !== null) {
    order.push(grid.toAct(state));
    grid.apply(state, { kind: "line", line: order.length % 2 === 1 ? 0 : 3 });
  }
  const { drafted } = grid.tableView(state);
  expect(order.join("")).toBe("0110".repeat(9));
  expect(drafted[0].slice(0, 5).map(({ id }) => id)).toEqual([0, 1, 2, 12, 15]);
  expect(drafted.map((pool) => pool.length)).toEqual([45, 45]);
});
