import { describe, expect, it } from "vitest";
import { dateOf, daysRunning } from "./daily.ts";
import { finishedGames, headToHeads, nextLevel, soloGames, tallyOf } from "./record.ts";

let clock = 0;
function game(names, winners, more = {}) {
  const players = names.map((name) => ({ name, bot: /^(casual|strong|expert)$/.test(name) ? name : null }));
  const result = { winners, scores: names.map((_, seat) => Number(winners.includes(seat))) };
  return { format: "magic", players, result, hints: 0, undos: 0, updatedAt: clock++, ...more };
}

/** W is a win, L a loss, D a draw, and h a win with a hint. */
const run = (level, letters) =>
  [...letters].map((letter) =>
    game(["Ana", level], { L: [1], D: [0, 1] }[letter] ?? [0], { hints: Number(letter === "h") }),
  );
const anas = (...games) => soloGames(finishedGames(games.flat().reverse())).get("Ana");

describe("the record against bots", () => {
  it("counts finished games in the order that they ended", () => {
    const running = game(["Ana", "casual"], [], { result: null });
    expect(tallyOf(anas(run("casual", "WWhLDW"), running, game(["Ana", "Ben"], [0])))).toEqual({
      won: 4,
      lost: 1,
      drawn: 1,
      helped: 1,
      streak: 1,
      bestStreak: 3,
    });
  });

  it("takes two spellings for one person, and puts whoever played last first", () => {
    const games = [game(["ANA", "casual"], [0]), game(["Ben", "casual"], [1]), game(["strong", "Ana"], [1])];
    expect([...soloGames(games)].map(([name, own]) => [name, tallyOf(own).won])).toEqual([
      ["Ana", 2],
      ["Ben", 0],
    ]);
  });

  it.each([
    ["casual", "WWW", undefined],
    ["casual", "WWWW", "strong"],
    ["casual", "LLLWWLWW", "strong"],
    ["casual", "WWWWLL", undefined],
    ["casual", "WWhhh", undefined],
    ["strong", "WWWWW", "expert"],
    ["expert", "WWWWW", undefined],
  ])("after %s games of %s suggests %s", (level, letters, next) => {
    expect(nextLevel(anas(run(level, letters)))).toBe(next);
  });

  it("stops suggesting a level once it is being played", () => {
    expect(nextLevel(anas(run("casual", "WWWWW"), run("strong", "L")))).toBeUndefined();
  });
});

it("ranks each two named people at a table, a winner first and then by score", () => {
  const games = [
    game(["Ben", "Ana"], [0]),
    game(["ana", "Ben"], [0], { undos: 1 }),
    game(["Ana", "Ben"], [0]),
    game(["Ana", "Player 2"], [0]),
    game(["Ana", "Ben", "Cy", "expert"], [], {
      format: "dominion",
      result: { winners: [2], scores: [30, 21, 30, 9] },
    }),
  ];
  const lines = headToHeads(games).map(({ format, sides: [a, b] }) =>
    [format, a.name, a.tally.won, b.tally.won, b.name, a.tally.streak, a.tally.helped].join(" "),
  );
  expect(lines).toEqual([
    "dominion Ana 1 0 Ben 1 0",
    "dominion Cy 1 0 Ana 1 0",
    "dominion Cy 1 0 Ben 1 0",
    "magic Ana 2 1 Ben 2 1",
  ]);
});

it("counts days running across a year's end, and gives until midnight to keep them", () => {
  const dates = ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"];
  expect(["2027-01-01", "2027-01-02", "2027-01-03"].map((today) => daysRunning(dates, today))).toEqual([
    3, 3, 0,
  ]);
  expect([new Date(2027, 0, 1, 0, 5), new Date(2027, 0, 1, 23, 55)].map(dateOf)).toEqual([
    "2027-01-01",
    "2027-01-01",
  ]);
});
