import { useCallback } from "preact/hooks";
import type { Seat } from "../../../engine/game.ts";
import { PLAYS_MAGIC } from "../../../formats.ts";
import type { DraftSummary } from "../../../protocol/draft.ts";
import { type Match, matchBetween } from "../../../protocol/match.ts";
import { engine } from "../../engine.ts";
import { usePreference } from "../../setup/use-preference.ts";
import { useStart } from "../../setup/use-start.ts";
import { whose } from "../../table/names.ts";
import { useAnswer } from "../../use-answer.ts";

/** What two drafters can do about their match. */
export interface Offer {
  readonly match: Match | undefined;
  /** Why their next game cannot start, if it cannot. */
  readonly whyNot: string | null;
  readonly label: string;
  play(): Promise<void>;
}

export interface Matches {
  readonly bestOf: number;
  readonly problem: string | null;
  setBestOf(bestOf: number): void;
  /** Why these seats' decks cannot be played now, if they cannot. */
  whyNot(seats: readonly Seat[]): string | null;
  offer(seats: readonly Seat[]): Offer;
}

export function nextGameLabel(match: Match | undefined): string {
  if (!match) return "Play match";
  if (match.isOver) return "Rematch";
  const { toAct, match: place } = match.last;
  if (toAct === null) return `Play game ${place.game + 1}`;
  return place.bestOf > 1 ? `Resume game ${place.game}` : "Resume";
}

/** The matches that follow a draft. Undefined until they are read, and in a build that only drafts. */
export function useMatches(draft: DraftSummary, navigate: (path: string) => void): Matches | undefined {
  const [games] = useAnswer(useCallback(() => engine.listGames(draft.id), [draft.id]));
  const [unplayable] = useAnswer(
    useCallback(() => engine.unplayableDecks(draft.id), [draft.id, draft.preparing.join()]),
  );
  const [settings, change] = usePreference("match", { bestOf: 3 });
  const { problem, start } = useStart(navigate);
  if (!(PLAYS_MAGIC && games && unplayable && settings)) return undefined;

  const whyNot = (seats: readonly Seat[]): string | null => {
    const [barred, alsoBarred] = unplayable.filter((seat) => seats.includes(seat));
    const [unbuilt, alsoUnbuilt] = draft.preparing.filter((seat) => seats.includes(seat));
    if (alsoBarred !== undefined) return "Neither deck can be played here.";
    if (barred !== undefined) return `${whose(draft, barred)} deck cannot be played here.`;
    if (alsoUnbuilt !== undefined) return "Waiting for both decks.";
    return unbuilt === undefined ? null : `Waiting for ${whose(draft, unbuilt, "your")} deck.`;
  };
  return {
    bestOf: settings.bestOf,
    problem,
    whyNot,
    setBestOf: (bestOf) => change({ bestOf }),
    offer(seats): Offer {
      const match = matchBetween(
        games.map(({ summary }) => summary),
        seats,
      );
      const isRunning = match?.isOver === false && match.last.toAct !== null;
      return {
        match,
        whyNot: isRunning ? null : whyNot(seats),
        label: nextGameLabel(match),
        play: () => start(() => engine.startMatch(draft.id, seats, settings.bestOf)),
      };
    },
  };
}
