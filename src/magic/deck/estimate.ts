import { range, sumOf } from "../../engine/lists.ts";
import { isCastable, type Traits } from "../cards/traits.ts";
import { sourceIn, sourcesOf, USUAL_LANDS } from "./castability.ts";
import { landsWorth, QUOTAS, quotaCost, spellWorth, USUAL_SPELLS } from "./judge.ts";
import { PLANS, type Plan, type Shape, SINGLES } from "./plans.ts";

/**
 * The mana that each shape usually has: sources of a main colour and of a splash, how many of those
 * come from fixing, and the rating that one more source adds to the deck.
 */
export const USUAL_MANA: Readonly<
  Record<Shape, { main: number; splash: number; fixing: number; source: number }>
> = {
  two: { main: 9.5, splash: 0, fixing: 2, source: 0.55 },
  splash: { main: 8.5, splash: 4, fixing: 4, source: 0.7 },
  three: { main: 7, splash: 0, fixing: 4, source: 0.9 },
};

/** Worth is counted in whole steps, so that a pool can be sorted by counting. */
export const STEPS_PER_RATING = 10;
const TOP_STEP = 5 * STEPS_PER_RATING;
/** The seventeenth land competes with the spells for a place. */
export const SLOTS = USUAL_SPELLS + 1;
/** The builder repairs some of a poor curve, at a price. */
const UNREPAIRED = 0.7;

/** A tally packs counts into one number: of spells, then of those that each quota counts. */
const BITS = 6;
const COUNT = (1 << BITS) - 1;

const SPARE_LANDS = range(SLOTS).map(
  (extra) =>
    landsWorth(USUAL_LANDS + extra, USUAL_LANDS - 0.4) -
    landsWorth(USUAL_LANDS + extra - 1, USUAL_LANDS - 0.4),
);
const FLOOD = Math.min(...SPARE_LANDS);
const EMPTY = new Int32Array(TOP_STEP + 1);
for (const worth of SPARE_LANDS) if (worth > 0) EMPTY[Math.round(worth * STEPS_PER_RATING)] = 1;
const talliesByStep = EMPTY.slice();

const PLAN_SOURCES = PLANS.map(({ shape, main, splash }) => {
  const usual = USUAL_MANA[shape];
  return sourcesOf(
    [],
    SINGLES.map((colour) => (colour & main ? usual.main : colour & splash ? usual.splash : 0)),
  );
});

function worthIn(card: Traits, { shape, main, splash }: Plan, place: number): number {
  const colours = main | splash;
  if (!isCastable(card, colours)) return 0;
  const gives = sumOf(SINGLES, (colour) => sourceIn(card, colour & colours));
  // A land takes the place of a basic, which was a source already.
  if (card.land) return USUAL_MANA[shape].source * Math.max(0, gives - 1);
  return spellWorth(card, PLAN_SOURCES[place] ?? (() => 0)) + USUAL_MANA[shape].source * gives;
}

/** A card's worth under each plan's usual mana, and its tally, which is 0 for a land. */
export interface Prospects {
  readonly steps: Uint8Array;
  readonly tally: number;
}

export function prospectsOf(card: Traits): Prospects {
  const steps = PLANS.map((plan, place) => Math.round(STEPS_PER_RATING * worthIn(card, plan, place)));
  const quotas = sumOf(QUOTAS, ({ counts }, place) => Number(counts(card)) << (BITS * (place + 1)));
  return {
    steps: Uint8Array.from(steps, (step) => Math.min(TOP_STEP, Math.max(0, step))),
    tally: card.land ? 0 : 1 + quotas,
  };
}

/** Foresees the judge's verdict on a pool without building the deck. Cards are places in the list given. */
export class Estimator {
  private readonly steps: Uint8Array;
  private readonly tallies: Int32Array;

  constructor(cards: readonly Prospects[]) {
    this.steps = new Uint8Array(cards.length * PLANS.length);
    this.tallies = new Int32Array(cards.length);
    for (const [card, { steps, tally }] of cards.entries()) {
      this.steps.set(steps, card * PLANS.length);
      this.tallies[card] = tally;
    }
  }

  worth(card: number, plan: number): number {
    return (this.steps[card * PLANS.length + plan] ?? 0) / STEPS_PER_RATING;
  }

  /** The score of the deck that the first `size` cards of a pool make under a plan. */
  score(pool: Uint16Array, size: number, plan: number): number {
    const { steps, tallies } = this;
    let total = 0;
    talliesByStep.set(EMPTY);
    for (let place = 0; place < size; place++) {
      const card = pool[place] ?? 0;
      const step = steps[card * PLANS.length + plan] ?? 0;
      const tally = tallies[card] ?? 0;
      if (tally === 0) total += step;
      else if (((talliesByStep[step] ?? 0) & COUNT) < SLOTS)
        talliesByStep[step] = (talliesByStep[step] ?? 0) + tally;
    }

    let free = SLOTS;
    let played = 0;
    for (let step = TOP_STEP; step > 0 && free > 0; step--) {
      const tally = talliesByStep[step] ?? 0;
      const taken = Math.min(free, tally & COUNT);
      total += taken * step;
      free -= taken;
      played += tally;
    }

    const { fixing, source } = USUAL_MANA[PLANS[plan]?.shape ?? "two"];
    let rating = total / STEPS_PER_RATING + free * FLOOD - fixing * source - (SPARE_LANDS[0] ?? 0);
    for (const quota of QUOTAS) {
      played >>= BITS;
      rating -= UNREPAIRED * quotaCost(quota, played & COUNT);
    }
    return rating / USUAL_SPELLS;
  }
}
