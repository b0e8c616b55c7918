/** A saved draft or game in a few words. */
import type { GameResult } from "../../engine/game.ts";
import { count, listed } from "../../engine/words.ts";
import { entryOf, type GameId } from "../../formats.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import type { Match } from "../../protocol/match.ts";
import { who, whose } from "../table/names.ts";
import { standingOf } from "../table/standing.ts";

export function playersOf({ players }: DraftSummary): string {
  return listed(players.map(({ name }) => name));
}

export const DAILY_TITLES: Readonly<Record<GameId, string>> = {
  magic: "Daily Winston",
  dominion: "Daily Dominion",
};

export function titleOf({ format, daily, match }: DraftSummary): string {
  if (match && match.bestOf > 1) return `Game ${match.game}`;
  const { game, title = "" } = entryOf(format) ?? {};
  if (daily && game) return DAILY_TITLES[game];
  return game === "dominion" && format !== game ? `Dominion ${title.toLowerCase()}` : title;
}

/** Whether the winner has the most points. A player who concedes may have been ahead. */
export function isWonOnPoints({ winners, scores }: GameResult): boolean {
  return scores[winners[0] ?? 0] === Math.max(...scores);
}

/** With a `match`, a game speaks for it. */
export function statusOf(draft: DraftSummary, match?: Match): string {
  const { toAct, preparing, result } = draft;
  const standing = match && match.last.match.bestOf > 1 && standingOf(draft, match);
  if (toAct !== null)
    return `${whose(draft, toAct)} turn${standing && match.wins.some(Boolean) ? `. ${standing}` : ""}`;
  if (!result) return preparing.length > 0 ? "Building decks" : "Drafted";
  if (standing) return standing;
  const { winners, scores } = result;
  const isOnPoints = draft.format !== "magic" && isWonOnPoints(result);
  const score = isOnPoints
    ? ` ${scores
        .toSorted((a, b) => b - a)
        .join(" to ")
        .replaceAll("-", "−")}`
    : "";
  return `${listed(winners.map((seat) => who(draft, seat)))} ${winners.length > 1 ? "tied" : "won"}${score}`;
}

/** "2 hints", "1 undo", both, or neither. */
export function helpIn({ hints, undos }: Pick<DraftSummary, "hints" | "undos">): string[] {
  return [...(hints > 0 ? [count(hints, "hint")] : []), ...(undos > 0 ? [count(undos, "undo")] : [])];
}

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/**
 * "Dec 25, 14:05", with the year if it is not this one. `Intl` and a date's own strings load the names of every time
 * zone, which costs a slow phone's launch several frames.
 */
export function timeOf(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? "" : `\u00a0${date.getFullYear()}`;
  const clock = [date.getHours(), date.getMinutes()].map((part) => `${part}`.padStart(2, "0")).join(":");
  return `${MONTHS[date.getMonth()]}\u00a0${date.getDate()}${year},\u00a0${clock}`;
}
