/** Tries each sensible move on the real engine, in several guesses at the hidden cards, and plays on as `casual`. */
import { at, bestOf, sumOf } from "../../../engine/arrays.ts";
import { type Chance, QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { copyGame } from "../core/copy.ts";
import { apply, type Move } from "../core/moves.ts";
import { toAct } from "../core/run.ts";
import { type Game, isA, objectAt, otherSeat, playerAt } from "../core/state.ts";
import { type Knowledge, positionOf } from "../knowledge.ts";
import { TYPE } from "../vocabulary/types.ts";
import { answersTo } from "./answers.ts";
import { actionsFor, BURN_RANGE, casualMove, incoming, waysOn } from "./casual.ts";
import { evaluate } from "./evaluation.ts";
import { guessGame } from "./guess.ts";
import { type Play, playsOf } from "./plays.ts";
import { handWorth } from "./worth.ts";

export interface Level {
  /** How many moves it thinks of. */
  readonly breadth: number;
  /** Its budget for one decision. */
  readonly playouts: number;
  /** By how many standard errors a move must trail before it is dropped. */
  readonly doubt: number;
  /** How many turns it plays out after this one. */
  readonly turns: number;
  /** Whether it reckons with what the opponent may hold. */
  readonly imaginesHand: boolean;
}

/** What another move must gain over the rule of thumb's, so that luck in a few guesses does not overrule it. */
const MARGIN = 0.009;
/** The spread that is assumed between two moves' results, before any is seen. */
const LUCK = 0.06;
/** A play that is forecast to lose this much is not tried. */
const WORST_GAIN = -2.5;
/** How many moves any level thinks of when an attack would kill it. */
const DESPERATE = 12;
const AS_PERSON = { isBot: false };

/** Moves with the same key differ only in which of two like cards they use. */
function keyOf(game: Game, move: Move): string {
  return JSON.stringify(
    "object" in move && objectAt(game, move.object).zone === "hand"
      ? { ...move, object: objectAt(game, move.object).card.name }
      : move,
  );
}

/** Whether a play that the rule of thumb passes over could be part of something better. */
function isWorthTrying(game: Game, { action, move, gain, benefit }: Play, rank: number): boolean {
  const other = otherSeat(action.seat);
  if (gain > 0) return rank < 2;
  if (move.targets[0]?.[0] === other) return playerAt(game, other).life <= BURN_RANGE;
  if (rank >= 2 || gain < WORST_GAIN || benefit === 0) return false;
  const isWasted = action.kind === "cast" && gain + handWorth(game, action.object) < 0.5;
  return !isWasted || action.script.effects.some(({ kind }) => kind === "damage");
}

function likelyPlays(game: Game, seat: Seat): Move[] {
  return actionsFor(game, seat)
    .flatMap((action) => playsOf(game, action).filter((play, rank) => isWorthTrying(game, play, rank)))
    .sort((a, b) => b.gain - a.gain)
    .map(({ move }) => move);
}

function alternatives(game: Game, seat: Seat, favourite: Move, breadth: number): Move[] {
  if (game.question) return answersTo(game, game.question, breadth);
  const plays = likelyPlays(game, seat);
  if (!("object" in favourite)) return [...plays.slice(0, breadth / 2), ...waysOn(game, seat, breadth)];
  // A creature is held back only to keep mana for something else.
  const isDue =
    favourite.kind === "cast" &&
    isA(objectAt(game, favourite.object), TYPE.creature) &&
    !playerAt(game, seat).hand.some((id) => isA(objectAt(game, id), TYPE.instant));
  return [
    ...waysOn(game, seat, 1).filter(({ kind }) => kind !== "end-turn" || !isDue),
    ...plays.slice(0, breadth),
  ];
}

/** The rule of thumb's move comes first. If it is the only one, the decision is obvious. */
function candidates(game: Game, seat: Seat, level: Level): Move[] {
  const breadth = incoming(game, seat) >= playerAt(game, seat).life ? DESPERATE : level.breadth;
  const favourite = casualMove(game, seat);
  if (game.step === "mulligans" || favourite.kind === "play" || favourite.kind === "mana") return [favourite];
  const others = alternatives(game, seat, favourite, breadth);
  const distinct = new Map<string, Move>();
  for (const move of [favourite, ...others])
    if (!distinct.has(keyOf(game, move))) distinct.set(keyOf(game, move), move);
  return [...distinct.values()].slice(0, breadth + 3);
}

function playOut(guess: Game, seat: Seat, move: Move, turns: number, seed: number): number {
  const game = copyGame(guess);
  const last = game.turn + turns;
  game.chance = new QuickChance(seed);
  let next = move;
  while (true) {
    // A person is stopped in every first main phase, so each playout is judged at the same point.
    if (!game.question) for (const player of game.players) Object.assign(player, AS_PERSON);
    apply(game, next);
    const actor = toAct(game);
    if (actor === null || (game.turn > last && game.step !== "upkeep" && game.step !== "draw")) break;
    next = casualMove(game, actor);
  }
  return evaluate(game, seat, Math.max(0, last + 1 - game.turn));
}

interface Trial {
  readonly move: Move;
  readonly bonus: number;
  /** One for each guess. */
  readonly results: number[];
}

function meanOf({ results, bonus }: Trial): number {
  return sumOf(results, (result) => result) / results.length + bonus;
}

/** Whether it trails the leader by more than the luck of the guesses so far explains. */
function isBeaten(trial: Trial, leader: Trial, doubt: number): boolean {
  const gaps = trial.results.map((result, guess) => at(leader.results, guess) - result);
  const mean = sumOf(gaps, (gap) => gap) / gaps.length;
  if (gaps.length > 1 && gaps.every((gap) => Math.abs(gap) < 1e-6)) return true;
  const variance = (LUCK ** 2 + sumOf(gaps, (gap) => (gap - mean) ** 2)) / gaps.length;
  return meanOf(leader) - meanOf(trial) > doubt * Math.sqrt(variance / gaps.length);
}

export function searchMove(known: Knowledge, chance: Chance, level: Level): Move {
  const { seat } = known;
  let trials = candidates(positionOf(known, chance), seat, level).map(
    (move, place): Trial => ({ move, bonus: place === 0 ? MARGIN : 0, results: [] }),
  );
  for (let left = level.playouts; trials.length > 1 && left > 0; ) {
    // Every move meets the same cards, so that little of the difference between them is luck.
    const seed = chance.below(2 ** 30);
    const guess = guessGame(known, new QuickChance(seed), level.imaginesHand);
    for (const { move, results } of trials) results.push(playOut(guess, seat, move, level.turns, seed + 1));
    left -= trials.length;
    const leader = bestOf(trials, meanOf);
    trials = trials.filter((trial) => trial === leader || !isBeaten(trial, leader, level.doubt));
  }
  return (trials.length > 1 ? bestOf(trials, meanOf) : at(trials, 0)).move;
}
