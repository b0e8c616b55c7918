/** Finds a seat's plan for a game, by simulation. */
import { at, sumOf } from "../../../engine/arrays.ts";
import { QuickChance } from "../../../engine/chance.ts";
import type { OnProgress, Seat } from "../../../engine/game.ts";
import { settingOf } from "../cards/catalogue.ts";
import type { PlayOptions } from "../core/options.ts";
import { newGame } from "../core/setup.ts";
import { type Policy, playOut } from "../core/simulate.ts";
import type { PlayState, Setting } from "../core/state.ts";
import { bookPlan, bookPolicy } from "./book.ts";
import { type Plan, PlanPolicy } from "./plan.ts";
import { race, resultOf, SOFTNESS, workIn } from "./race.ts";
import { cardsFor, stylesFor } from "./styles.ts";
import { Tuner } from "./tuner.ts";

const GAMES_BETWEEN_REPORTS = 40;
/** Where the seeds for tuning start, so that no race is run on the deals that a plan has learned from. */
const TUNING_SEEDS = 1_000_000;

/** Counts the work of simulated games. It is used up when time is. */
export class Budget {
  private spent = 0;
  private games = 0;
  private readonly work: number;
  private readonly onProgress: OnProgress | undefined;

  constructor(work: number, onProgress?: OnProgress) {
    this.work = work;
    this.onProgress = onProgress;
  }

  /** From 0, to 1 or more once it is used up. */
  get share(): number {
    return this.spent / this.work;
  }

  /** Plays a game out. */
  play(state: PlayState, policies: readonly Policy[]): PlayState {
    const before = workIn(state);
    this.spent += workIn(playOut(state, policies)) - before + 10;
    const isDue = ++this.games % GAMES_BETWEEN_REPORTS === 0 && this.share < 1;
    if (isDue && this.onProgress?.(this.share)) this.spent = this.work;
    return state;
  }
}

/** The game as a seat sees it: itself in seat 0, whoever starts. Seats with the same piles get the same. */
export function optionsSeenFrom(options: PlayOptions, seat: Seat): PlayOptions {
  const seats = [...options.seats.slice(seat), ...options.seats.slice(0, seat)];
  return { ...options, firstSeat: 0, seats: seats.map((other) => ({ ...other, alwaysShowMoat: true })) };
}

/** The shares of a budget at which the first race ends, and the last begins. */
const STAGES = { trial: 0.12, tuning: 0.85 };
/** A style whose mean result is further behind the best than this is not tuned. */
const WITHIN_REACH = 0.08;

/** Simulated games for the seats of one set-up, which take turns to start. */
class Trials {
  readonly setting: Setting;
  readonly budget: Budget;
  /** The book's, for seat 0. Money is the first. */
  readonly plans: readonly Plan[];
  private readonly chance = new QuickChance(1);
  private readonly settings: readonly Setting[];
  /** Until it is told otherwise, each seat plays the book's money. */
  private table: readonly Policy[];

  constructor(options: PlayOptions, work: number, onProgress?: OnProgress) {
    this.settings = options.seats.map((_, firstSeat) => settingOf({ ...options, firstSeat }));
    this.setting = at(this.settings, 0);
    this.budget = new Budget(work, onProgress);
    this.plans = stylesFor(cardsFor(this.setting, 0)).map((style) => bookPlan(this.setting, 0, style));
    this.table = options.seats.map((_, seat) => bookPolicy(this.setting, seat, "money"));
  }

  private play(policies: readonly Policy[], seed: number): PlayState {
    const setting = at(this.settings, seed % this.settings.length);
    return this.budget.play(newGame(setting, this.chance.restart(seed)), policies);
  }

  private policyOf(plan: Plan): Policy {
    return new PlanPolicy(plan, this.setting);
  }

  /** Each plan's mean result, by games until that share of the budget is gone. */
  results(plans: readonly Plan[], until: number): number[] {
    const tables = plans.map((plan) => this.table.with(0, this.policyOf(plan)));
    const games: number[][] = [];
    do games.push(tables.map((table) => resultOf(this.play(table, games.length), 0, SOFTNESS)));
    while (this.budget.share < until);
    return plans.map((_, place) => sumOf(games, (results) => at(results, place)) / games.length);
  }

  /** The best, by games until the budget is gone. */
  winner(plans: readonly Plan[]): Plan {
    const { budget } = this;
    const from = Math.min(budget.share, STAGES.tuning);
    return race(
      plans.map((plan) => ({ entrant: { plan, table: this.table.with(0, this.policyOf(plan)) }, start: 0 })),
      ({ table }, seed) => resultOf(this.play(table, seed), 0, SOFTNESS),
      () => (budget.share - from) / (1 - from),
    ).plan;
  }

  /** The tuners take turns in seat 0. With a `rival`, the other seats follow its plan, and it learns from them. */
  tune(tuners: readonly Tuner[], rival: Tuner | null, until: number): void {
    const { setting, chance, table } = this;
    const seatings = tuners.map((own) =>
      table.map((policy, seat) => {
        const tuner = seat === 0 ? own : rival;
        const learner = tuner?.learner(setting, chance);
        return {
          policy: learner ?? policy,
          learn: (result: number) => learner && tuner?.learn(learner, result),
        };
      }),
    );
    for (let game = 0; this.budget.share < until; game++) {
      const seats = at(seatings, Math.floor(game / table.length) % seatings.length);
      const state = this.play(
        seats.map(({ policy }) => policy),
        TUNING_SEEDS + game,
      );
      for (const [seat, { learn }] of seats.entries()) learn(resultOf(state, seat, SOFTNESS));
    }
    if (rival) this.table = table.map(() => this.policyOf(rival.plan));
  }
}

/** The book's plan for seat 0, in the style that does best. */
export function pickPlan(options: PlayOptions, work: number): Plan {
  const trials = new Trials(options, work);
  return trials.winner(trials.plans);
}

/** Fits the likely styles to seat 0's cards and rivals, and takes the best. The same options and work give the same plan. */
export function findPlan(options: PlayOptions, work: number, onProgress?: OnProgress): Plan {
  const trials = new Trials(options, work, onProgress);
  const results = trials.plans.length > 1 ? trials.results(trials.plans, STAGES.trial) : [0];
  const tuners = trials.plans.map((plan) => new Tuner(plan));
  const likely = tuners.filter((_, place) => at(results, place) > Math.max(...results) - WITHIN_REACH);
  // A rival with the same cards can find the same money.
  const rival = options.seats.every(({ piles }) => piles.length === 0) ? at(tuners, 0) : null;
  trials.tune(likely, rival, likely.length > 1 ? STAGES.tuning : 1);
  // If time runs out before the last race, the first race's winner stands.
  const resultAt = (tuner: Tuner): number => at(results, tuners.indexOf(tuner));
  return trials.winner(likely.toSorted((a, b) => resultAt(b) - resultAt(a)).map(({ plan }) => plan));
}
