/** Plays on from a position, with the rules of thumb on both sides. */
import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { apply, check, type Move } from "../core/moves.ts";
import { toAct } from "../core/run.ts";
import type { Game, Step } from "../core/state.ts";
import { casualMove } from "./casual.ts";

/** One seat's moves within a turn, each with the step in which it is made. */
export type Line = readonly { readonly step: Step; readonly move: Move }[];

const AS_PERSON = { isBot: false };

/** A draw at random from more cards than this is the start of a shuffle. */
const LARGEST_HAND = 9;

/**
 * Leaves a library in its order. A guessed one is shuffled already, and a second shuffle would give the move that causes
 * it other draws than its rivals have.
 */
export function withoutShuffles(chance: Chance): Chance {
  let next = 0;
  return {
    below(bound): number {
      const isShuffle = bound > LARGEST_HAND || bound === next;
      next = isShuffle ? bound - 1 : 0;
      return isShuffle ? 0 : chance.below(bound);
    },
  };
}

/** A person is stopped in every first main phase, so each playout is judged at the same point. */
export function advance(game: Game, move: Move): void {
  for (const player of game.players) Object.assign(player, AS_PERSON);
  apply(game, move);
}

/** Changes the game, up to the main phase that follows turn `last`. The seat keeps to its line wherever it can. */
export function playOut(game: Game, last: number, seat: Seat, line: Line): void {
  const { turn } = game;
  let made = 0;
  for (let actor = toAct(game); actor !== null; actor = toAct(game)) {
    if (game.turn > last && game.step !== "upkeep" && game.step !== "draw") return;
    const planned = actor === seat && game.turn === turn ? line[made] : undefined;
    if (planned?.step === game.step && (made === 0 || check(game, planned.move).ok)) {
      made++;
      advance(game, planned.move);
    } else advance(game, casualMove(game, actor));
  }
}
