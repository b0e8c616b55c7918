import { capitalised, count, listed } from "../../engine/words.ts";
import { entryOf, type GameId } from "../../formats.ts";
import { type DailyResult, dailyResult } from "../../protocol/daily.ts";
import { type DraftSummary, peopleOf } from "../../protocol/draft.ts";
import type { Entry } from "../../protocol/entries.ts";
import { outcomeFor } from "../../protocol/record.ts";
import { helpIn } from "../home/part-row.tsx";
import { addressOf } from "../router.ts";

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
  return `${verb} ${[scores[seat], scores[1 - seat]].join(match ? "–" : " to ")} against ${opponentsOf(game)}, with ${helped}`;
}

export const DAILY_TITLES: Readonly<Record<GameId, string>> = {
  magic: "Daily Winston",
  dominion: "Daily Dominion",
};

/** The line to share. Null unless the entry is a daily deal with a result. */
export function dailyLine(entry: Entry): string | null {
  const { daily, format } = entry.draft;
  const [game, result] = [entryOf(format)?.game, dailyResult(entry)];
  if (!(daily && game && result)) return null;
  return `Pocket Draft, ${DAILY_TITLES[game]}, ${daily}: ${dailyInWords(result)}. ${addressOf(`daily/${game}`)}`;
}
