/** Simulated games between random hands, for the drafting model to be fitted to. */
import { styleOf, stylesOf } from "../../src/dominion/bots/evaluation.ts";
import type { Unit } from "../../src/dominion/bots/model.ts";
import { layoutFor, simulatorOf } from "../../src/dominion/bots/simulator.ts";
import { kingdom } from "../../src/dominion/cards/kingdom.ts";
import { FIVE_TWO, type Pile } from "../../src/dominion/cards/pile.ts";
import { cardsNeeded, isShared } from "../../src/dominion/grid/public.ts";
import { resultOf } from "../../src/dominion/play/bots/race.ts";
import type { Style } from "../../src/dominion/play/bots/styles.ts";
import { canBePlayed, PLAYABLE_SETS } from "../../src/dominion/play/public.ts";
import { at, range, repeated, sumOf } from "../../src/engine/arrays.ts";
import { type Chance, drawAtRandom, oneOf } from "../../src/engine/chance.ts";

const PLAYABLE = kingdom.filter(canBePlayed);
const GAMES_EACH = 3;

/** Two hands with the style that each played, and the mean result of the one that started. */
export interface Match {
  readonly hands: readonly (readonly Pile[])[];
  readonly styles: readonly Style[];
  readonly result: number;
}

/** Hands come in many sizes, since the model must judge them as they grow. */
export function dealHands(unit: Unit, chance: Chance): Pile[][] {
  if (unit === "piles") {
    const dealt = drawAtRandom(PLAYABLE, 12, chance);
    if (chance.below(3) === 0) dealt[chance.below(12)] = FIVE_TWO;
    return range(2).map((seat) => dealt.slice(6 * seat, 6 * seat + oneOf([2, 4, 5, 6, 6, 6], chance)));
  }
  // The sets in a grid bring all of their shared piles.
  const sets = drawAtRandom(PLAYABLE_SETS, 1 + chance.below(PLAYABLE_SETS.length), chance);
  const piles = PLAYABLE.filter(
    ({ set, editions }) => sets.includes(set) && (editions.includes(2) || chance.below(4) === 0),
  );
  const singles = piles.filter((pile) => !isShared(pile));
  const pool = singles.flatMap((pile) => repeated(pile, Math.ceil(cardsNeeded(2) / singles.length)));
  const [dealt, size] = [drawAtRandom(pool, 50, chance), oneOf([5, 10, 15, 20, 22, 22], chance)];
  return range(2).map((seat) => [
    ...piles.filter(isShared),
    ...dealt.slice(25 * seat, 25 * seat + size + chance.below(3)),
  ]);
}

export function playMatch(unit: Unit, chance: Chance): Match {
  const hands = dealHands(unit, chance);
  // Half of a grid's hands play the style that the model expects, so that most is learnt where it matters.
  const styles = hands.map((hand, seat) =>
    unit === "copies" && chance.below(2) === 0
      ? styleOf(hand, at(hands, 1 - seat), unit)
      : oneOf(stylesOf(hand), chance),
  );
  const play = simulatorOf(layoutFor(hands, unit, 0), styles);
  return {
    hands,
    styles,
    result: sumOf(range(GAMES_EACH), () => resultOf(play(chance), 0, 0.6)) / GAMES_EACH,
  };
}
