import { describe, expect, it } from "vitest";
import { repeated } from "../../../engine/arrays.ts";
import { seededChance } from "../../../engine/chance.ts";
import { cardNamed } from "../cards/catalogue.ts";
import { apply, check } from "./moves.ts";
import { newGame, run } from "./run.ts";
import type { Game } from "./state.ts";

const [FIRST, KEEP, MULLIGAN] = [[0], [0], [1]];

function answered(...answers: number[][]): Game {
  const seating = { deck: repeated(cardNamed("Forest"), 40), isBot: false };
  const game = newGame([seating, seating], 0, seededChance(1), true);
  run(game);
  for (const picks of answers) {
    expect(check(game, { kind: "answer", picks }).ok).toBe(true);
    apply(game, { kind: "answer", picks });
  }
  return game;
}

describe("the start of a game", () => {
  it("has the starting player skip the first draw (103.8a)", () => {
    const { step, players } = answered(FIRST, KEEP, KEEP);
    expect([step, players[0].hand.length]).toEqual(["first main", 7]);
  });

  it("deals seven again for a mulligan, and puts one card under for each (103.5)", () => {
    const answers = [FIRST, MULLIGAN, KEEP, MULLIGAN, KEEP];
    expect(answered(...answers).question).toMatchObject({ seat: 0, purpose: "bottom", least: 2, most: 2 });
    const [player] = answered(...answers, [0, 6]).players;
    expect([player.hand.length, player.library.length]).toEqual([5, 35]);
  });
});
