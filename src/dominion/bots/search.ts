import { at } from "../../engine/arrays.ts";
import { type Chance, QuickChance } from "../../engine/chance.ts";
import type { OnProgress, Seat } from "../../engine/game.ts";
import { race, resultOf } from "../play/bots/race.ts";
import { type Hands, LOG_ODDS, type Unit } from "./evaluation.ts";
import { canBeSimulated, simulator } from "./simulator.ts";

export interface Level {
  /** The most noise that is added to a choice's value, in the evaluation's units. */
  readonly noise: number;
  /** How much the opponents' gains count, where 1 is as much as its own. */
  readonly denialWeight: number;
  /** Whether it plays its choices out. */
  readonly searches: boolean;
}

export function levels<B>(botAt: (level: Level) => B): { casual: B; strong: B; expert: B } {
  return {
    casual: botAt({ noise: 3, denialWeight: 0.5, searches: false }),
    strong: botAt({ noise: 0.8, denialWeight: 1, searches: false }),
    expert: botAt({ noise: 0, denialWeight: 1, searches: true }),
  };
}

export function noise(level: Level, chance: Chance): number {
  return (level.noise * chance.below(1001)) / 1000;
}

const FINALISTS = 3;
/** For each finalist but the first. */
const GAMES_PER_RIVAL = 120;
/** Near an even game, log-odds are four times the change in the chance of winning. */
const SLOPE = 0.25;

export interface Candidate<Choice> {
  readonly choice: Choice;
  /** In the evaluation's units. */
  readonly value: number;
  /** How the draft is expected to end after it. */
  readonly hands: Hands;
}

/** The best of the few highest-valued choices: by rollouts where the cards and the time allow, or else by value. */
export function bestByRollouts<Choice>(
  candidates: readonly Candidate<Choice>[],
  unit: Unit,
  seat: Seat,
  firstSeat: Seat,
  chance: Chance,
  onProgress?: OnProgress,
): Choice {
  const finalists = candidates.toSorted((a, b) => b.value - a.value).slice(0, FINALISTS);
  if (!finalists.every(({ hands }) => hands.flat().every(canBeSimulated))) return at(finalists, 0).choice;
  const [rng, firstSeed] = [new QuickChance(0), chance.below(2 ** 30)];
  const entrants = finalists.map(({ choice, value, hands }) => ({
    entrant: { choice, play: simulator(hands, unit, firstSeat) },
    start: (SLOPE * value) / LOG_ODDS,
  }));
  let isTimeUp = false;
  const used = (games: number): number => {
    const share = games / (GAMES_PER_RIVAL * (entrants.length - 1));
    isTimeUp ||= share < 1 && !!onProgress?.(share);
    return isTimeUp ? 1 : share;
  };
  const winner = race(
    entrants,
    ({ play }, seed) => resultOf(play(rng.restart(firstSeed + seed)), seat),
    used,
  );
  // A race that is cut short is won mostly by luck.
  return (isTimeUp ? at(finalists, 0) : winner).choice;
}
