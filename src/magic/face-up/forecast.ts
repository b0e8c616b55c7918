import { sumOf } from "../../engine/lists.ts";
import { Estimator } from "../deck/estimate.ts";
import { USUAL_SPELLS } from "../deck/judge.ts";
import { PLANS } from "../deck/plans.ts";
import { type Prospects, STEPS_PER_RATING } from "../deck/prospects.ts";

export const TUNING = { choice: 1.3, doubt: 0.5, doubtLeast: 0.4, blur: 0.05, blurLeast: 0.15 };

const STEPS = 5 * STEPS_PER_RATING + 1;
const BARE = PLANS.map((_, plan) => USUAL_SPELLS * new Estimator([]).score(new Uint16Array(), 0, plan));

/** Foresees the deck that a pool will make under each plan, once the cards still to come have joined it. */
export class Forecast {
  private readonly bars: number[] = [];
  private readonly odds: number[];
  private readonly doubt: number;
  private readonly blur: number;

  constructor(pool: readonly Prospects[], unseen: readonly Prospects[], toCome: number) {
    const share = (TUNING.choice * toCome) / Math.max(1, unseen.length);
    this.doubt = TUNING.doubtLeast + TUNING.doubt * Math.sqrt(toCome);
    this.blur = TUNING.blurLeast + TUNING.blur * Math.sqrt(toCome);
    const held = new Float64Array(STEPS);
    const scores = BARE.map((bare, plan) => {
      let total = 0;
      held.fill(0);
      const add = (cards: readonly Prospects[], weight: number): void => {
        for (const { steps, tally } of cards) {
          const step = steps[plan] ?? 0;
          if (tally === 0) total += weight * step;
          else held[step] = (held[step] ?? 0) + weight;
        }
      };
      add(pool, 1);
      add(unseen, share);
      let [free, step] = [USUAL_SPELLS, STEPS];
      while (free > 0 && --step > 0) {
        const taken = Math.min(free, held[step] ?? 0);
        total += taken * step;
        free -= taken;
      }
      this.bars.push(step);
      return bare + total / STEPS_PER_RATING;
    });
    const best = Math.max(...scores);
    const odds = scores.map((score) => Math.exp((score - best) / this.doubt));
    const total = sumOf(odds, (each) => each);
    this.odds = odds.map((each) => each / total);
  }

  /** The rating that these cards would add to the deck. */
  gain(cards: readonly Prospects[]): number {
    const lifted = sumOf(
      this.odds,
      (odds, plan) => odds * Math.exp(sumOf(cards, (card) => this.gainIn(plan, card)) / this.doubt),
    );
    return this.doubt * Math.log(lifted);
  }

  private gainIn(plan: number, { steps, tally }: Prospects): number {
    const step = steps[plan] ?? 0;
    if (tally === 0 || step === 0) return step / STEPS_PER_RATING;
    const surplus = (step - (this.bars[plan] ?? 0)) / STEPS_PER_RATING;
    return this.blur * Math.log1p(Math.exp(surplus / this.blur));
  }
}
