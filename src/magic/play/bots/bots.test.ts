import { describe, expect, it } from "vitest";
import { range } from "../../../engine/arrays.ts";
import { drawAtRandom, QuickChance } from "../../../engine/chance.ts";
import { apply, check } from "../core/moves.ts";
import { newGame, run, toAct } from "../core/run.ts";
import { objectsAt } from "../core/state.ts";
import { knowledge } from "../knowledge.ts";
import { randomDeck } from "../probe.ts";
import { play } from "../testing.ts";
import { casualMove } from "./casual.ts";
import { materialLead } from "./evaluation.ts";
import { greedyMove } from "./greedy.ts";
import { guessGame } from "./guess.ts";
import { networkLead } from "./network.ts";
import { withoutShuffles } from "./playout.ts";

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

describe("a guess at the opponent's cards", () => {
  const guesses = (game, zones) =>
    range(200).map((seed) => {
      const guess = guessGame(knowledge(game, 0), new QuickChance(seed), true);
      return zones.flatMap((zone) => objectsAt(guess, guess.players[1][zone]).map(({ card }) => card));
    });
  const share = (hands, test) => hands.filter((cards) => cards.some(test)).length / hands.length;
  const facing = (theirs) => {
    const { game } = play({ seats: [{}, { library: Array(30).fill("Forest"), ...theirs }], script: [] });
    game.turn = 9;
    return game;
  };

  it("has what earlier games showed, and mostly what was drafted in those colours", () => {
    const game = facing({ battlefield: ["Swamp"] });
    game.players[0].memory = {
      drafted: ["Doom Blade", "Lightning Bolt", "Not a card"],
      played: ["Serra Angel"],
    };
    const decks = guesses(game, ["hand", "library"]);
    const [angel, blade, bolt] = ["Serra Angel", "Doom Blade", "Lightning Bolt"].map((wanted) =>
      share(decks, ({ name }) => name === wanted),
    );
    expect([angel, bolt]).toEqual([1, 0]);
    expect(blade).toBeGreaterThan(0.6);
    expect(blade).toBeLessThan(1);
  });

  it("seldom has a land in the hand of a player who missed one", () => {
    const game = facing({ hand: ["Forest"], battlefield: ["Swamp", "Plains"] });
    const hasLand = () => share(guesses(game, ["hand"]), ({ name }) => /^(Swamp|Plains)$/.test(name));
    expect(hasLand()).toBeLessThan(0.15);
    game.objects[game.battlefield[0]].isNew = true;
    expect(hasLand()).toBeGreaterThan(0.3);
  });

  it("is made without what the opponent remembers", () => {
    const game = facing({});
    game.players[1].memory = { drafted: ["Doom Blade"], played: ["Serra Angel"] };
    expect(JSON.stringify(knowledge(game, 0))).not.toMatch(/Doom Blade|Serra Angel/);
    expect(knowledge(game, 1).position.players[1].memory.played).toEqual(["Serra Angel"]);
  });
});

it("leaves a library in its order in a playout, and still picks from a hand at random", () => {
  const chance = withoutShuffles(new QuickChance(1));
  const picks = range(50).map(() => {
    expect(drawAtRandom(range(30), 30, chance)).toEqual(range(30));
    return drawAtRandom(range(3), 1, chance)[0];
  });
  expect(new Set(picks).size).toBe(3);
});

it("has a network that knows more of who will win than the count of material does", () => {
  const losses = [0, 0];
  for (const seed of range(150)) {
    const leads = [];
    const watching = (game, seat) => {
      if (game.step === "first main") leads[game.turn] ??= [networkLead(game, 0), materialLead(game, 0)];
      return casualMove(game, seat);
    };
    const sign = playGame(7000 + seed, [watching, watching]).ending.winner === 0 ? 1 : -1;
    leads.forEach((pair) => {
      for (const [model, lead] of pair.entries()) losses[model] += Math.log1p(Math.exp(-sign * lead));
    });
  }
  expect(losses[0]).toBeLessThan(losses[1]);
});

it("keeps an attack that is only planned from the opponent", () => {
  const game = playGame(2000, [casualMove, casualMove], 10);
  game.plannedAttack = { attackers: [], exerted: [] };
  expect(knowledge(game, 1 - game.active).position.plannedAttack).toBeNull();
});
