import { at } from "../../../engine/arrays.ts";
import { QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Card } from "../card.ts";
import { gardens } from "../cards/base.ts";
import type { Setting } from "../state.ts";
import { pagesFor, poolOf } from "./book.ts";
import { type Plan, PlanPolicy } from "./plan.ts";
import { race } from "./race.ts";
import { cutTo, forColonies, STYLES } from "./sketches.ts";
import { trialGame } from "./trial.ts";

export interface Effort {
  /** How many of the book's plans race, beside the first ideas that use the whole pool. */
  readonly pages: number;
  /** The games in each round of the race. */
  readonly round: number;
}

/** How much of a lead in the book is kept as a start in the race, from percent to a share. */
const TRUST = 0.004;

/** How far behind the best page a first idea is rated. */
const UNTRIED = 10;

function suited(setting: Setting, plan: Plan): Plan {
  return setting.options.colonies ? forColonies(plan) : plan;
}

/** The book's best plan for a seat, of those whose cards pass the test. Plain money has none, and always does. */
export function bookPlan(
  setting: Setting,
  seat: Seat,
  allows: (cards: readonly Card[]) => boolean = () => true,
): Plan {
  const pages = pagesFor(setting, seat).filter(({ cards }) => allows(cards));
  return suited(setting, at(pages, 0).plan);
}

/** Money and one card. */
export function simplePlan(setting: Setting, seat: Seat): Plan {
  return bookPlan(setting, seat, (cards) => cards.length <= 1);
}

/** The same setting and seat always give the same plan, so it can be found again after a reload. */
export function choosePlan(
  setting: Setting,
  seat: Seat,
  effort: Effort,
  onProgress?: (share: number) => void,
): Plan {
  const chance = new QuickChance(seat);
  // The rivals may be ambitious or plain, so a plan meets each kind in turn.
  const tables = [bookPlan, simplePlan].map((guess) =>
    setting.markets.map((_, rival) => new PlanPolicy(guess(setting, rival))),
  );

  const pool = poolOf(setting, seat);
  const pages = pagesFor(setting, seat).slice(0, effort.pages);
  const top = at(pages, 0).rating;
  const ideas = [pool.includes(gardens) ? STYLES.slog : STYLES.money, STYLES.engine].map((style) => ({
    plan: cutTo(style, pool),
    rating: top - UNTRIED,
  }));
  const runners = [...pages, ...ideas].map(({ plan, rating }) => ({
    entrant: new PlanPolicy(suited(setting, plan)),
    start: TRUST * rating,
  }));

  const trial = (policy: PlanPolicy, seed: number): number =>
    trialGame(setting, at(tables, seed % tables.length).with(seat, policy), seat, chance.restart(seed));
  return race(runners, effort.round, trial, onProgress).plan;
}
