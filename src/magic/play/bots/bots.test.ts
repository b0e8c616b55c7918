import { expect, it } from "vitest";
import { range } from "../../../engine/arrays.ts";
import { QuickChance } from "../../../engine/chance.ts";
import { apply, check } from "../core/moves.ts";
import { newGame, run, toAct } from "../core/run.ts";
import { objectsAt } from "../core/state.ts";
import { knowledge } from "../knowledge.ts";
import { randomDeck } from "../probe.ts";
import { casualMove } from "./casual.ts";
import { greedyMove } from "./greedy.ts";
import { guessGame } from "./guess.ts";

function playGame(seed, policies, lastTurn = Number.POSITIVE_INFINITY) {
  const chance = new QuickChance(seed);
  const seats = policies.map(() => ({ deck: randomDeck(chance), isBot: true }));
  const game = newGame(seats, seed % 2, chance, false);
  run(game);
  for (let seat = toAct(game); seat !== null && game.turn <= lastTurn; seat = toAct(game)) {
    const move = policies[seat](game, seat);
    if (!check(game, move).ok || move.kind === "concede" || game.actions > 60)
      throw new Error(`Game ${seed}: ${JSON.stringify(move)}`);
    apply(game, move);
  }
  return game;
}

it("has casual beat greedy, with only legal moves and no loop", () => {
  const winners = range(60).map((seed) => playGame(2000 + seed, [casualMove, greedyMove]).ending.winner);
  expect(winners.filter((winner) => winner === 0).length).toBeGreaterThan(40);
});

it("guesses its own library from its deck, and the opponent's cards from the colours seen", () => {
  const game = playGame(2000, [casualMove, casualMove], 10);
  const guess = guessGame(knowledge(game, 0), new QuickChance(1), true);
  const library = (from, seat) => objectsAt(from, from.players[seat].library).map(({ card }) => card);
  const names = (cards) => cards.map(({ name }) => name).sort();
  const basics = (cards) =>
    new Set(names(cards.filter(({ name }) => /^(Plains|Island|Swamp|Mountain|Forest)$/.test(name))));
  expect(names(library(guess, 0))).toEqual(names(library(game, 0)));
  expect(library(guess, 0)).not.toEqual(library(game, 0));
  expect(names(library(guess, 1))).not.toEqual(names(library(game, 1)));
  expect(basics(library(guess, 1))).toEqual(basics(library(game, 1)));
});

it("keeps an attack that is only planned from the opponent", () => {
  const game = playGame(2000, [casualMove, casualMove], 10);
  game.plannedAttack = { attackers: [], exerted: [] };
  expect(knowledge(game, 1 - game.active).position.plannedAttack).toBeNull();
});
