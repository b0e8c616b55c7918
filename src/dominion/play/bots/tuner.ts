/** Fits a plan to one game's cards and rivals. */
import type { QuickChance } from "../../../engine/chance.ts";
import type { Setting } from "../core/state.ts";
import { Fitter } from "./fitter.ts";
import { Learner } from "./learner.ts";
import type { Plan, Want } from "./plan.ts";
import { addTo, newRow, type Row, rowOf } from "./situation.ts";

/** How far a card's weights in one game may be from the book's, in coins. */
const DOUBTS = rowOf({ always: 0.3, late: 0.2, early: 0.2, opening: 0.2, firstCopy: 0.2, copies: 0.2 }, 0.07);
/** The results that go into one step. */
const BATCH = 20;

export class Tuner {
  /** It changes as the tuner learns. */
  readonly plan: Plan;
  private readonly rows: ReadonlyMap<Want, { readonly slope: Row; readonly fitter: Fitter }>;
  private readonly baseline = newRow();
  private results = 0;

  /** The style's lean is only where it starts, and the games may overrule it. */
  constructor({ style, wants }: Plan) {
    const own = wants.map(({ card, weights }) => ({ card, weights: weights.slice(), lean: null }));
    this.plan = { style, wants: own };
    this.rows = new Map(own.map((want) => [want, { slope: newRow(), fitter: new Fitter(DOUBTS) }]));
  }

  /** For one seat. Several may follow the same plan in a game. */
  learner(setting: Setting, chance: QuickChance): Learner {
    return new Learner(this.plan, setting, chance, this.baseline);
  }

  learn(learner: Learner, result: number): void {
    learner.learn(result, (want, facts, error) => addTo(this.rows.get(want)?.slope as Row, facts, error));
    if (++this.results % BATCH > 0) return;
    for (const [{ weights }, { slope, fitter }] of this.rows) {
      fitter.step(weights, slope, 1);
      slope.fill(0);
    }
  }
}
