import { expect, it } from "vitest";
import { dailyInWords } from "./words.ts";

const players = [
  { name: "Ana", bot: null },
  { name: "Bot", bot: "strong" },
];

it.each([
  [[0], [30, 24], "Won 30 to 24"],
  [[1], [24, 30], "Lost 24 to 30"],
  [[1], [27, 27], "Lost 27 to 27"],
  [[0, 1], [27, 27], "Drew 27 to 27"],
  [[1], [20, 15], "Conceded"],
])("says of a game won by %j at %j: %s", (winners, scores, words) => {
  const game = { players, result: { winners, scores } };
  expect(dailyInWords({ game, match: undefined, hints: 0, undos: 0 })).toBe(
    `${words} against the strong bot, with no hints or undos`,
  );
});
