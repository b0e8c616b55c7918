/** Judges a position between turns. */
import type { Seat } from "../../../engine/game.ts";
import { countersOf, type Game, isA, objectAt, otherSeat, playerAt } from "../core/state.ts";
import { TYPE } from "../vocabulary/types.ts";
import { cardWorth, handWorth, lifeWorth, sourceWorth, traitsOf, worthOf } from "./worth.ts";

/** The lead that makes the odds of winning e to 1. */
const SCALE = 9;

function standing(game: Game, seat: Seat): number {
  const { life, hand, graveyard, library } = playerAt(game, seat);
  let [total, mana] = [lifeWorth(life) - 2 * Math.max(0, 5 - library.length), 0];
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    // An Aura shows in what it is attached to.
    if (object.controller !== seat || object.card.enchant) continue;
    total += worthOf(game, object);
    if (!isA(object, TYPE.creature) && traitsOf(object.abilities).mana > 0) total += sourceWorth(mana++);
  }
  for (const id of hand) total += handWorth(game, objectAt(game, id));
  for (const id of graveyard) {
    const { card } = objectAt(game, id);
    const returns = [...card.ways, ...card.abilities.activated].some(({ zone }) => zone === "graveyard");
    if (returns) total += 0.35 * cardWorth(card);
  }
  for (const id of game.exile) {
    const object = objectAt(game, id);
    if (object.owner === seat && countersOf(object, "time") > 0) total += 0.7 * cardWorth(object.card);
  }
  return total;
}

/** From 0 to 1, like a chance of winning. A sooner win and a later loss are a little better. */
export function evaluate(game: Game, seat: Seat, turnsLeft: number): number {
  const { ending } = game;
  if (!ending) return 1 / (1 + Math.exp((standing(game, otherSeat(seat)) - standing(game, seat)) / SCALE));
  const haste = 0.03 * turnsLeft;
  return ending.winner === null ? 0.5 : ending.winner === seat ? 1 + haste : -haste;
}
