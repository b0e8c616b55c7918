/** Judges a position at the start of a first main phase, by a logistic model fitted to self-play. */
import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import {
  countersOf,
  type Game,
  has,
  isA,
  NOTHING,
  objectAt,
  objectsAt,
  otherSeat,
  playerAt,
} from "../core/state.ts";
import { type Card, KEYWORD, RULE, TYPE } from "../vocabulary/types.ts";
import { coloursOf } from "./lands.ts";
import {
  attachmentWorth,
  cached,
  cardWorth,
  EVASION,
  handWorth,
  isInAction,
  lifeWorth,
  sourceWorth,
  traitsOf,
  worthOf,
} from "./worth.ts";

/** As `tools/fit-magic-evaluation.ts` prints them. */
const WEIGHTS = {
  turn: 0.163,
  life: 0.189,
  board: 0.164,
  bodies: 0.089,
  dying: -0.029,
  equipment: 0.126,
  worn: -0.133,
  mana: 0.181,
  cards: 0.119,
  lands: 0.083,
  stranded: -0.061,
  leisure: 0.066,
  later: 0.317,
  library: 1.246,
  pressure: 0.436,
  evasion: 0.06,
  attack: 0.982,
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
  let [board, bodies, dying, equipment, worn, mana, sources] = [0, 0, 0, 0, 0, 0, 0];
  let [power, evasive, guard, colours] = [0, 0, 0, 0];
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    const isCreature = isA(object, TYPE.creature);
    if (object.controller !== seat) {
      if (isCreature && !object.tapped && !(object.rules & RULE["can't block"])) guard += 2;
      continue;
    }
    colours |= coloursOf(object);
    if (isCreature) {
      board += worthOf(game, object);
      if (!isInAction(game, object)) continue;
      bodies++;
      dying += traitsOf(object.abilities).dying;
      if (has(object, EVASION)) evasive += object.power;
      else if (!has(object, KEYWORD.defender)) power += object.power;
    } else if (!object.card.enchant) {
      // An Aura is left out, since it shows in what it is attached to.
      board += worthOf(game, object);
      for (let made = traitsOf(object.abilities).mana; made > 0; made--) mana += sourceWorth(sources++);
      if (!object.subtypes.includes("Equipment")) continue;
      equipment += attachmentWorth(object.card);
      if (object.attachedTo !== NOTHING) worn += attachmentWorth(object.card);
    }
  }
  const held = objectsAt(game, hand);
  for (const card of held) if (isA(card, TYPE.land)) colours |= coloursOf(card);
  let [cards, lands, stranded, later] = [0, 0, 0, 0];
  for (const object of held) {
    const worth = handWorth(game, object);
    if (isA(object, TYPE.land)) lands += worth;
    else cards += worth;
    if (object.card.cost.pips.some((pip) => (pip & colours) === 0)) stranded += worth;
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
    bodies: Math.min(2, bodies),
    dying,
    equipment,
    worn,
    mana,
    cards,
    lands,
    stranded,
    // Cards in hand count for less with little life, since there may be no time to cast them.
    leisure: cards * Math.min(1, life / 12),
    later,
    library: Math.min(5, library.length),
    pressure: share(power + evasive),
    evasion: share(2 * evasive),
    attack: turn * share(evasive + Math.max(0, power - guard)),
  };
}

/** The log-odds that a seat wins. */
export type Lead = (game: Game, seat: Seat) => number;

export function materialLead(game: Game, seat: Seat): number {
  const [own, theirs] = [featuresOf(game, seat), featuresOf(game, otherSeat(seat))];
  return sumOf(FEATURES, (name) => WEIGHTS[name] * (own[name] - theirs[name]));
}

/** Like a chance of winning, but a sooner win is a little over 1, and a sooner loss a little under 0. */
export function evaluate(game: Game, seat: Seat, turnsLeft: number, lead: Lead = materialLead): number {
  const { ending } = game;
  const haste = 0.03 * turnsLeft;
  if (ending?.winner === null) return 0.5;
  if (ending?.winner === seat) return 1 + haste;
  // The narrower a loss, the likelier that the opponent misses it.
  if (ending) return 0.005 * Math.max(-10, Math.min(0, playerAt(game, seat).life)) - haste;
  return 1 / (1 + Math.exp(-lead(game, seat)));
}
