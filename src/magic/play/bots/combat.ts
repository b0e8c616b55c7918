/** The attacks and blocks worth a thought, as moves, with the model's favourite first. */
import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { attackersIn, creaturesOf, defendersAgainst, possibleAttackers } from "../core/combat.ts";
import type { Move } from "../core/moves.ts";
import { countersOf, type Game, type Id, objectAt, objectsAt, otherSeat, playerAt } from "../core/state.ts";
import { KEYWORD } from "../vocabulary/types.ts";
import { withAnimated } from "./animation.ts";
import {
  CHUMP_LIFE,
  damageIn,
  type Fight,
  type Fighter,
  fight,
  fighterOf,
  matchUp,
  planAttacks,
  planBlocks,
  scoreOf,
} from "./fights.ts";
import { pumpToward } from "./firebreathing.ts";

type AttackMove = Extract<Move, { kind: "attack" }>;

/** Unless the attack is lethal, enough of it goes at a planeswalker to kill it, the hardest to block first. */
function declared(game: Game, seat: Seat, attackers: readonly Fighter[], isUsual: boolean): AttackMove {
  const [player, walker] = defendersAgainst(game, seat) as [Id, ...Id[]];
  const { life } = playerAt(game, player);
  const isAtWalker = walker !== undefined && isUsual && damageIn(planBlocks(attackers, life)) < life;
  let loyalty = isAtWalker ? countersOf(objectAt(game, walker), "loyalty") : 0;
  const pairs = attackers
    .toSorted((a, b) => a.blockers.length - b.blockers.length || a.object.id - b.object.id)
    .map(({ object, power, blockers }) => {
      const defender = loyalty > 0 ? (walker as Id) : player;
      loyalty -= blockers.length > 0 ? power / 2 : power;
      return [object.id, defender];
    });
  const exerted = attackers.filter(
    ({ keywords, blockers, toughness }) =>
      keywords & KEYWORD.exert && blockers.some(({ power }) => power >= toughness) === isUsual,
  );
  return { kind: "attack", attackers: pairs, exerted: exerted.map(({ object }) => object.id) };
}

export function attacks(game: Game, seat: Seat, most: number): AttackMove[] {
  if (possibleAttackers(game).length === 0) return [{ kind: "attack", attackers: [], exerted: [] }];
  const other = otherSeat(seat);
  const creatures = withAnimated(game, objectsAt(game, game.battlefield), other);
  const plans = planAttacks(game, creatures, [playerAt(game, seat).life, playerAt(game, other).life]);
  const moves = plans.slice(0, most).map(({ attackers }) => declared(game, seat, attackers, true));
  if (most === 1) return moves;
  const bySize = plans.toSorted((a, b) => a.attackers.length - b.attackers.length);
  const extremes = [bySize[0], bySize.at(-1)].map((plan) =>
    declared(game, seat, plan?.attackers ?? [], true),
  );
  return [...moves, ...extremes, declared(game, seat, plans[0]?.attackers ?? [], false)];
}

/** The blocks that differ from these by one creature. */
function neighbours(fights: readonly Fight[], blockers: readonly Fighter[]): Fight[][] {
  return blockers
    .flatMap((blocker) =>
      [null, ...fights.filter(({ attacker }) => attacker.blockers.includes(blocker))].map((joined) =>
        fights.map((each) => {
          const others = each.blockers.filter((one) => one !== blocker);
          return fight(each.attacker, each === joined ? [...others, blocker] : others);
        }),
      ),
    )
    .filter((tried) =>
      tried.every(({ attacker, blockers }) => blockers.length !== 1 || !(attacker.keywords & KEYWORD.menace)),
    );
}

/** How many creatures these blocks give up for nothing but life that the seat can spare. */
export function earlyChumps(game: Game, seat: Seat, pairs: readonly (readonly Id[])[]): number {
  const fights = attackersIn(game).map((attacker) =>
    fight(
      fighterOf(game, attacker),
      pairs.flatMap(([blocker, id]) =>
        id === attacker.id ? fighterOf(game, objectAt(game, blocker as Id)) : [],
      ),
    ),
  );
  const left = playerAt(game, seat).life - damageIn(fights);
  return sumOf(fights, ({ attacker, dead }) =>
    attacker.object.attacking === seat && !dead.includes(attacker) && left - attacker.power > CHUMP_LIFE
      ? dead.length
      : 0,
  );
}

export function blocks(game: Game, seat: Seat, most: number): Move[] {
  const { life } = playerAt(game, seat);
  // An attacker that could make itself lethal is blocked as though it had.
  const attackers = attackersIn(game).map((object) => {
    const pump = pumpToward(game, object, life - object.power);
    return fighterOf(game, pump > 0 ? { ...object, power: object.power + pump } : object);
  });
  const blockers = creaturesOf(game, seat)
    .filter(({ tapped }) => !tapped)
    .map((object) => fighterOf(game, object));
  matchUp(game, attackers, blockers);
  let plans = [planBlocks(attackers, life)];
  if (most > 1) {
    const cost = (fights: Fight[]): number =>
      scoreOf(fights, life) + 0.01 * sumOf(fights, (each) => each.blockers.length);
    const near = neighbours(plans[0] as Fight[], blockers).sort((a, b) => cost(a) - cost(b));
    plans = [
      ...plans,
      planBlocks(attackers, life, 0),
      planBlocks(attackers, life, 3),
      ...near.slice(0, most + blockers.length),
    ];
  }
  return plans.map((fights) => ({
    kind: "block",
    blocks: fights
      .flatMap(({ attacker, blockers }) =>
        blockers.map(({ object }) => [object.id, attacker.object.id] as const),
      )
      .sort(([a], [b]) => a - b),
  }));
}
