/** The moves that a search tries. */
import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { isSorceryTime } from "../core/actions.ts";
import { manaSources } from "../core/mana.ts";
import { type Move, moveFor } from "../core/moves.ts";
import {
  type Game,
  type GameObject,
  type Id,
  isA,
  NOTHING,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
} from "../core/state.ts";
import { harms } from "../vocabulary/intent.ts";
import { TYPE } from "../vocabulary/types.ts";
import { isAnimatable } from "./animation.ts";
import { answersTo } from "./answers.ts";
import { actionsFor, BURN_RANGE, waysOn } from "./casual.ts";
import { earlyChumps } from "./combat.ts";
import { canWait, type Play, playsOf } from "./plays.ts";
import { SPELL } from "./worth.ts";

export interface Candidate {
  readonly move: Move;
  /** Added to its chance of winning, so that luck in a few guesses does not overrule the rules of thumb. */
  readonly prior: number;
}

/** The favourite's prior, and its prior when it is an attack that a spell or an ability has already paid for. */
const MARGIN = 0.009;
const PAID_FOR = 0.04;
/** The prior for each point that a play is forecast to lose, and the most that it may lose and still be tried. */
const PER_POINT = 0.012;
const WORST_GAIN = -2.5;
/** A playout ends too soon to see that a creature which chump-blocks now could have done so later. */
const EARLY_CHUMP = 0.03;

/** A narrower search leaves the choice of a land to the rule of thumb. */
const WEIGHS_LANDS = 4;

/** Moves with the same key differ only in which of two like cards they use. */
export function keyOf(game: Game, move: Move): string {
  return JSON.stringify(
    "object" in move && objectAt(game, move.object).zone === "hand"
      ? { ...move, object: objectAt(game, move.object).card.name }
      : move,
  );
}

export function isCreatureSpell(game: Game, move: Move): boolean {
  return move.kind === "cast" && isA(objectAt(game, move.object), TYPE.creature);
}

/** Whether it needs no thought: cashing in a source of mana, or playing the one kind of land in hand. */
export function isRoutine(game: Game, seat: Seat, move: Move): boolean {
  if (move.kind !== "play") return move.kind === "mana";
  const { card } = objectAt(game, move.object);
  return objectsAt(game, playerAt(game, seat).hand).every(
    (held) => !isA(held, TYPE.land) || held.card === card,
  );
}

function harmsItsOwn(game: Game, { action: { object, script, seat }, move }: Play): boolean {
  return script.targets.some(
    (target, slot) =>
      harms(object.card, script, target) &&
      move.targets[slot]?.some((id) => objectAt(game, id).controller === seat),
  );
}

/** Equipment that goes to the creature that has it, or to another of that name, only wastes mana. */
function movesToItsLike(game: Game, { action: { object, script }, move }: Play): boolean {
  const [from, to] = [game.objects[object.attachedTo], game.objects[move.targets[0]?.[0] ?? NOTHING]];
  return script.effects[0]?.kind === "attach" && from !== undefined && from.card === to?.card;
}

function couldAttack(object: GameObject): boolean {
  return isAnimatable(object) && !object.tapped && !object.isNew;
}

/** Whether a play that the rule of thumb passes over could be part of something better. */
function isWorthTrying(game: Game, play: Play, rank: number): boolean {
  const { action, move, gain, benefit } = play;
  const other = otherSeat(action.seat);
  if (gain > 0) return rank < 3;
  // A forecast sees too little of these: what an attack by a land leads to, and a spell that comes turns later.
  if (action.kind === "activate" && gain > WORST_GAIN && isSorceryTime(game, action.seat))
    if (action.ability.name === "suspend" || (game.step === "first main" && couldAttack(action.object)))
      return true;
  if (movesToItsLike(game, play)) return false;
  if (move.targets[0]?.[0] === other) return playerAt(game, other).life <= BURN_RANGE;
  if (rank >= 2 || gain < WORST_GAIN || benefit === 0 || harmsItsOwn(game, play)) return false;
  const isWasted = action.kind === "cast" && benefit < 1;
  return !isWasted || action.script.effects.some(({ kind }) => kind === "damage");
}

