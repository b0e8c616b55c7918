/** A saved draft or game in a few words. */
import { listed } from "../../engine/words.ts";
import { entryOf } from "../../formats.ts";
import type { DraftSummary } from "../../protocol/draft.ts";
import type { Match } from "../../protocol/match.ts";
import { who, whose } from "../table/names.ts";
import { standingOf } from "../table/standing.ts";

export function playersOf({ players }: DraftSummary): string {
  return listed(players.map(({ name }) => name));
}

export function titleOf({ format, daily, match }: DraftSummary): string {
  if (match && match.bestOf > 1) return `Game ${match.game}`;
  return `${daily ? "Daily " : ""}${entryOf(format)?.title ?? ""}`;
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
  const score =
    draft.format === "magic"
      ? ""
      : ` ${scores
          .toSorted((a, b) => b - a)
          .join(" to ")
          .replaceAll("-", "−")}`;
  return `${listed(winners.map((seat) => who(draft, seat)))} ${winners.length > 1 ? "tied" : "won"}${score}`;
}

/** "Dec 25, 14:05", with the year if it is not this one. `Intl` would cost a slow phone's launch several frames. */
export function timeOf(time: number): string {
  const date = new Date(time);
  const [, month, day, year] = date.toDateString().split(" ");
  const isPast = date.getFullYear() !== new Date().getFullYear();
  return `${month}\u00a0${Number(day)}${isPast ? `\u00a0${year}` : ""},\u00a0${date.toTimeString().slice(0, 5)}`;
}
