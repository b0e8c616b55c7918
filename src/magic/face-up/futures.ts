import { at, range, sumOf } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { CardValues } from "../deck/estimate.ts";
import { Estimator } from "../deck/estimate.ts";
import { USUAL_SPELLS } from "../deck/judge.ts";
import type { Forecast } from "./forecast.ts";
import type { Supply } from "./supply.ts";

const FUTURES = 48;
/** Each future tries the forecast's likeliest plans, and keeps the few that suit it best. */
const PLANS_TRIED = 10;
const PLANS_KEPT = 3;

interface Future {
  /** The finished pool, with room for the cards on offer. */
  readonly cards: Uint16Array;
  readonly plans: readonly number[];
  readonly score: number;
}

/** Finishes a pool at random many times. Unlike a forecast, this minds the curve, creatures and removal. */
export class Futures {
  private readonly catalogue: readonly CardValues[];
  private readonly estimator: Estimator;
  private readonly size: number;
  private readonly futures: readonly Future[];

  constructor(
    { pool, unseen, draws }: Supply,
    offered: readonly CardValues[],
    forecast: Forecast,
    chance: Chance,
  ) {
    this.catalogue = [...pool, ...unseen, ...offered];
    this.estimator = new Estimator(this.catalogue);
    this.size = pool.length + (unseen.length > 0 ? Math.round(draws) : 0);
    const tried = forecast.ranking([]).slice(0, PLANS_TRIED);
    this.futures = range(FUTURES).map(() => {
      const cards = new Uint16Array(this.size + offered.length);
      for (let place = 0; place < this.size; place++)
        cards[place] = place < pool.length ? place : pool.length + chance.below(unseen.length);
      const decks = tried
        .map((plan) => ({ plan, score: this.estimator.score(cards, this.size, plan) }))
        .sort((a, b) => b.score - a.score);
      return { cards, plans: decks.slice(0, PLANS_KEPT).map(({ plan }) => plan), score: at(decks, 0).score };
    });
  }

  /** The rating that some of the cards on offer add to the deck, on average. */
  gain(taken: readonly CardValues[]): number {
    const places = taken.map((card) => this.catalogue.lastIndexOf(card));
    const total = sumOf(this.futures, ({ cards, plans, score }) => {
      cards.set(places, this.size);
      return (
        Math.max(...plans.map((plan) => this.estimator.score(cards, this.size + places.length, plan))) - score
      );
    });
    return (USUAL_SPELLS * total) / FUTURES;
  }
}
