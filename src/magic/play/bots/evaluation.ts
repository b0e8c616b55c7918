/** Judges a position at the start of a first main phase, by a logistic model fitted to self-play. */
import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { countersOf, type Game, has, isA, objectAt, otherSeat, playerAt } from "../core/state.ts";
import { type Card, KEYWORD, RULE, TYPE } from "../vocabulary/types.ts";
import { cached, cardWorth, EVASION, handWorth, lifeWorth, sourceWorth, traitsOf, worthOf } from "./worth.ts";

/** As `tools/fit-magic-evaluation.ts` prints them. */
const WEIGHTS = {
  turn: 0.114,
  life: 0.261,
  board: 0.178,
  bodies: -0.01,
  mana: 0.209,
  cards: 0.18,
  later: 0.314,
  library: 1.642,
  pressure: 0.318,
  evasion: 0.002,
  attack: 0.862,
};
export type Features = typeof WEIGHTS;
export const FEATURES = Object.keys(WEIGHTS) as (keyof Features)[];

/** What a card can still do from a graveyard. */
const afterlifeOf = cached((card: Card) =>
  [...card.ways, ...card.abilities.activated].some(({ zone }) => zone === "graveyard")
    ? 0.35 * cardWorth(card)
    : 0,
);

export function featuresOf(game: Game, seat: Seat): Features {
  const { life, hand, graveyard, library } = playerAt(game, seat);
  let [board, bodies, mana, sources, later] = [0, 0, 0, 0, 0];
  let [power, evasive, guard] = [0, 0, 0];
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    const isCreature = isA(object, TYPE.creature);
    if (object.controller !== seat) {
      if (isCreature && !object.tapped && !(object.rules & RULE["can't block"])) guard += 2;
    } else if (isCreature) {
      const worth = worthOf(game, object);
      board += worth;
      if (worth < 0.5 || object.rules & RULE["can't attack"]) continue;
      bodies++;
      if (has(object, EVASION)) evasive += object.power;
      else if (!has(object, KEYWORD.defender)) power += object.power;
    } else if (!object.card.enchant) {
      // An Aura is left out, since it shows in what it is attached to.
      board += worthOf(game, object);
      for (let made = traitsOf(object.abilities).mana; made > 0; made--) mana += sourceWorth(sources++);
    }
  }
  for (const id of graveyard) later += afterlifeOf(objectAt(game, id).card);
  for (const id of game.exile) {
    const object = objectAt(game, id);
    if (object.owner === seat && countersOf(object, "time") > 0) later += 0.7 * cardWorth(object.card);
  }
  const share = (damage: number): number => Math.min(1, damage / playerAt(game, otherSeat(seat)).life);
  const turn = Number(game.active === seat);
  return {
    turn,
    life: lifeWorth(life),
    board,
    bodies,
    mana,
    cards: sumOf(hand, (id) => handWorth(game, objectAt(game, id))),
    later,
    library: Math.min(5, library.length),
    pressure: share(power + evasive),
    evasion: share(2 * evasive),
    attack: turn * share(evasive + Math.max(0, power - guard)),
  };
}

/** Like a chance of winning, but a sooner win is a little over 1, and a sooner loss a little under 0. */
export function evaluate(game: Game, seat: Seat, turnsLeft: number): number {
  const { ending } = game;
  const haste = 0.03 * turnsLeft;
  if (ending) return ending.winner === null ? 0.5 : ending.winner === seat ? 1 + haste : -haste;
  const [own, theirs] = [featuresOf(game, seat), featuresOf(game, otherSeat(seat))];
  return 1 / (1 + Math.exp(sumOf(FEATURES, (name) => WEIGHTS[name] * (theirs[name] - own[name]))));
}
