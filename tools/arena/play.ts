import { at } from "../../src/engine/arrays.ts";
import { type Chance, seededChance } from "../../src/engine/chance.ts";
import type { Bot, Format } from "../../src/engine/format.ts";
import type { AnyMove, GameTypes, Seat, Setup } from "../../src/engine/game.ts";
import { listed } from "../../src/engine/words.ts";

export interface Outcome {
  /** Higher is better. */
  readonly score: number;
  readonly cards: readonly string[];
  readonly deck?: readonly string[];
  /** A game that was played. Magic has no points. */
  readonly played?: { readonly points?: number; readonly turns: number; readonly won: boolean };
}

/** How the arena deals and scores one format. */
export interface DraftSpec<T extends GameTypes = GameTypes> {
  /** What it means to win, for the report. */
  readonly measure: string;
  /** Seat 0 acts first. */
  setup(players: number, chance: Chance): Setup<T>;
  outcome(table: T["tableView"], view: T["seatView"], seat: Seat): Outcome;
  /** False for a move that only moves the game along. */
  isDecision(move: AnyMove): boolean;
}

export interface TimedOutcome extends Outcome {
  readonly milliseconds: readonly number[];
}

export interface SeatResult extends TimedOutcome {
  /** The place of this seat's bot on the command line. */
  readonly entrant: number;
  readonly bot: string;
  /** 1 for a win, shared between those who tie. */
  readonly share: number;
}

export interface GameResult<Result = SeatResult> {
  readonly seats: readonly Result[];
  readonly moves: readonly (AnyMove & { readonly seat: Seat })[];
}

/** Runs one kind of game. */
export interface GameRunner {
  /** What it means to win, for the report. */
  readonly measure: string;
  /** The bots are named by seat. `chance` deals, and the bots draw from `botChance`. */
  play(bots: readonly string[], chance: Chance, botChance: Chance): GameResult<TimedOutcome>;
}

/** Each deal is played once for each rotation of the bots round the table. */
export function* playGames(
  runner: GameRunner,
  bots: readonly string[],
  games: number,
  seed: number,
): Generator<GameResult> {
  const seeds = seededChance(seed);
  let dealSeed = 0;
  for (let played = 0; played < games; played++) {
    const rotation = played % bots.length;
    if (rotation === 0) dealSeed = seeds.below(2 ** 31);
    const entrants = bots.map((_, seat) => (seat + rotation) % bots.length);
    const names = entrants.map((entrant) => at(bots, entrant));
    const { seats, moves } = runner.play(names, seededChance(dealSeed), seededChance(seeds.below(2 ** 31)));
    const best = Math.max(...seats.map(({ score }) => score));
    const winners = seats.filter(({ score }) => score === best);
    yield {
      seats: seats.map((result, seat) => ({
        ...result,
        entrant: at(entrants, seat),
        bot: at(names, seat),
        share: winners.includes(result) ? 1 / winners.length : 0,
      })),
      moves,
    };
  }
}

export function botNamed<T extends GameTypes, State>({ bots }: Format<T, State>, name: string): Bot<T> {
  const bot = Object.hasOwn(bots, name) ? bots[name] : undefined;
  if (!bot) throw new Error(`No bot "${name}" plays this. There are ${listed(Object.keys(bots))}.`);
  return bot;
}

/** A bot named "A/B" drafts as A and plays as B. */
export function rolesOf(names: readonly string[]): { drafters: string[]; players: string[] } {
  const parts = names.map((name) => name.split("/"));
  return {
    drafters: parts.map((part) => at(part, 0)),
    players: parts.map((part) => at(part, part.length - 1)),
  };
}

/** Plays a game as the app's table does: each bot is given its seat's knowledge, and its move is checked. */
export function playAtTable<T extends GameTypes, State>(
  format: Format<T, State>,
  setup: Setup<T>,
  bots: readonly Bot<T>[],
  isDecision: (move: AnyMove) => boolean,
  [chance, botChance]: readonly [Chance, Chance],
): { state: State; moves: GameResult["moves"]; milliseconds: number[][] } {
  const { game } = format;
  const refusal = format.refuse(setup);
  if (refusal) throw new Error(refusal.message);
  const milliseconds = bots.map((): number[] => []);
  const moves: GameResult["moves"][number][] = [];
  const state = game.setup(setup, chance);
  for (let seat = game.toAct(state); seat !== null; seat = game.toAct(state)) {
    const legal = game.legalMoves(state);
    const started = performance.now();
    const move = at(bots, seat).choose(game.knowledge(state, seat), legal, botChance);
    if (!game.check(state, move).ok) throw new Error(`The bot in seat ${seat + 1} chose an illegal move.`);
    if (isDecision(move)) {
      at(milliseconds, seat).push(performance.now() - started);
      moves.push({ seat, ...move });
    }
    game.apply(state, move, chance);
  }
  return { state, moves, milliseconds };
}

export function playDraft<T extends GameTypes>(
  format: Format<T>,
  spec: DraftSpec<T>,
  names: readonly string[],
  chance: Chance,
  botChance: Chance,
): GameResult<TimedOutcome> & { table: T["tableView"]; knowledge: T["knowledge"][] } {
  const bots = names.map((name) => botNamed(format, name));
  const setup = spec.setup(bots.length, chance);
  const { state, moves, milliseconds } = playAtTable(format, setup, bots, spec.isDecision, [
    chance,
    botChance,
  ]);
  const table = format.game.tableView(state);
  const seats = milliseconds.map((times, seat) => ({
    ...spec.outcome(table, format.game.seatView(state, seat), seat),
    milliseconds: times,
  }));
  return { seats, moves, table, knowledge: bots.map((_, seat) => format.game.knowledge(state, seat)) };
}

export function draftRunner(format: Format, spec: DraftSpec): GameRunner {
  return {
    measure: spec.measure,
    play: (bots, chance, botChance) => playDraft(format, spec, bots, chance, botChance),
  };
}
