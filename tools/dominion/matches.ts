/** Simulated games between random hands, for the drafting model to be fitted to. */
import { DRAFT_STYLES, type DraftStyle } from "../../src/dominion/bots/evaluation.ts";
import type { Unit } from "../../src/dominion/bots/model.ts";
import { layoutFor, simulatorOf } from "../../src/dominion/bots/simulator.ts";
import { kingdom } from "../../src/dominion/cards/kingdom.ts";
import { FIVE_TWO, type Pile } from "../../src/dominion/cards/pile.ts";
import { isShared } from "../../src/dominion/grid/public.ts";
import { resultOf } from "../../src/dominion/play/bots/race.ts";
import { canBePlayed } from "../../src/dominion/play/public.ts";
import { range, repeated, sumOf } from "../../src/engine/arrays.ts";
import { type Chance, drawAtRandom, oneOf } from "../../src/engine/chance.ts";

const PLAYABLE = kingdom.filter(canBePlayed);
const SINGLES = PLAYABLE.filter((pile) => !isShared(pile));
const SHARED = PLAYABLE.filter(isShared);
const GAMES_EACH = 3;

/** Two hands with the style that each played, and the mean result of the one that started. */
export interface Match {
  readonly hands: readonly (readonly Pile[])[];
  readonly styles: readonly DraftStyle[];
  readonly result: number;
}

/** Hands come in many sizes, since the model must judge them as they grow. */
function dealHands(unit: Unit, chance: Chance): Pile[][] {
  if (unit === "piles") {
    const dealt = drawAtRandom(PLAYABLE, 12, chance);
    if (chance.below(3) === 0) dealt[chance.below(12)] = FIVE_TWO;
    return range(2).map((seat) => dealt.slice(6 * seat, 6 * seat + oneOf([2, 4, 5, 6, 6, 6], chance)));
  }
  const copies = 1 + chance.below(3);
  const pool = drawAtRandom(SINGLES, 72 / copies, chance).flatMap((pile) => repeated(pile, copies));
  const [dealt, size] = [drawAtRandom(pool, 50, chance), oneOf([5, 10, 15, 20, 20, 22], chance)];
  return range(2).map((seat) => dealt.slice(25 * seat, 25 * seat + size + chance.below(3)));
}

export function playMatch(unit: Unit, chance: Chance): Match {
  const hands = dealHands(unit, chance);
  const styles = hands.map(() => oneOf(DRAFT_STYLES, chance));
  const shared = drawAtRandom(SHARED, unit === "copies" ? chance.below(10) : 0, chance).map((pile) => ({
    pile,
    copies: 8,
  }));
  const play = simulatorOf({ ...layoutFor(hands, unit, 0), shared }, styles);
  return {
    hands,
    styles,
    result: sumOf(range(GAMES_EACH), () => resultOf(play(chance), 0, 0.6)) / GAMES_EACH,
  };
}
