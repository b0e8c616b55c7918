/** What the network sees of one side, beyond the material that `evaluation.ts` counts. */
import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { creaturesOf } from "../core/combat.ts";
import { countersOf, type Game, type GameObject, isA, objectAt, otherSeat, playerAt } from "../core/state.ts";
import { effectsIn } from "../vocabulary/effects.ts";
import { type Card, KEYWORD, RULE, TYPE } from "../vocabulary/types.ts";
import { fight, fighterOf, matchUp } from "./fights.ts";
import { coloursOf } from "./lands.ts";
import { cached, cardWorth, handWorth, isAnswer, isInAction, traitsOf, worthOf } from "./worth.ts";

const NO_DETAILS = {
  age: 0,
  plainLife: 0,
  deck: 0,

  things: 0,
  loyalty: 0,
  sources: 0,
  creatures: 0,
  best: 0,
  power: 0,
  toughness: 0,
  lasting: 0,
  lifelink: 0,
  airGuards: 0,
  guards: 0,
  guardPower: 0,

  // The power of the creatures that win every fight with one blocker, that survive it, and that can lose one for nothing.
  unopposed: 0,
  safe: 0,
  walled: 0,
  // The share of the other's life that two safe attacks take, and that one unblocked attack takes with the burn in hand.
  clock: 0,
  reach: 0,

  spells: 0,
  heldLands: 0,
  backlog: 0,
  castable: 0,
  distant: 0,
  bestThreat: 0,
  answers: 0,
  sweep: 0,
  ready: 0,
  // The mana that its next turn will have, and how much of that the hand can use.
  next: 0,
  spending: 0,
};
export type Details = typeof NO_DETAILS;

const rolesOf = cached((card: Card) => {
  const effects = card.modes.flatMap((mode) => effectsIn(mode.effects));
  const hitsPlayers = card.modes.some(({ targets }) => (targets[0]?.filter.types ?? 0) & TYPE.player);
  const amount = effects.find((effect) => effect.kind === "damage")?.amount ?? 0;
  return {
    burn: hitsPlayers ? (typeof amount === "number" ? amount : 3) : 0,
    sweeps: effects.some((effect) => {
      const victims = effect.kind === "damage" ? effect.to[0] : effect.kind === "destroy" && effect.what;
      return typeof victims === "object" && victims.kind === "each";
    }),
  };
});

function countCreatures(details: Details, game: Game, creatures: readonly GameObject[]): void {
  for (const creature of creatures) {
    const { power, toughness, keywords, abilities, tapped, rules } = creature;
    details.creatures++;
    details.best = Math.max(details.best, worthOf(game, creature));
    details.power += power;
    details.toughness += Math.min(8, toughness);
    details.lasting += traitsOf(abilities).lasting;
    if (keywords & KEYWORD.lifelink) details.lifelink += power;
    if (keywords & (KEYWORD.flying | KEYWORD.reach)) details.airGuards++;
    if (tapped || rules & RULE["can't block"]) continue;
    details.guards++;
    details.guardPower += power;
  }
}

/** Returns the power that nothing untapped can block. */
function countFights(
  details: Details,
  game: Game,
  creatures: readonly GameObject[],
  rivals: readonly GameObject[],
): number {
  const attackers = creatures
    .filter(({ keywords }) => !(keywords & KEYWORD.defender))
    .map((one) => fighterOf(game, one, true));
  matchUp(
    game,
    attackers,
    rivals.map((one) => fighterOf(game, one)),
  );
  let open = 0;
  for (const attacker of attackers) {
    const { power, blockers } = attacker;
    const deaths = blockers.map((blocker) => fight(attacker, [blocker]).dead);
    if (blockers.every(({ object }) => object.tapped)) open += power;
    if (deaths.every((dead) => dead.length === 1 && dead[0] !== attacker)) details.unopposed += power;
    if (deaths.every((dead) => !dead.includes(attacker))) details.safe += power;
    if (deaths.some((dead) => dead.length === 1 && dead[0] === attacker)) details.walled += power;
  }
  return open;
}

export function detailsOf(game: Game, seat: Seat): Details {
  const { life, hand, library } = playerAt(game, seat);
  const details = { ...NO_DETAILS };
  details.age = Math.min(20, game.turn);
  details.plainLife = Math.min(30, life);
  details.deck = Math.min(20, library.length);

  const fighting = (side: Seat): GameObject[] =>
    creaturesOf(game, side).filter((one) => isInAction(game, one));
  const [creatures, rivals] = [fighting(seat), fighting(otherSeat(seat))];
  countCreatures(details, game, creatures);
  let damage = countFights(details, game, creatures, rivals);

  let [colours, mana, spare] = [0, 0, 0];
  for (const id of game.battlefield) {
    const object = objectAt(game, id);
    if (object.controller !== seat) continue;
    colours |= coloursOf(object);
    mana += traitsOf(object.abilities).mana;
    if (!object.tapped) spare += traitsOf(object.abilities).mana;
    if (isA(object, TYPE.creature) || object.card.enchant) continue;
    details.things += worthOf(game, object);
    details.loyalty += countersOf(object, "loyalty");
  }
  for (const id of hand) {
    if (!isA(objectAt(game, id), TYPE.land)) continue;
    colours |= coloursOf(objectAt(game, id));
    details.heldLands++;
  }
  const next = mana + Math.min(1, details.heldLands);
  details.sources = Math.min(10, mana);
  details.next = Math.min(7, next);

  const material = (side: readonly GameObject[]): number => sumOf(side, (one) => worthOf(game, one));
  for (const id of hand) {
    const object = objectAt(game, id);
    const { card } = object;
    if (isA(object, TYPE.land)) continue;
    details.spells++;
    details.backlog += card.manaValue;
    if (card.cost.pips.some((pip) => (pip & colours) === 0)) continue;
    const worth = handWorth(game, object);
    if (isAnswer(card)) details.answers++;
    if (rolesOf(card).sweeps) details.sweep = 4 + material(rivals) - material(creatures);
    if (isA(object, TYPE.instant) && card.manaValue <= spare) details.ready += worth;
    if (card.manaValue > mana + details.heldLands) details.distant += worth;
    if (card.manaValue > next) continue;
    details.castable += worth;
    details.spending = Math.min(next, details.spending + card.manaValue);
    damage += rolesOf(card).burn;
    if (isA(object, TYPE.creature | TYPE.planeswalker))
      details.bestThreat = Math.max(details.bestThreat, cardWorth(card));
  }
  const theirLife = playerAt(game, otherSeat(seat)).life;
  details.clock = Math.min(1, (2 * details.safe) / theirLife);
  details.reach = Math.min(1, damage / theirLife);
  return details;
}
