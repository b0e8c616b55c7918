/** A match is never stored. It follows from the summaries of its games. */
import { at, bestOf, groupBy } from "../engine/arrays.ts";
import type { Seat } from "../engine/game.ts";
import type { DraftSummary, MatchPlace } from "./draft.ts";

export type MatchGame = DraftSummary & { readonly match: MatchPlace };

export interface Match {
  /** The last game that counts. */
  readonly last: MatchGame;
  /** By the seats of its games. */
  readonly wins: readonly number[];
  readonly isOver: boolean;
}

/** Null for a draw, and for a game that is not over. */
export function winnerOf({ result }: DraftSummary): Seat | null {
  return result?.winners.length === 1 ? at(result.winners, 0) : null;
}

function isMatchGame(summary: DraftSummary): summary is MatchGame {
  return summary.match !== undefined;
}

/** A game that was brought back or restored may share its number with another. The one played last counts. */
function scored(games: readonly MatchGame[]): Match {
  const counted = [...groupBy(games, ({ match }) => match.game).values()]
    .map((same) => bestOf(same, ({ updatedAt }) => updatedAt))
    .sort((a, b) => a.match.game - b.match.game);
  let match: Match = { last: at(counted, 0), wins: [0, 0], isOver: false };
  for (const last of counted) {
    if (match.isOver) break;
    const wins = match.wins.map((won, seat) => won + Number(seat === winnerOf(last)));
    match = { last, wins, isOver: Math.max(...wins) > last.match.bestOf / 2 };
  }
  return match;
}

/** The matches that these summaries hold, by id. */
export function matchesIn(summaries: readonly DraftSummary[]): Map<string, Match> {
  const games = groupBy(summaries.filter(isMatchGame), ({ match }) => match.id);
  return new Map([...games].map(([id, ofMatch]) => [id, scored(ofMatch)]));
}

/** The latest match between two drafters, among the games of their draft. */
export function matchBetween(games: readonly DraftSummary[], seats: readonly Seat[]): Match | undefined {
  return [...matchesIn(games).values()]
    .filter(({ last }) => last.match.seats.every((seat) => seats.includes(seat)))
    .sort((a, b) => b.last.createdAt - a.last.createdAt)[0];
}
