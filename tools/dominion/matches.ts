import { rehearsal } from "../../src/dominion/bots/rehearsal.ts";
import type { Unit } from "../../src/dominion/bots/tiers.ts";
import { kingdom } from "../../src/dominion/cards/kingdom.ts";
import { FIVE_TWO, type Pile } from "../../src/dominion/cards/pile.ts";
import { isShared } from "../../src/dominion/grid/public.ts";
import { resultOf } from "../../src/dominion/play/bots/race.ts";
import { canBePlayed } from "../../src/dominion/play/public.ts";
import { range, sumOf } from "../../src/engine/arrays.ts";
import { type Chance, drawAtRandom } from "../../src/engine/chance.ts";

export const MODELLED: readonly Pile[] = [...kingdom.filter(canBePlayed), FIVE_TWO];
const SINGLES = kingdom
  .filter((pile) => canBePlayed(pile) && !isShared(pile))
  .flatMap((pile) => [pile, pile, pile]);
const GAMES_EACH = 4;

/** Two random hands, as places in `MODELLED`, and the mean result of the one that starts. */
export interface Match {
  readonly first: readonly number[];
  readonly second: readonly number[];
  readonly result: number;
}

/** Grid hands come in many sizes, since the model must judge them as they grow. */
export function playMatch(unit: Unit, chance: Chance): Match {
  const size = unit === "piles" ? 6 : 10 + chance.below(14);
  const dealt = drawAtRandom(unit === "piles" ? MODELLED : SINGLES, 2 * size, chance);
  const hands = [dealt.slice(0, size), dealt.slice(size)];
  const play = rehearsal(hands, unit, 0);
  const [first = [], second = []] = hands.map((hand) => hand.map((pile) => MODELLED.indexOf(pile)));
  return { first, second, result: sumOf(range(GAMES_EACH), () => resultOf(play(chance), 0)) / GAMES_EACH };
}
