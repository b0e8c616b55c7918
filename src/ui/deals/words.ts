import { capitalised, count, listed } from "../../engine/words.ts";
import { entryOf } from "../../formats.ts";
import type { DailyResult } from "../../protocol/daily.ts";
import { type DraftSummary, peopleOf } from "../../protocol/draft.ts";
import { outcomeFor } from "../../protocol/record.ts";
import { helpIn, isWonOnPoints } from "../home/describe.ts";

/** "the strong bot", "3 bots (casual and expert)". */
export function opponentsOf({ players }: DraftSummary): string {
  const levels = players.flatMap(({ bot }) => bot ?? []);
  return levels.length === 1
    ? `the ${levels[0]} bot`
    : `${count(levels.length, "bot")} (${listed([...new Set(levels)])})`;
}

/** "a Winston draft", "a game of Magic". */
export function kindOf({ format }: DraftSummary): string {
  const { game, title, folder } = entryOf(format) ?? {};
  return folder === "play" ? `a game of ${title}` : `a ${capitalised(game ?? "")} ${title} draft`;
}

/** "Won 2–1 against the strong bot, with 1 hint". It names no card, so it spoils nothing for the reader. */
export function dailyInWords({ game, match, ...help }: DailyResult): string {
  const [seat = 0] = peopleOf(game.players);
  const outcome = game.result ? outcomeFor(game.result, seat) : "drawn";
  const scores = match?.wins ?? game.result?.scores ?? [];
  const verb = { won: "Won", lost: "Lost", drawn: "Drew" }[outcome];
  const helped = listed(helpIn(help)) || "no hints or undos";
  const isConceded = !match && game.result && !isWonOnPoints(game.result);
  const how = isConceded
    ? "Conceded"
    : `${verb} ${[scores[seat], scores[1 - seat]].join(match ? "–" : " to ")}`;
  return `${how} against ${opponentsOf(game)}, with ${helped}`;
}
