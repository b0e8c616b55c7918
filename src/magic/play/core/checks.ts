/** State-based actions (704). */
import type { Seat } from "../../../engine/game.ts";
import { EVENT, TYPE } from "../vocabulary/types.ts";
import { canEnchant } from "./entering.ts";
import { triggerOnState } from "./events.ts";
import { pick } from "./questions.ts";
import { isProtectedFrom } from "./select.ts";
import {
  countersOf,
  type Game,
  type GameObject,
  idsOf,
  isA,
  isPresent,
  NOTHING,
  objectAt,
  type Player,
} from "./state.ts";
import { addCounters, attach, putInGraveyard, yieldsToDestruction } from "./zones.ts";

function hasLost({ life, hasDrawnFromEmpty }: Player): boolean {
  return life <= 0 || hasDrawnFromEmpty;
}

function checkPlayers(game: Game): void {
  const [first, second] = game.players;
  if (!hasLost(first) && !hasLost(second)) return;
  const winner: Seat | null = hasLost(first) && hasLost(second) ? null : Number(hasLost(first));
  game.ending = { winner, cause: first.life <= 0 || second.life <= 0 ? "life" : "library" };
}

/** The legends that their controllers do not keep (704.5j). Null while one is asked. */
function surplusLegends(game: Game): GameObject[] | null {
  const legends: GameObject[] = [];
  for (const id of game.battlefield)
    if (isA(objectAt(game, id), TYPE.legendary)) legends.push(objectAt(game, id));
  const surplus: GameObject[] = [];
  if (legends.length < 2) return surplus;
  for (const { id, controller: seat, card } of legends) {
    const same = legends.filter((other) => other.controller === seat && other.card.name === card.name);
    if (same[0]?.id !== id) continue;
    const kept = pick(game, idsOf(same), { seat, purpose: "keep legend" });
    if (!kept) return null;
    surplus.push(...same.filter((legend) => !kept.includes(legend.id)));
  }
  return surplus;
}

function isWronglyAttached(game: Game, object: GameObject): boolean {
  const { enchant } = object.card;
  if (object.attachedTo === NOTHING) return enchant !== null;
  const host = objectAt(game, object.attachedTo);
  if (!isPresent(host)) return true;
  return enchant
    ? !canEnchant(game, object, enchant, host)
    : !isA(host, TYPE.creature) || isProtectedFrom(host, object);
}

/** Does all that applies at once. Whatever it changes has the game checked again. */
export function checkState(game: Game): void {
  checkPlayers(game);
  const doomed = game.ending ? [] : surplusLegends(game);
  if (!doomed) return;
  game.isUnchecked = false;
  const loose: GameObject[] = [];
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    let isDoomed = isA(object, TYPE.planeswalker) && countersOf(object, "loyalty") === 0;
    if (isA(object, TYPE.creature)) {
      const isLethal = object.damage >= object.toughness || object.isDeathtouched;
      isDoomed ||= object.toughness <= 0 || (isLethal && yieldsToDestruction(game, object, true));
      object.isDeathtouched = false;
    } else if (isWronglyAttached(game, object)) {
      if (object.card.enchant) isDoomed = true;
      else loose.push(object);
    }
    if (isDoomed && !doomed.includes(object)) doomed.push(object);
  }
  if (doomed.length > 0) putInGraveyard(game, doomed);
  for (const object of loose) attach(game, object, NOTHING);
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    if (object.abilities.events & EVENT.state) triggerOnState(game, object);
    const pairs = object.counters ? Math.min(countersOf(object, "+1/+1"), countersOf(object, "-1/-1")) : 0;
    if (pairs > 0) for (const counter of ["+1/+1", "-1/-1"]) addCounters(game, object, counter, -pairs);
  }
}
