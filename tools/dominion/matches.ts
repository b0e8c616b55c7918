/** Simulated games between random hands, for the drafting model to be fitted to. */
import { stylesOf, type Unit } from "../../src/dominion/bots/evaluation.ts";
import { layoutFor, simulatorOf } from "../../src/dominion/bots/simulator.ts";
import { kingdom } from "../../src/dominion/cards/kingdom.ts";
import { FIVE_TWO, type Pile } from "../../src/dominion/cards/pile.ts";
import { cardsNeeded, isShared } from "../../src/dominion/grid/public.ts";
import { resultOf } from "../../src/dominion/play/bots/race.ts";
import type { Style } from "../../src/dominion/play/bots/styles.ts";
import { canBePlayed, PLAYABLE_SETS } from "../../src/dominion/play/public.ts";
import { range, repeated, sumOf } from "../../src/engine/arrays.ts";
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
function dealPiles(chance: Chance): Pile[][] {
  const dealt = drawAtRandom(PLAYABLE, 12, chance);
  if (chance.below(3) === 0) dealt[chance.below(12)] = FIVE_TWO;
  return range(2).map((seat) => dealt.slice(6 * seat, 6 * seat + oneOf([2, 4, 5, 6, 6, 6], chance)));
}

/** The single cards that a grid draft usually gives a player, and how many more or fewer a dealt hand may have. */
export const WHOLE_HAND = 22;
const LEEWAY = 4;

/** How many sets a grid has. The fewest and the most make the games that differ most from the rest. */
const SET_COUNTS = [1, 1, 2, 2, 3, 4, 5, 5, 5, 5];

/** Hands as a grid draft leaves them, each with the shared piles of its sets. Some are of the standard pool. */
export function dealCopies(players: number, chance: Chance): Pile[][] {
  const sets =
    chance.below(7) === 0 ? ["Base"] : drawAtRandom(PLAYABLE_SETS, oneOf(SET_COUNTS, chance), chance);
  const hasFirstEditions = chance.below(4) === 0;
  const piles = PLAYABLE.filter(
    ({ set, editions }) =>
      sets.includes(set) && (editions.includes(2) || (hasFirstEditions && chance.below(3) > 0)),
  );
  const singles = piles.filter((pile) => !isShared(pile));
  const pool = singles.flatMap((pile) => repeated(pile, Math.ceil(cardsNeeded(players) / singles.length)));
  const dealt = drawAtRandom(pool, players * (WHOLE_HAND + LEEWAY), chance);
  return range(players).map(() => [
    ...piles.filter(isShared),
    ...dealt.splice(0, WHOLE_HAND + LEEWAY - chance.below(2 * LEEWAY + 1)),
  ]);
}

/** The chance that the first hand of a match wins. */
export type Forecast = (match: Match) => number;

/** The share of the variance of these results that a forecast explains. */
export function explained(forecast: Forecast, matches: readonly Match[]): number {
  const error = (guess: Forecast): number => sumOf(matches, (match) => (match.result - guess(match)) ** 2);
  return 1 - error(forecast) / error(() => 0.5);
}

export function playMatch(unit: Unit, chance: Chance): Match {
  const hands = unit === "piles" ? dealPiles(chance) : dealCopies(2, chance);
  // Money is the style that a grid's hands play most, so most is learnt of it.
  const styles = hands.map((hand) =>
    unit === "copies" && chance.below(3) === 0 ? "money" : oneOf(stylesOf(hand), chance),
  );
  const play = simulatorOf(layoutFor(hands, unit, 0), styles);
  return {
    hands,
    styles,
    result: sumOf(range(GAMES_EACH), () => resultOf(play(chance), 0, 0.6)) / GAMES_EACH,
  };
}
