/** Finds a seat's plan for a game, by simulation. */
import { at, range } from "../../../engine/arrays.ts";
import { QuickChance } from "../../../engine/chance.ts";
import type { OnProgress, Seat } from "../../../engine/game.ts";
import { isKingdom, settingOf } from "../cards/catalogue.ts";
import type { Card } from "../core/card.ts";
import type { PlayOptions } from "../core/options.ts";
import { newGame } from "../core/setup.ts";
import { type Policy, playOut } from "../core/simulate.ts";
import type { PlayState, Setting } from "../core/state.ts";
import { edgeOf } from "./book.ts";
import { type Plan, PlanPolicy } from "./plan.ts";
import { resultOf, workIn } from "./race.ts";
import { bookPolicy, PlanSearch } from "./search.ts";
import { cardsFor, stylesFor } from "./styles.ts";

/** Nearly all of a result is its margin, which tells more than who won. */
export const SOFTNESS = 0.9;

const GAMES_BETWEEN_REPORTS = 60;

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

  /** Plays a game out, and gives a seat's result. */
  play(state: PlayState, policies: readonly Policy[], seat: Seat): number {
    const before = workIn(state);
    this.spent += workIn(playOut(state, policies)) - before + 10;
    const isDue = ++this.games % GAMES_BETWEEN_REPORTS === 0 && this.share < 1;
    if (isDue && this.onProgress?.(this.share)) this.spent = this.work;
    return resultOf(state, seat, SOFTNESS);
  }
}

/** The game as a seat sees it: itself in seat 0, whoever starts. Seats with the same piles get the same. */
export function optionsSeenFrom(options: PlayOptions, seat: Seat): PlayOptions {
  const seats = [...options.seats.slice(seat), ...options.seats.slice(0, seat)];
  return { ...options, firstSeat: 0, seats: seats.map((other) => ({ ...other, alwaysShowMoat: true })) };
}

/** The shares of a budget at which the stages end. */
const STAGES = { single: 0.14, pair: 0.22, money: 0.3, others: 0.55, leader: 0.92 };
/** The share for the race between the styles. */
const STYLE_RACE = 0.06;
/** How many cards are tried as money's only one. */
const SINGLES = 6;

/** Simulated games for the seats of one set-up, which take turns to start. */
class Trials {
  readonly setting: Setting;
  readonly budget: Budget;
  readonly chance = new QuickChance(1);
  private readonly settings: readonly Setting[];
  private readonly table: Policy[];
  private games = 0;

  /** Until it is told otherwise, each seat plays the book's money. */
  constructor(options: PlayOptions, work: number, onProgress?: OnProgress) {
    this.settings = options.seats.map((_, firstSeat) => settingOf({ ...options, firstSeat }));
    this.setting = at(this.settings, 0);
    this.budget = new Budget(work, onProgress);
    this.table = options.seats.map((_, seat) => bookPolicy(this.setting, seat, "money"));
  }

  expect(seat: Seat, plan: Plan): void {
    this.table[seat] = new PlanPolicy(plan, this.setting);
  }

  play(plan: Plan): number {
    const state = newGame(at(this.settings, this.games++ % this.settings.length), this.chance);
    return this.budget.play(state, this.table.with(0, new PlanPolicy(plan, this.setting)), 0);
  }

  /** Best first, by games until that share of the budget is gone. A third of a large field drops out at a time. */
  ranked<Runner extends { readonly plan: Plan }>(field: readonly Runner[], until: number): Runner[] {
    const { budget } = this;
    const runners = field.map((runner) => ({ runner, plan: runner.plan, total: 0 }));
    for (let left = runners.length; left > 1; left = Math.min(left - 1, Math.ceil((2 * left) / 3))) {
      const racing = runners.slice(0, left);
      const end = left === 2 ? until : budget.share + (until - budget.share) / Math.min(3, left - 1);
      while (budget.share < end) for (const entry of racing) entry.total += this.play(entry.plan);
      runners.splice(0, left, ...racing.sort((a, b) => b.total - a.total));
    }
    return runners.map(({ runner }) => runner);
  }
}

/** The best of the book's money, money with one card, and money with the best one and another. */
function bestMoney(trials: Trials, book: PlanSearch): PlanSearch {
  const cards = cardsFor(trials.setting, 0)
    .filter((card) => isKingdom(card) && (card.isAction || card.isTreasure))
    .sort((a, b) => edgeOf(b) - edgeOf(a));
  const runnerWith = (
    own: readonly Card[] | null,
  ): { own: readonly Card[] | null; search: PlanSearch; plan: Plan } => {
    const search = own ? book.narrowedTo(own) : book;
    return { own, search, plan: search.plan };
  };
  const singles = trials.ranked(
    cards.slice(0, SINGLES).map((card) => runnerWith([card])),
    STAGES.single,
  );
  const [best = [], ...others] = singles.map(({ own }) => own ?? []);
  const pairs = others.slice(0, 2).map((other) => [...best, ...other]);
  return at(trials.ranked([null, best, ...pairs].map(runnerWith), STAGES.pair), 0).search;
}

function fieldFor(setting: Setting): PlanSearch[] {
  return stylesFor(cardsFor(setting, 0)).map((style) => PlanSearch.start(setting, 0, style));
}

/** The book's plan for seat 0, in the style that does best. */
export function pickPlan(options: PlayOptions, work: number): PlanSearch {
  const trials = new Trials(options, work);
  return at(trials.ranked(fieldFor(trials.setting), 1), 0);
}

/** Fits each style to seat 0's cards and rivals, and goes on with the best. The same options and work give the same plan. */
export function findPlan(options: PlayOptions, work: number, onProgress?: OnProgress): PlanSearch {
  const trials = new Trials(options, work, onProgress);
  const { budget, setting, chance } = trials;
  const improve = (searches: readonly PlanSearch[], until: number): void => {
    for (let batch = 0; searches.length > 0 && budget.share < until; batch++) {
      at(searches, batch % searches.length).improve((plan) => trials.play(plan), chance);
    }
  };
  const [book, ...others] = fieldFor(setting);
  const money = bestMoney(trials, book as PlanSearch);
  improve([money], STAGES.money);
  // A rival with the same cards can find the same money.
  if (options.seats.every(({ piles }) => piles.length === 0))
    for (const seat of range(options.seats.length)) trials.expect(seat, money.plan);
  improve(others, STAGES.others);
  const finalists = trials.ranked([money, ...others], Math.min(1, budget.share + STYLE_RACE)).slice(0, 2);
  const leader = at(finalists, 0);
  improve([leader, leader, ...finalists], STAGES.leader);
  return at(trials.ranked(finalists, 1), 0);
}
