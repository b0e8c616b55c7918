/** The parts of a cost that are not mana. */
import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { type Cost, KEYWORD, type Spending, TYPE } from "../vocabulary/types.ts";
import { changeLife } from "./damage.ts";
import { matching } from "./select.ts";
import {
  contextOf,
  countersOf,
  type Game,
  type GameObject,
  has,
  type Id,
  idsOf,
  isA,
  objectAt,
  objectsAt,
  playerAt,
  record,
} from "./state.ts";
import { addCounters, discard, moveAll, sacrifice, tap } from "./zones.ts";

/** 302.6 */
export function isSummoningSick(object: GameObject): boolean {
  return object.isNew && isA(object, TYPE.creature) && !has(object, KEYWORD.haste);
}

export function spendable(game: Game, source: GameObject, seat: Seat, { filter }: Spending): Id[] {
  return matching(game, filter, contextOf(source, seat));
}

/** Whether these are just what the cost asks for or, with `orMore`, hold that much. */
export function isEnough(
  game: Game,
  { amount, totalPower }: Spending,
  ids: readonly Id[],
  orMore = false,
): boolean {
  if (totalPower === 0) return orMore ? ids.length >= amount : ids.length === amount;
  const powers = ids.map((id) => objectAt(game, id).power);
  return sumOf(powers, (power) => (orMore ? Math.max(0, power) : power)) >= totalPower;
}

const SHORTAGES: Readonly<Record<Spending["action"], string>> = {
  sacrifice: "You have nothing to sacrifice for it.",
  discard: "You have no card to discard for it.",
  exile: "Your graveyard has too few cards to exile for it.",
  tap: "You have too little to tap for it.",
  return: "You have nothing to return to your hand for it.",
};

/** Why the cost cannot be paid, mana apart. */
export function whyUnpayable(game: Game, source: GameObject, seat: Seat, cost: Cost): string | null {
  const { counters, spending } = cost;
  if (cost.tap && source.tapped) return "It is tapped.";
  if (cost.tap && isSummoningSick(source)) return "It has not been yours since your turn began.";
  if (cost.life > 0 && cost.life > playerAt(game, seat).life) return "You have too little life to pay.";
  if (counters && countersOf(source, counters[0]) + counters[1] < 0) return "It has too few counters.";
  if (spending && !isEnough(game, spending, spendable(game, source, seat, spending), true))
    return SHORTAGES[spending.action];
  return null;
}

function useUp(game: Game, seat: Seat, action: Spending["action"], objects: readonly GameObject[]): void {
  if (action === "sacrifice") sacrifice(game, objects);
  else if (action === "discard") discard(game, objects);
  else if (action === "tap") for (const object of objects) tap(game, object);
  else {
    const zone = action === "return" ? "hand" : "exile";
    record(game, "move", seat, idsOf(moveAll(game, objects, zone)), 0, zone);
  }
}

export function payOtherCosts(
  game: Game,
  source: GameObject,
  seat: Seat,
  cost: Cost,
  spent: readonly Id[],
): void {
  if (cost.tap) tap(game, source);
  changeLife(game, seat, -cost.life);
  if (cost.counters) addCounters(game, source, ...cost.counters);
  if (cost.spending) useUp(game, seat, cost.spending.action, objectsAt(game, spent));
  if (cost.self) useUp(game, seat, cost.self, [source]);
}
