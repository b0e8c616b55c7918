import { at } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { leadOf } from "../core/ending.ts";
import { type PlayState, playerAt } from "../core/state.ts";

/** In planning, most of a result is its margin, which tells more than who won. */
export const SOFTNESS = 0.8;

/** 1 for a win and a half for a tie, with `softness` of it given to the margin, which tells more in few games. */
export function resultOf(state: PlayState, seat: Seat, softness = 0.4): number {
  const lead = leadOf(state, playerAt(state, seat));
  return 0.5 + ((1 - softness) * Math.sign(lead) + (softness * lead) / (Math.abs(lead) + 8)) / 2;
}

/** What a game has cost to play so far: the cards played, with a turn as two more. */
export function workIn({ serial, players, active }: PlayState): number {
  return serial + 2 * players.length * active.turns;
}

export interface Runner<T> {
  readonly entrant: T;
  /** Added to its mean result, for what is known of it beforehand. */
  readonly start: number;
}

/**
 * Successive halving: the worse half drops out after each round, and every runner meets the same seeds. `used` says
 * how much of the race is over after so many games, from 0 to 1. It gives the winner.
 */
export function race<T>(
  runners: readonly Runner<T>[],
  trial: (entrant: T, seed: number) => number,
  used: (games: number) => number,
): T {
  let field = runners.map((runner) => ({ ...runner, total: 0 }));
  const rounds = Math.ceil(Math.log2(field.length));
  let [seeds, games] = [0, 0];
  for (let round = 1; round <= rounds; round++) {
    for (; used(games) < round / rounds; seeds++, games += field.length)
      for (const runner of field) runner.total += trial(runner.entrant, seeds);
    field = field
      .sort((a, b) => (b.total - a.total) / Math.max(1, seeds) + b.start - a.start)
      .slice(0, Math.ceil(field.length / 2));
  }
  return at(field, 0).entrant;
}
