import { type Climate, type Page, pageOf } from "../../src/dominion/play/bots/book.ts";
import { readBuyList } from "../../src/dominion/play/bots/buy-list.ts";
import { type Plan, PlanPolicy } from "../../src/dominion/play/bots/plan.ts";
import { cutTo, isKingdom, kingdomOf, STYLES } from "../../src/dominion/play/bots/sketches.ts";
import { trialGame } from "../../src/dominion/play/bots/trial.ts";
import type { Card } from "../../src/dominion/play/card.ts";
import { chapel, gardens, sentry } from "../../src/dominion/play/cards/base.ts";
import { witch } from "../../src/dominion/play/cards/base-attacks.ts";
import { CARDS } from "../../src/dominion/play/cards/catalogue.ts";
import { settingOf } from "../../src/dominion/play/setting.ts";
import { PRIVATE_PILE } from "../../src/dominion/table/layout.ts";
import { at } from "../../src/engine/arrays.ts";
import { type Chance, drawAtRandom, oneOf } from "../../src/engine/chance.ts";
import { tune } from "./tune.ts";

const opponent = (list: string): Plan => ({ list: readBuyList(list), terminals: 2, money: 7, wealth: 0 });

/** The opponents against which the book's plans are rated. */
const OPPONENTS: Readonly<Record<Climate, readonly Plan[]>> = {
  calm: [
    opponent("Province+5,Duchy@2,Gold*1,Duchy@4,Estate@2,Gold,Duchy@5,Smithy*1,Smithy*2+6,Silver,Estate@3"),
    opponent("Province+5,Duchy@2,Gold*1,Duchy@4,Estate@2,Gold,Laboratory,Militia*1,Silver,Estate@3"),
  ],
  cursed: [opponent("Province,Duchy@4,Estate@2,Witch*2,Gold,Silver")],
};

/** Gives a function for a plan's mean result over so many games, with private piles of these cards. */
function benchmark(
  pool: readonly Card[],
  climate: Climate,
  chance: Chance,
): (plan: Plan, games: number) => number {
  const tables = OPPONENTS[climate].flatMap((other) =>
    [0, 1].map((firstSeat) => {
      const seats = [pool, kingdomOf(other)].map((cards) => ({
        piles: cards.map(({ name }) => ({ name, copies: PRIVATE_PILE })),
        opening: climate === "calm" ? ("4/3" as const) : ("shuffled" as const),
        alwaysShowMoat: true,
      }));
      const setting = settingOf({ firstSeat, seats, shared: [], colonies: false, ending: "usual" });
      return { setting, other: new PlanPolicy(other) };
    }),
  );
  return (plan, games) => {
    const policy = new PlanPolicy(plan);
    let total = 0;
    for (let game = 0; game < games; game++) {
      const { setting, other } = at(tables, game % tables.length);
      total += trialGame(setting, [policy, other], 0, chance);
    }
    return total / games;
  };
}

const KINGDOM = CARDS.filter(isKingdom);
const BATCH = 32;
const TRIAL_GAMES = 480;
const RATING_GAMES = 2000;
const TUNING_GAMES = 10_000;
/** One plan in so many is tuned from the book. The rest are templates, which cost little to try. */
const TUNED_ONE_IN = 30;
/** The spread of one game's result, in percent. */
const SPREAD = 36;
/** What one more card must add to a rating, to earn a place in the book. */
const CARD_PENALTY = 0.8;

const within = (cards: readonly Card[], pool: readonly Card[]): boolean =>
  cards.every((card) => pool.includes(card));
const fitness = ({ rating, cards }: Page): number => rating - CARD_PENALTY * cards.length;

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
      this.consider(tune(parent.plan, pool, TUNING_GAMES, benchmark(pool, climate, chance), chance));
    }
  }

  /** Fresh games for every plan, so that no lucky rating stands for ever. */
  rateAgain(): void {
    const pages = this.pages.map(({ plan, rating }) => pageOf(plan, (rating + this.rated(plan).rating) / 2));
    this.pages = [];
    for (const page of pages) if (fitness(page) > this.fitnessToBeat(page.cards)) this.add(page);
  }

  private fitnessToBeat(cards: readonly Card[]): number {
    return Math.max(...this.pages.filter((page) => within(page.cards, cards)).map(fitness));
  }

  private consider(plan: Plan): void {
    const cards = kingdomOf(plan);
    const needed = this.fitnessToBeat(cards) + CARD_PENALTY * cards.length;
    const play = benchmark(cards, this.climate, this.chance);
    let total = 0;
    for (let games = BATCH; games <= TRIAL_GAMES; games += BATCH) {
      total += 100 * BATCH * play(plan, BATCH);
      this.games += BATCH;
      // The allowance for bad luck shrinks, until in the last batch the plan must be ahead.
      const allowance = (SPREAD / Math.sqrt(games)) * (1 - (1.6 * games) / TRIAL_GAMES);
      if (total / games + allowance < needed) return;
    }
    const page = this.rated(plan);
    if (page.rating > needed) this.add(page);
  }

  private rated(plan: Plan): Page {
    this.games += RATING_GAMES;
    return pageOf(plan, 100 * benchmark(kingdomOf(plan), this.climate, this.chance)(plan, RATING_GAMES));
  }

  private add(page: Page): void {
    const survivors = this.pages.filter(
      (other) => !within(page.cards, other.cards) || fitness(other) > fitness(page),
    );
    this.pages = [...survivors, page].sort((a, b) => b.rating - a.rating);
  }
}
