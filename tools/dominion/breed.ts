import { type Climate, type Page, pageOf } from "../../src/dominion/play/bots/book.ts";
import type { Plan } from "../../src/dominion/play/bots/plan.ts";
import { cutTo, isKingdom, kingdomOf, STYLES } from "../../src/dominion/play/bots/sketches.ts";
import type { Card } from "../../src/dominion/play/card.ts";
import { chapel, gardens, sentry } from "../../src/dominion/play/cards/base.ts";
import { witch } from "../../src/dominion/play/cards/base-attacks.ts";
import { CARDS } from "../../src/dominion/play/cards/catalogue.ts";
import { type Chance, drawAtRandom, oneOf } from "../../src/engine/chance.ts";
import { gauntlet } from "./gauntlet.ts";
import { tune } from "./tune.ts";

const KINGDOM = CARDS.filter(isKingdom);
const BATCH = 32;
const TRIAL_GAMES = 480;
const RATING_GAMES = 2000;
const TUNING_GAMES = 10_000;
/** One plan in so many is tuned from the book. The rest are first ideas, which cost little to try. */
const TUNED_ONE_IN = 30;
/** The spread of one game's result, in percent. */
const SPREAD = 36;
/** What one more card must add to a rating, to be worth a page. */
const CARD_FEE = 0.8;

const within = (cards: readonly Card[], pool: readonly Card[]): boolean =>
  cards.every((card) => pool.includes(card));
const merit = ({ rating, cards }: Page): number => rating - CARD_FEE * cards.length;

/** Keeps a plan only while no plan made of some or all of its cards does as well. */
export class Breeder {
  pages: Page[];
  games = 0;
  private readonly climate: Climate;
  private readonly chance: Chance;

  constructor(pages: readonly Page[], climate: Climate, chance: Chance) {
    this.pages = [...pages];
    this.climate = climate;
    this.chance = chance;
    if (pages.length > 0) return;
    this.add(this.rated(cutTo(STYLES.money, [])));
    for (const card of KINGDOM) this.consider(cutTo(STYLES.money, [card]));
  }

  /** Tries one new plan for a random pool. */
  breed(): void {
    const { chance, climate } = this;
    const pool = drawAtRandom(KINGDOM, 4 + chance.below(7), chance);
    if (climate === "cursed" && chance.below(2) === 0 && !pool.includes(witch)) pool.push(witch);
    if (chance.below(TUNED_ONE_IN) > 0) {
      const cards = pool.slice(-2 - chance.below(4));
      const { money, engine, slog, rush } = STYLES;
      const style = oneOf(cards.includes(gardens) ? [money, slog, rush] : [money, engine, engine], chance);
      // Few engines run without a trasher.
      this.consider(cutTo(style, style === engine ? [...cards, oneOf([chapel, sentry], chance)] : cards));
    } else {
      const parents = this.pages.filter(({ cards }) => within(cards, pool));
      const parent = oneOf(parents.slice(0, oneOf([1, 1, 3], chance)), chance);
      this.games += TUNING_GAMES;
      this.consider(tune(parent.plan, pool, TUNING_GAMES, gauntlet(pool, climate, chance), chance));
    }
  }

  /** Fresh games for every page, so that no lucky rating stands for ever. */
  rateAgain(): void {
    const pages = this.pages.map(({ plan, rating }) => pageOf(plan, (rating + this.rated(plan).rating) / 2));
    this.pages = [];
    for (const page of pages) if (merit(page) > this.bar(page.cards)) this.add(page);
  }

  private bar(cards: readonly Card[]): number {
    return Math.max(...this.pages.filter((page) => within(page.cards, cards)).map(merit));
  }

  private consider(plan: Plan): void {
    const cards = kingdomOf(plan);
    const needed = this.bar(cards) + CARD_FEE * cards.length;
    const play = gauntlet(cards, this.climate, this.chance);
    let total = 0;
    for (let games = BATCH; games <= TRIAL_GAMES; games += BATCH) {
      total += 100 * BATCH * play(plan, BATCH);
      this.games += BATCH;
      // The benefit of the doubt dwindles, until at the last the plan must be ahead.
      const doubt = (SPREAD / Math.sqrt(games)) * (1 - (1.6 * games) / TRIAL_GAMES);
      if (total / games + doubt < needed) return;
    }
    const page = this.rated(plan);
    if (page.rating > needed) this.add(page);
  }

  private rated(plan: Plan): Page {
    this.games += RATING_GAMES;
    return pageOf(plan, 100 * gauntlet(kingdomOf(plan), this.climate, this.chance)(plan, RATING_GAMES));
  }

  private add(page: Page): void {
    const standing = this.pages.filter(
      (other) => !within(page.cards, other.cards) || merit(other) > merit(page),
    );
    this.pages = [...standing, page].sort((a, b) => b.rating - a.rating);
  }
}
