/** The home screen's list, in which a draft and its games are one entry. */
import { at, bestOf, groupBy } from "../engine/arrays.ts";
import type { DraftSummary } from "./draft.ts";
import { type Match, matchesIn } from "./match.ts";

export interface Entry {
  /** The draft, or else the first game. */
  readonly draft: DraftSummary;
  /** The draft and its games, the oldest first. */
  readonly parts: readonly DraftSummary[];
  /** The part that a tap opens: what waits to be played, or else the last game. */
  readonly current: DraftSummary;
  /** The match that `current` belongs to. */
  readonly match: Match | undefined;
  readonly isRunning: boolean;
  readonly updatedAt: number;
}

export interface Listing {
  /** The most recently played first. */
  readonly entries: readonly Entry[];
  readonly total: number;
}

export interface HomeList {
  readonly running: Listing;
  readonly finished: Listing;
  /** Whether any game has been finished. */
  readonly hasResults: boolean;
  /** The drafts of an earlier format version. */
  readonly outdated: readonly string[];
}

function entryFrom(summaries: readonly DraftSummary[]): Entry {
  const isGame = ({ follows }: DraftSummary): number => Number(follows !== undefined);
  const parts = summaries.toSorted((a, b) => isGame(a) - isGame(b) || a.createdAt - b.createdAt);
  const matches = matchesIn(parts);
  const waiting = parts.filter(({ id, toAct, preparing, match }) => {
    const ofMatch = matches.get(match?.id ?? "");
    return toAct !== null || preparing.length > 0 || (ofMatch?.last.id === id && !ofMatch.isOver);
  });
  const current = bestOf(
    [waiting, parts.filter(isGame), parts].find(({ length }) => length > 0) ?? parts,
    timeOf,
  );
  return {
    draft: at(parts, 0),
    parts,
    current,
    match: matches.get(current.match?.id ?? ""),
    isRunning: waiting.length > 0,
    updatedAt: Math.max(...parts.map(timeOf)),
  };
}

function timeOf({ updatedAt }: DraftSummary): number {
  return updatedAt;
}

/** The most recently played first. Games stay together even if their draft is not on this device. */
export function entriesOf(summaries: readonly DraftSummary[]): Entry[] {
  return [...groupBy(summaries, ({ id, follows }) => follows ?? id).values()]
    .map(entryFrom)
    .sort((a, b) => b.updatedAt - a.updatedAt);
}
