/** Plays by rules of thumb, with no search. It is also how both sides play on within a search. */
import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { type Action, isSorceryTime, legalActions, priceFor } from "../core/actions.ts";
import { manaSources } from "../core/mana.ts";
import { type Move, moveFor, PASS } from "../core/moves.ts";
import { type Game, objectAt } from "../core/state.ts";
import { answersTo } from "./answers.ts";
import { attacks } from "./combat.ts";
import { bestLand } from "./lands.ts";
import { bestSet, canWait, type Play, playsOf } from "./plays.ts";

/** No sound turn has so many spells and abilities, so stopping here ends any loop. */
const MOST_ACTIONS = 80;
export const END_TURN: Move = { kind: "end-turn" };

/** Nothing, while its own spell or ability has still to resolve. */
export function actionsFor(game: Game, seat: Seat): Action[] {
  const top = game.stack.at(-1);
  const isWaiting = top !== undefined && objectAt(game, top).controller === seat;
  return isWaiting || game.actions > MOST_ACTIONS ? [] : legalActions(game, seat);
}

/** The first play of the set that makes most of the mana. */
function bestPlay(game: Game, seat: Seat, actions: readonly Action[]): Play | undefined {
  const plays = actions
    .flatMap((action) => playsOf(game, action).slice(0, 1))
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
  const priced = plays.map((play) => ({
    play,
    id: play.move.object,
    gain: play.gain,
    price: priceFor(game, play.action, play.move.x),
  }));
  const set = plays.length > 1 ? bestSet(priced, manaSources(game, seat)).map(({ play }) => play) : plays;
  // Convoke and delve can pay for what the set could not.
  const isOutside = plays[0] && plays[0].gain > sumOf(set, ({ gain }) => gain);
  return (isOutside ? plays.slice(0, 1) : set).find((play) => !canWait(game, play));
}

/** How to go on when there is nothing to cast, the favourite first. */
export function waysOn(game: Game, seat: Seat, most: number): Move[] {
  if (!isSorceryTime(game, seat)) return [PASS];
  if (game.step === "second main") return [END_TURN];
  return attacks(game, seat, most).map((move) => (move.attackers.length > 0 ? move : END_TURN));
}

export function casualMove(game: Game, seat: Seat): Move {
  if (game.question) return answersTo(game, game.question, 1)[0] as Move;
  const actions = actionsFor(game, seat);
  const lands = actions.filter(({ kind }) => kind === "play");
  if (lands.length === 0) return bestPlay(game, seat, actions)?.move ?? (waysOn(game, seat, 1)[0] as Move);
  const land = bestLand(
    game,
    seat,
    lands.map(({ object }) => object),
  );
  return moveFor(lands.find(({ object }) => object === land) as Action);
}
