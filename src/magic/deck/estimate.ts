import { range } from "../../engine/arrays.ts";
import { USUAL_LANDS } from "./castability.ts";
import { landsNeeded, landsWorth, QUOTAS, quotaCost, USUAL_SPELLS } from "./judge.ts";
import { PLANS } from "./plans.ts";
import { type Prospects, STEPS_PER_RATING, TALLY_BITS, TOP_STEP, USUAL_MANA } from "./prospects.ts";

/** The seventeenth land competes with the spells for a place. */
const SLOTS = USUAL_SPELLS + 1;
/** The builder repairs some of a poor curve, at a price. */
const UNREPAIRED = 0.7;
const COUNT = (1 << TALLY_BITS) - 1;

const MANA_BY_PLAN = PLANS.map(({ shape }) => USUAL_MANA[shape]);

/** Foresees the judge's verdict on a pool without building the deck. Cards are places in the list given. */
export class Estimator {
  private readonly steps: Uint8Array;
  private readonly fixing: Uint8Array;
  private readonly tallies: Int32Array;
  private readonly talliesByStep = new Int32Array(TOP_STEP + 1);
  /** The tallies of a pool with no cards: the spare lands that are worth anything. */
  private readonly onlyLands = new Int32Array(TOP_STEP + 1);
  /** The worth of sixteen lands, and of each land in a flood. */
  private readonly sixteen: number;
  private readonly flood: number;

  constructor(cards: readonly Prospects[]) {
    this.steps = new Uint8Array(cards.length * PLANS.length);
    this.fixing = new Uint8Array(cards.length * PLANS.length);
    this.tallies = new Int32Array(cards.length);
    for (const [card, { steps, fixing, tally }] of cards.entries()) {
      this.steps.set(steps, card * PLANS.length);
      this.fixing.set(fixing, card * PLANS.length);
      this.tallies[card] = tally;
    }

    const needed = landsNeeded(cards.map(({ traits }) => traits).filter(({ land }) => !land));
    const spares = range(SLOTS).map(
      (extra) => landsWorth(USUAL_LANDS + extra, needed) - landsWorth(USUAL_LANDS + extra - 1, needed),
    );
    for (const worth of spares) if (worth > 0) this.onlyLands[Math.round(worth * STEPS_PER_RATING)] = 1;
    this.sixteen = landsWorth(USUAL_LANDS - 1, needed);
    this.flood = Math.min(...spares);
  }

  /** The score of the deck that the first `size` cards of a pool make under a plan. */
  score(pool: Uint16Array, size: number, plan: number): number {
    const { steps, fixing, tallies, talliesByStep } = this;
    const plans = PLANS.length;
    let total = 0;
    let fixed = 0;
    talliesByStep.set(this.onlyLands);
    for (let place = 0; place < size; place++) {
      const card = pool[place] ?? 0;
      const step = steps[card * plans + plan] ?? 0;
      const tally = tallies[card] ?? 0;
      const held = talliesByStep[step] ?? 0;
      fixed += fixing[card * plans + plan] ?? 0;
      if (tally === 0) total += step;
      else if ((held & COUNT) < SLOTS) talliesByStep[step] = held + tally;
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

    const cards = total / STEPS_PER_RATING + free * this.flood + this.sixteen;
    return (cards - manaCost(plan, fixed / STEPS_PER_RATING) - shapeCost(played)) / USUAL_SPELLS;
  }
}

/** Each card's fixing was priced as if it were the first. This takes back the excess. */
function manaCost(plan: number, fixing: number): number {
  const { unfixed, source, plenty } = MANA_BY_PLAN[plan] ?? USUAL_MANA.two;
  return unfixed + fixing ** 2 / (fixing + source * plenty);
}

function shapeCost(tally: number): number {
  let cost = 0;
  let counts = tally;
  for (const quota of QUOTAS) {
    counts >>= TALLY_BITS;
    cost += quotaCost(quota, counts & COUNT);
  }
  return UNREPAIRED * cost;
}
