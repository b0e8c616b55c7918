import { spawnSync } from "node:child_process";
import { expect, it } from "vitest";
import { kingdom } from "../src/dominion/cards/kingdom.ts";
import { interval } from "./arena/report.ts";

const arena = (line) =>
  spawnSync(process.execPath, ["--import", "tsx", "tools/arena.ts", ...line.split(" ")], {
    encoding: "utf8",
  });
const gamesOf = (line) =>
  arena(`${line} --json`)
    .stdout.trim()
    .split("\n")
    .map((game) => JSON.parse(game));

it("gives Wilson's interval", () => {
  // Newcombe (1998), example 1: 81 of 263.
  expect(interval(81, 263).map((end) => end.toFixed(4))).toEqual(["0.2553", "0.3662"]);
});

it("rotates seats over one deal, and repeats itself for one seed", () => {
  const line = "winston --bot casual --bot random --games 2 --seed 5";
  const games = gamesOf(line);
  const dealt = games.map(({ seats }) => seats.flatMap((seat) => seat.cards).sort());
  expect(games.map(({ seats }) => seats.map((seat) => seat.bot))).toEqual([
    ["casual", "random"],
    ["random", "casual"],
  ]);
  expect(dealt[0]).toHaveLength(90);
  expect(dealt[1]).toEqual(dealt[0]);
  expect(games[0].seats[0].deck).toHaveLength(40);
  expect(games[0].moves[0].seat).toBe(0);
  expect(gamesOf(line)).toEqual(games);
});

it("plays the game after a Dominion draft", () => {
  const [{ seats, moves }] = gamesOf(
    "rotisserie --play --bot casual --bot ranked/buy:Province,Gold,Silver --games 1",
  );
  expect(seats.map(({ cards }) => cards.length)).toEqual([6, 6]);
  expect(moves).toHaveLength(20);
  expect(Math.max(...seats.map(({ points }) => points))).toBe(seats.find(({ won }) => won).points);
  expect(seats[0].turns).toBeGreaterThan(10);
});

it("plays each pair of Magic decks from both sides", () => {
  const [first, second] = gamesOf("magic --bot casual --bot greedy --games 2 --seed 1000");
  expect(second.seats.map(({ bot }) => bot)).toEqual(["greedy", "casual"]);
  expect(second.seats.map(({ deck }) => deck)).toEqual(first.seats.map(({ deck }) => deck));
  expect(first.seats.map(({ won }) => won).sort()).toEqual([false, true]);
  expect(Object.keys(first.seats[0])).toEqual(["bot", "cards", "deck", "turns", "won"]);
});

it("drafts as one bot and plays as another after a Magic draft", () => {
  const [drafted] = gamesOf("winchester --bot casual --bot greedy --games 1");
  const played = gamesOf("winchester --play --bot casual/random --bot greedy --games 10");
  expect(played[0].moves).toEqual(drafted.moves);
  expect(played[0].seats.map(({ bot }) => bot)).toEqual(["casual/random", "greedy"]);
  // As a player, `casual` would beat `greedy` in most of these.
  const wins = played.flatMap(({ seats }) => seats).filter(({ bot, won }) => won && bot === "greedy");
  expect(wins.length).toBeGreaterThan(6);
});

it("drafts from the sets asked for, in their latest editions", () => {
  const { stdout } = arena("booster --bot ranked --bot ranked --sets Seaside --games 1 --json");
  const drafted = JSON.parse(stdout).seats.flatMap(({ cards }) => cards);
  const seaside = kingdom.filter(({ set, editions }) => set === "Seaside" && editions.includes(2));
  expect(drafted).toHaveLength(12);
  expect([...seaside.map(({ name }) => name), "5/2"]).toEqual(expect.arrayContaining(drafted));
});

it.each([
  ["dominion --bot casual --bot buy:Cultist", /"Cultist" is not a card that can be played/],
  ["dominion --bot casual --bot casual --kingdom Cultist", /Cultist cannot be played/],
  ["dominion --bot casual --bot casual --sets Seaside,Alchemy", /Alchemy can be drafted, but not played/],
  ["grid --bot casual --bot casual --sets Seasid", /no set called "Seasid"/],
  ["chess --bot random --bot random", /Name one format/],
  ["winston --bot random --bot wizard", /No bot "wizard"/],
  ["winston --bot random --bot random --games many", /--games must be a whole number/],
])("refuses %s in one line", (line, reason) => {
  const { status, stdout, stderr } = arena(line);
  expect([status, stdout, stderr.trim().split("\n").length]).toEqual([1, "", 1]);
  expect(stderr).toMatch(reason);
});
