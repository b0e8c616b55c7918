/**
 * Whether a player is stopped when they get priority, or passes with no move at all. A log holds only the moves that
 * were made, so any change here is a new rules version.
 */
import type { Seat } from "../../../engine/game.ts";
import { effectsIn } from "../vocabulary/effects.ts";
import { type Effect, KEYWORD, type Script, TYPE } from "../vocabulary/types.ts";
import { type Action, actionsOnHand, isInstantSpeed, isSorceryTime, whyNot } from "./actions.ts";
import { attackersIn, canAnyBlock, possibleAttackers } from "./combat.ts";
import { type ManaSource, manaSources } from "./mana.ts";
import { type Game, type GameObject, type Id, isA, NOTHING, objectAt, objectsAt, playerAt } from "./state.ts";

/** The moments at which a player may want to act, besides their own main phases. */
export type Window =
  "response" | "before attacks" | "before blocks" | "after blocks" | "end of turn" | "spare mana";

export function windowFor(game: Game, seat: Seat): Window | null {
  const { step, stack } = game;
  if (stack.length > 0)
    return objectAt(game, stack[stack.length - 1] as Id).controller === seat ? null : "response";
  if (playerAt(game, seat).pool.length > 0) return "spare mana";
  if (step === "declare blockers") return "after blocks";
  if (game.active === seat) return null;
  if (step === "beginning of combat") return possibleAttackers(game).length > 0 ? "before attacks" : null;
  if (step === "declare attackers") return game.hasAttackers ? "before blocks" : null;
  return step === "end step" ? "end of turn" : null;
}

function does({ effects }: Script, test: (effect: Effect) => boolean): boolean {
  return effectsIn(effects).some(test);
}

const taps = ({ kind }: Effect): boolean => kind === "tap";
const isBrief = (effect: Effect): boolean =>
  effect.kind === "regenerate" || (effect.kind === "modify" && effect.until === "end of turn");
const makesBlocker = (effect: Effect): boolean =>
  effect.kind === "token" ||
  (effect.kind === "modify" &&
    (effect.modifier.addTypes !== 0 || (effect.modifier.gains & KEYWORD.flying) !== 0));
const sweeps = (effect: Effect): boolean =>
  ["destroy", "damage", "sacrifice"].includes(effect.kind) && !("what" in effect && effect.what === "self");

/** Whether the top of the stack aims at one of the seat's permanents, or may take some without aiming. */
function isThreatened(game: Game, seat: Seat): boolean {
  const { context } = objectAt(game, game.stack[game.stack.length - 1] as Id);
  if (!context) return false;
  for (const ids of context.targets)
    for (const { zone, controller } of objectsAt(game, ids))
      if (zone !== "command" && controller === seat) return true;
  const isAimed = context.targets.some((ids) => ids.length > 0);
  return does(context.script, (effect) =>
    effect.kind === "sacrifice" ? effect.what === "it" : !isAimed && sweeps(effect),
  );
}

function isInCombat(object: GameObject): boolean {
  return object.attacking !== NOTHING || object.blocking !== NOTHING;
}

/** An ability that is always on hand is a reason to stop only when it bears on what is happening. */
function isTimely(game: Game, action: Action, window: Window): boolean {
  const { script, cost, object, seat } = action;
  if (window === "before attacks")
    return (
      does(script, taps) ||
      object.abilities.triggered.some(
        ({ modes }) => action.kind === "cast" && modes.some((mode) => does(mode, taps)),
      )
    );
  if (action.kind === "cast" || window === "spare mana") return true;
  const usesUpCreature =
    (cost.self === "sacrifice" && isA(object, TYPE.creature)) || cost.spending?.action === "sacrifice";
  switch (window) {
    case "response":
      return (
        script.targets.some(({ filter }) => filter.zone === "stack") ||
        (object.zone === "battlefield" && isThreatened(game, seat))
      );
    case "before blocks":
      return does(script, makesBlocker);
    case "after blocks":
      if (cost.spending?.action === "return" && object.zone === "hand") return true;
      if (does(script, (effect) => taps(effect) || makesBlocker(effect)) && !isInCombat(object)) return false;
      return (
        isInCombat(object) ||
        script.targets.length > 0 ||
        (usesUpCreature &&
          game.battlefield.some(
            (id) => objectAt(game, id).controller === seat && isInCombat(objectAt(game, id)),
          ))
      );
    case "end of turn":
      return (
        !does(script, (effect) => isBrief(effect) || taps(effect)) &&
        (!usesUpCreature || does(script, ({ kind }) => kind === "shuffle")) &&
        (cost.tap || cost.self !== null || cost.mana.text !== "")
      );
  }
}

function hasAction(game: Game, seat: Seat, withHand: boolean, window: Window | null): boolean {
  let sources: ManaSource[] | undefined;
  for (const action of actionsOnHand(game, seat, withHand, window !== null)) {
    if (window && !(isInstantSpeed(action) && isTimely(game, action, window))) continue;
    sources ??= manaSources(game, seat);
    if (whyNot(game, action, sources) === null) return true;
  }
  return false;
}

/** Whether the top of the stack is an ability that aims at nothing and endangers nothing of the seat's. */
function isRoutineAbility(game: Game, seat: Seat): boolean {
  const top = objectAt(game, game.stack[game.stack.length - 1] as Id);
  return (
    isA(top, TYPE.ability) &&
    top.context?.targets.length === 0 &&
    !isThreatened(game, seat) &&
    !does(top.context.script, ({ kind }) => kind === "modify" || kind === "lose life")
  );
}

/** Between two people, a hand counts as whatever it might be, so that being passed over betrays nothing. */
function couldHoldAction(game: Game, seat: Seat, window: Window | null): boolean {
  const { hand, landsPlayed } = playerAt(game, seat);
  if (hand.length === 0 || window === "before attacks") return false;
  if (window === "response" && isRoutineAbility(game, seat)) return false;
  // A defender who could not block was asked a moment ago, about the same attack.
  if (
    window === "after blocks" &&
    seat !== game.active &&
    !canAnyBlock(game) &&
    !attackersIn(game).some(({ isBlocked }) => isBlocked)
  )
    return false;
  return manaSources(game, seat).length > 0 || (!window && landsPlayed === 0);
}

export function isStopped(game: Game, seat: Seat): boolean {
  const player = playerAt(game, seat);
  if (player.passes !== "no") return false;
  if (player.stopsAlways) return true;
  const isMain = isSorceryTime(game, seat);
  // A person always sees their draw.
  if (isMain && game.step === "first main" && !player.isBot) return true;
  const window = isMain ? null : windowFor(game, seat);
  if (!isMain && !window) return false;
  return game.isShared
    ? couldHoldAction(game, seat, window) || hasAction(game, seat, false, window)
    : hasAction(game, seat, true, window);
}