/** Whether casting this spell would leave too little mana for an instant that could be cast now. */
function shutsOutInstant(game: Game, seat: Seat, spell: GameObject): boolean {
  const mana = sumOf(manaSources(game, seat), ({ amount, needs }) => amount - needs);
  return objectsAt(game, playerAt(game, seat).hand).some(
    (held) =>
      isA(held, TYPE.instant) &&
      held.card.manaValue <= mana &&
      held.card.manaValue + spell.card.manaValue > mana,
  );
}

/** An attack that is only just lethal fails to one removal spell, which few guesses hold. A bigger Vehicle helps. */
function addsToLethal(game: Game, favourite: Move, { action: { object, seat, cost }, move }: Play): boolean {
  if (favourite.kind !== "attack" || !cost.spending?.totalPower || !couldAttack(object)) return false;
  const powerOf = (ids: readonly Id[]): number => sumOf(objectsAt(game, ids), ({ power }) => power);
  const attackers = favourite.attackers.map(([id]) => id as Id);
  return powerOf(attackers) >= playerAt(game, otherSeat(seat)).life && object.power > powerOf(move.spent);
}

const plain = (move: Move): Candidate => ({ move, prior: 0 });

function alternatives(game: Game, seat: Seat, favourite: Move, breadth: number): Candidate[] {
  if (game.question)
    return answersTo(game, game.question, breadth).map((move) => ({
      move,
      prior: move.kind === "block" ? -EARLY_CHUMP * earlyChumps(game, seat, move.blocks) : 0,
    }));
  if (favourite.kind === "play")
    return actionsFor(game, seat)
      .filter(({ kind }) => kind === "play" && breadth >= WEIGHS_LANDS)
      .map((land) => plain(moveFor(land)));
  const plays = actionsFor(game, seat)
    // Crewing costs no mana, so it can wait until the spells are cast and the attack is settled.
    .filter(({ cost }) => favourite.kind !== "cast" || !cost.spending?.totalPower)
    .flatMap((action) => playsOf(game, action).filter((play, rank) => isWorthTrying(game, play, rank)))
    .sort((a, b) => b.gain - a.gain)
    .map((play) => ({
      move: play.move,
      prior: addsToLethal(game, favourite, play)
        ? 2 * MARGIN
        : PER_POINT * Math.min(canWait(game, play) ? -1 : 0, play.gain),
    }));
  if (!("object" in favourite))
    return [...plays.slice(0, breadth / 2), ...waysOn(game, seat, breadth).map(plain)];
  // A permanent is held back only to keep mana for something else.
  const isDue =
    favourite.kind === "cast" &&
    !isA(objectAt(game, favourite.object), SPELL) &&
    favourite.targets.length === 0;
  return [
    ...waysOn(game, seat, 1).flatMap((move) => {
      if (move.kind !== "end-turn" || !isDue) return plain(move);
      return shutsOutInstant(game, seat, objectAt(game, favourite.object)) ? { move, prior: -MARGIN } : [];
    }),
    ...plays.slice(0, breadth),
  ];
}

/** The favourite comes first. If it is the only one, the decision is obvious. */
export function candidates(game: Game, seat: Seat, favourite: Move, breadth: number): Candidate[] {
  const isPaidFor =
    favourite.kind === "attack" &&
    game.lasting.some(({ until, context }) => until === "end of turn" && context.controller === seat);
  const distinct = new Map([
    [keyOf(game, favourite), { move: favourite, prior: isPaidFor ? PAID_FOR : MARGIN }],
  ]);
  for (const other of alternatives(game, seat, favourite, breadth))
    if (!distinct.has(keyOf(game, other.move))) distinct.set(keyOf(game, other.move), other);
  return [...distinct.values()].slice(0, breadth + 3);
}
