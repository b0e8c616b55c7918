/** Tries each sensible move on the real engine, in several guesses at the hidden cards, and judges where it leads. */
import { at, bestOf, sumOf } from "../../../engine/arrays.ts";
import { type Chance, QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { copyGame } from "../core/copy.ts";
import type { Move } from "../core/moves.ts";
import type { Game } from "../core/state.ts";
import { type Knowledge, positionOf } from "../knowledge.ts";
import { candidates, isCreatureSpell, isRoutine } from "./candidates.ts";
import { casualMove } from "./casual.ts";
import { evaluate, type Lead } from "./evaluation.ts";
import { guessGame } from "./guess.ts";
import { savingLines, winningLines } from "./lethal.ts";
import { type Line, playOut, withoutShuffles } from "./playout.ts";

/** Budgets count playouts and never time, so a seed gives the same moves on any machine. */
export interface Level {
  /** How many moves it thinks of. */
  readonly breadth: number;
  /** Its budget for comparing them. */
  readonly playouts: number;
  /** Its budget for finding a win, and again for finding a way to survive. */
  readonly lethalPlayouts: number;
  /** By how many standard errors a move must trail before it is dropped. */
  readonly doubt: number;
  /** After how many more turns than this one it judges a playout. */
  readonly horizons: readonly number[];
  /** Whether it reckons with what the opponent may hold, and keeps them guessing in turn. */
  readonly imaginesHand: boolean;
  /** How it judges where a playout ends. */
  readonly lead: Lead;
}

/** The spread that is assumed between two moves' results, before any is seen. */
const LUCK = 0.04;
/** A move that could at best be this much better is not worth more playouts. */
const TRIFLE = 0.004;

interface Trial {
  readonly line: Line;
  prior: number;
  /** One for each guess. */
  readonly results: number[];
}

const firstMove = ({ line }: Trial): Move => at(line, 0).move;

/** The mean of its judgements after each of these turns. The later ones see more, and the earlier have less luck in them. */
function resultOf(game: Game, seat: Seat, line: Line, turns: readonly number[], lead: Lead): number {
  const total = sumOf(turns, (last, place) => {
    playOut(game, last, seat, place === 0 ? line : []);
    return evaluate(game, seat, Math.max(0, last + 1 - game.turn), lead);
  });
  return total / turns.length;
}

function meanOf({ results, prior }: Trial): number {
  return sumOf(results, (result) => result) / results.length + prior;
}

function areAlike(one: Trial, { results }: Trial): boolean {
  return (
    results.length > 2 && one.results.every((result, guess) => Math.abs(result - at(results, guess)) < 1e-6)
  );
}

/** Whether it trails the leader by more than the luck of the guesses so far explains. */
function isBeaten(trial: Trial, leader: Trial, doubt: number): boolean {
  const gaps = trial.results.map((result, guess) => at(leader.results, guess) - result);
  // The spread is taken about zero, so that one guess in which they hold the perfect card decides nothing.
  const variance = (LUCK ** 2 + sumOf(gaps, (gap) => gap ** 2)) / gaps.length;
  return meanOf(leader) - meanOf(trial) + TRIFLE > doubt * Math.sqrt(variance / gaps.length);
}

/** Where it comes to the same, attacking comes before a creature is cast, so that they block against open mana. */
function preferAttackingFirst(game: Game, trials: readonly Trial[]): void {
  const attack = trials.find((trial) => firstMove(trial).kind === "attack");
  for (const trial of trials)
    if (attack && isCreatureSpell(game, firstMove(trial)) && areAlike(attack, trial))
      attack.prior = Math.max(attack.prior, trial.prior + 1e-4);
}

export function searchMove(known: Knowledge, chance: Chance, level: Level): Move {
  const { seat } = known;
  const game = positionOf(known, chance);
  const favourite = casualMove(game, seat);
  if (game.step === "mulligans") return favourite;
  const open = guessGame(known, new QuickChance(chance.below(2 ** 30)), false);
  const winning = winningLines(open, seat, level.lethalPlayouts);
  if (winning.length === 0 && isRoutine(game, seat, favourite)) return favourite;
  const saving = winning.length > 0 ? [] : savingLines(open, seat, level.lethalPlayouts);
  const turns = level.horizons.map((turns) => game.turn + Math.max(turns, Number(saving.length > 0)));
  let trials: Trial[] = [
    ...candidates(game, seat, favourite, level.breadth).map(({ move, prior }) => ({
      line: [{ step: game.step, move }],
      prior,
      results: [],
    })),
    ...[...winning, ...saving].map((line) => ({ line, prior: 0, results: [] })),
  ];
  const isOpen = (): boolean => new Set(trials.map((trial) => JSON.stringify(firstMove(trial)))).size > 1;
  for (let left = level.playouts; left > 0 && isOpen(); ) {
    // Every move meets the same cards, so that little of the difference between them is luck.
    const seed = chance.below(2 ** 30);
    const guess = guessGame(known, new QuickChance(seed), level.imaginesHand);
    for (const { line, results } of trials) {
      const copy = Object.assign(copyGame(guess), { chance: withoutShuffles(new QuickChance(seed + 1)) });
      results.push(resultOf(copy, seat, line, turns, level.lead));
    }
    left -= trials.length;
    if (level.imaginesHand) preferAttackingFirst(game, trials);
    const leader = bestOf(trials, meanOf);
    trials = trials.filter(
      (trial) => trial === leader || !(areAlike(trial, leader) || isBeaten(trial, leader, level.doubt)),
    );
  }
  return firstMove(isOpen() ? bestOf(trials, meanOf) : at(trials, 0));
}
