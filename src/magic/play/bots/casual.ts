/** Plays by rules of thumb, with no search. It is also how both sides play on within a search. */
import { at, sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { type Action, isSorceryTime, legalActions, priceFor } from "../core/actions.ts";
import { attackersIn } from "../core/combat.ts";
import { manaSources } from "../core/mana.ts";
import { type Move, moveFor, PASS } from "../core/moves.ts";
import { type Game, objectAt, otherSeat, playerAt } from "../core/state.ts";
import { answersTo } from "./answers.ts";
import { attacks } from "./combat.ts";
import { breatheFire } from "./firebreathing.ts";
import { bestLand, cashIn } from "./lands.ts";
import { bestSet, canWait, forecastOf, type Play, playsOf } from "./plays.ts";

/** No sound turn has so many spells and abilities, so stopping here ends any loop. */
const MOST_ACTIONS = 80;
/** The most life that a hand of burn can be expected to take. */
export const BURN_RANGE = 9;
const END_TURN: Move = { kind: "end-turn" };

/** Nothing, while its own spell or ability has still to resolve. */
export function actionsFor(game: Game, seat: Seat): Action[] {
  const top = game.stack.at(-1);
  const isWaiting = top !== undefined && objectAt(game, top).controller === seat;
  return isWaiting || game.actions > MOST_ACTIONS ? [] : legalActions(game, seat);
}

/** The power of the creatures that attack a player and are not blocked, or not yet. */
export function incoming(game: Game, seat: Seat): number {
  return sumOf(attackersIn(game), ({ attacking, isBlocked, power }) =>
    attacking === seat && !isBlocked ? power : 0,
  );
}

/** The first of some spells and abilities that together take the last of the opponent's life. */
function burnOut(game: Game, seat: Seat, plays: readonly Play[]): Play | undefined {
  const other = otherSeat(seat);
  const life = playerAt(game, other).life - (game.step === "declare blockers" ? incoming(game, other) : 0);
  if (life <= 0) return undefined;
  const burn = plays
    .filter(({ move: { targets } }) => targets[0]?.length === 1 && targets[0][0] === other)
    .map((play) => {
      const { action, move } = play;
      return {
        play,
        id: move.object,
        gain: playerAt(game, other).life - at(forecastOf(game, play).lives, other),
        price: priceFor(game, action, move.x),
      };
    })
    .sort((a, b) => b.gain - a.gain);
  const isEnough = (set: typeof burn): boolean => sumOf(set, ({ gain }) => gain) >= life;
  const set = isEnough(burn) ? bestSet(burn, manaSources(game, seat)) : [];
  return isEnough(set) ? set[0]?.play : undefined;
}

/** The first play of the set that makes most of the mana. */
function bestPlay(game: Game, seat: Seat, actions: readonly Action[]): Play | undefined {
  const ways = actions.map((action) => playsOf(game, action));
  const finisher =
    (game.hasAttackers || playerAt(game, otherSeat(seat)).life <= BURN_RANGE) &&
    burnOut(game, seat, ways.flat());
  if (finisher) return finisher;
  const plays = ways
    .flatMap((each) => each.slice(0, 1))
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
  const cashed = game.step === "first main" && isSorceryTime(game, seat) && cashIn(game, seat);
  if (cashed) return cashed;
  const actions = actionsFor(game, seat);
  const lands = actions.filter(({ kind }) => kind === "play");
  if (lands.length === 0)
    return (
      breatheFire(game, seat, actions) ??
      bestPlay(game, seat, actions)?.move ??
      (waysOn(game, seat, 1)[0] as Move)
    );
  const land = bestLand(
    game,
    seat,
    lands.map(({ object }) => object),
  );
  return moveFor(lands.find(({ object }) => object === land) as Action);
}
