/** The Vehicles, lands and artifacts that a defender can turn into blockers. */
import { sumOf } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { copyObject } from "../core/copy.ts";
import { findPayment, manaSources, priceOf } from "../core/mana.ts";
import { amountOf } from "../core/select.ts";
import { contextOf, type Game, type GameObject, isA, isPresent } from "../core/state.ts";
import { type Abilities, RULE, TYPE } from "../vocabulary/types.ts";
import { cached } from "./worth.ts";

const animationsOf = cached(({ activated }: Abilities) =>
  activated.flatMap(({ cost, script: { effects } }) =>
    effects.flatMap((effect) =>
      effect.kind === "modify" && effect.what === "self" && effect.modifier.addTypes & TYPE.creature
        ? { cost, base: effect.modifier.base }
        : [],
    ),
  ),
);

export function isAnimatable(object: GameObject): boolean {
  return !isA(object, TYPE.creature) && animationsOf(object.abilities).length > 0;
}

/** Whether it is a creature only by an effect, which will have ended by the next turn. */
export function isAnimated(object: GameObject): boolean {
  return isA(object, TYPE.creature) && (object.card.types & TYPE.creature) === 0;
}

const sizeOf = ({ power, toughness }: GameObject): number => power + toughness;

/** The smallest creature that is enough alone, or else the smallest that are enough together. */
function crewFrom(creatures: readonly GameObject[], power: number): GameObject[] | undefined {
  const able = creatures.toSorted((a, b) => sizeOf(a) - sizeOf(b));
  return [[], ...able.map((one) => [one]), ...able.map((_, last) => able.slice(0, last + 1))].find(
    (crew) => sumOf(crew, (one) => one.power) >= power,
  );
}

/** The creatures among these permanents, once the defender has animated what they can. A Vehicle replaces its crew. */
export function withAnimated(game: Game, permanents: readonly GameObject[], defender: Seat): GameObject[] {
  let creatures = permanents.filter((object) => isA(object, TYPE.creature) && isPresent(object));
  const isReady = (object: GameObject): boolean =>
    object.controller === defender && !object.tapped && isPresent(object);
  for (const object of permanents) {
    if (!isReady(object) || isA(object, TYPE.creature) || object.rules & RULE["can't activate"]) continue;
    const [animation] = animationsOf(object.abilities);
    if (!animation) continue;
    const { cost, base } = animation;
    const animated = Object.assign(copyObject(object), { types: object.types | TYPE.creature });
    if (base) {
      animated.power = amountOf(game, base[0], contextOf(object));
      animated.toughness = amountOf(game, base[1], contextOf(object));
    }
    const crew = crewFrom(creatures.filter(isReady), cost.spending?.totalPower ?? 0);
    if (!crew || crew.some((one) => sizeOf(one) >= sizeOf(animated))) continue;
    const sources = manaSources(game, defender).filter(({ id }) => id !== object.id);
    if (findPayment(sources, priceOf(cost.mana)))
      creatures = [...creatures.filter((one) => !crew.includes(one)), animated];
  }
  return creatures;
}
