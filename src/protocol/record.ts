/** Wins, losses and streaks. None is stored: all follow from the summaries of finished games. */
import { at, groupBy } from "../engine/arrays.ts";
import type { GameResult, Seat } from "../engine/game.ts";
import { looksSame } from "../engine/names.ts";
import { BOT_LEVELS, type BotLevel, type DraftSummary, peopleOf } from "./draft.ts";
import { isOwnName } from "./players.ts";

/** A level is outgrown after so many wins among so many of the latest games without help. */
const OUTGROWN = { wins: 4, of: 5 } as const;

export type FinishedGame = DraftSummary & { readonly result: GameResult };
export type Outcome = "won" | "lost" | "drawn";

/** A game as one person had it. */
export interface Played {
  readonly game: FinishedGame;
  readonly outcome: Outcome;
}

export interface Tally extends Readonly<Record<Outcome, number>> {
  /** How many of the games had a hint or an undo. */
  readonly helped: number;
  /** Wins in a row: up to the latest game, and at best. */
  readonly streak: number;
  readonly bestStreak: number;
}

/** The oldest first. */
export function finishedGames(summaries: readonly DraftSummary[]): FinishedGame[] {
  return summaries
    .filter((summary): summary is FinishedGame => summary.result !== null)
    .sort((a, b) => a.updatedAt - b.updatedAt);
}

export function isHelped({ hints, undos }: DraftSummary): boolean {
  return hints + undos > 0;
}

export function outcomeFor({ winners }: GameResult, seat: Seat): Outcome {
  if (!winners.includes(seat)) return "lost";
  return winners.length > 1 ? "drawn" : "won";
}

export function tallyOf(games: readonly Played[]): Tally {
  const tally = { won: 0, lost: 0, drawn: 0, helped: 0, streak: 0, bestStreak: 0 };
  for (const { game, outcome } of games) {
    tally[outcome]++;
    tally.helped += Number(isHelped(game));
    tally.streak = outcome === "won" ? tally.streak + 1 : 0;
    tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  }
  return tally;
}

/** The strongest bot at the table. */
export function levelOf({ players }: DraftSummary): BotLevel | undefined {
  return BOT_LEVELS.findLast((level) => players.some(({ bot }) => bot === level));
}

/** Gives each name as it was last written, so that "ana" and "Ana" are one person. */
function spellings(games: readonly DraftSummary[]): (name: string) => string {
  const names = games.toReversed().flatMap(({ players }) => players.map(({ name }) => name));
  const distinct = [...new Set(names)];
  const chosen = new Map(distinct.map((name) => [name, distinct.find((other) => looksSame(name, other))]));
  return (name) => chosen.get(name) ?? name;
}

/** Each person's games alone against bots. Whoever played last comes first. */
export function soloGames(games: readonly FinishedGame[]): Map<string, Played[]> {
  const spelt = spellings(games);
  const solo = games.flatMap((game) => {
    const [seat, ...others] = peopleOf(game.players);
    if (seat === undefined || others.length > 0) return [];
    return { name: spelt(at(game.players, seat).name), game, outcome: outcomeFor(game.result, seat) };
  });
  return new Map(
    [...groupBy(solo.reverse(), ({ name }) => name)].map(([name, own]) => [name, own.reverse()]),
  );
}

/** The level to try next, if that of the latest of one person's games at one format has been outgrown. */
export function nextLevel(games: readonly Played[]): BotLevel | undefined {
  const last = games.at(-1);
  const level = last && levelOf(last.game);
  const latest = games.filter(({ game }) => levelOf(game) === level && !isHelped(game)).slice(-OUTGROWN.of);
  return level && tallyOf(latest).won >= OUTGROWN.wins
    ? BOT_LEVELS[BOT_LEVELS.indexOf(level) + 1]
    : undefined;
}

export interface HeadToHead {
  readonly format: string;
  /** Whoever leads comes first. */
  readonly sides: readonly { readonly name: string; readonly tally: Tally }[];
}

/** A winner is ahead of the rest, who are ranked by score. */
function outcomeBetween({ winners, scores }: GameResult, seat: Seat, other: Seat): Outcome {
  const lead =
    Number(winners.includes(seat)) - Number(winners.includes(other)) ||
    (scores[seat] ?? 0) - (scores[other] ?? 0);
  return lead > 0 ? "won" : lead < 0 ? "lost" : "drawn";
}

/** Every two named people who have met, at each format. The latest meeting comes first. */
export function headToHeads(games: readonly FinishedGame[]): HeadToHead[] {
  const spelt = spellings(games);
  const meetings = games.toReversed().flatMap((game) => {
    const people = peopleOf(game.players)
      .map((seat) => ({ seat, name: spelt(at(game.players, seat).name) }))
      .filter(({ name }) => isOwnName(name));
    return people.flatMap((one) =>
      people
        .filter(({ name }) => name !== one.name)
        .map((other) => ({
          pair: JSON.stringify([game.format, ...[one.name, other.name].sort()]),
          name: one.name,
          game,
          outcome: outcomeBetween(game.result, one.seat, other.seat),
        })),
    );
  });
  return [...groupBy(meetings, ({ pair }) => pair).values()].map((met) => ({
    format: at(met, 0).game.format,
    sides: [...groupBy(met, ({ name }) => name)]
      .map(([name, own]) => ({ name, tally: tallyOf(own.reverse()) }))
      .sort((a, b) => b.tally.won - a.tally.won),
  }));
}
