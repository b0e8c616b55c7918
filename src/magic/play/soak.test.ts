import { expect, it } from "vitest";
import { range } from "../../engine/arrays.ts";
import type { Game } from "./core/state.ts";
import { isolation, soakGame } from "./soak.ts";

it("keeps every invariant through random games, which end by the rules", () => {
  const causes = new Set(range(60).map((seed) => soakGame(seed).ending?.cause));
  expect(causes).toContain("life");
  expect(causes).not.toContain("loop");
});

it("never changes a copy of the game, or logs a hidden card", () => {
  for (const seed of range(2)) expect(soakGame(seed, { around: isolation }).ending).not.toBeNull();
});

it("notices a card that vanishes", () => {
  const around = (game: Game) => () => void game.players[0].library.pop();
  expect(() => soakGame(1, { around })).toThrow("vanished");
});
