/** The book of plans, as it learns from games. */
import { type Book, type BookPlan, bookPlan, GRID, PARTS } from "../../src/dominion/play/bots/book.ts";
import { Fitter, NOISE } from "../../src/dominion/play/bots/fitter.ts";
import { Learner } from "../../src/dominion/play/bots/learner.ts";
import { resultOf, SOFTNESS } from "../../src/dominion/play/bots/race.ts";
import { addTo, FACTS, newRow, type Row, rowOf } from "../../src/dominion/play/bots/situation.ts";
import { STYLES, type Style } from "../../src/dominion/play/bots/styles.ts";
import { KINGDOM_CARDS } from "../../src/dominion/play/cards/catalogue.ts";
import { namesOf } from "../../src/dominion/play/core/card.ts";
import { newGame } from "../../src/dominion/play/core/setup.ts";
import { playOut } from "../../src/dominion/play/core/simulate.ts";
import type { Setting } from "../../src/dominion/play/core/state.ts";
import type { QuickChance } from "../../src/engine/chance.ts";

export const BATCH = 10;
const CARD_KEYS = new Set(
  namesOf(KINGDOM_CARDS).flatMap((name) => [
    name,
    GRID + name,
    ...STYLES.map((style) => `${GRID}${name} in ${style}`),
  ]),
);

/** How far a Kingdom card's weights may be from what its traits give, in coins. */
const CARD_DOUBTS = rowOf(
  {
    always: 0.5,
    late: 0.3,
    early: 0.3,
    opening: 0.2,
    firstCopy: 0.25,
    copies: 0.25,
    engine: 0.2,
    cursesGone: 0.2,
  },
  0.11,
);
const TRAIT_DOUBTS = rowOf({}, 0.15);
/** Long steps soon forget the early games. Many rows of traits step for one card at once, so theirs are shorter. */
const GAIN = { card: 1.8, trait: 1.2 };
/** The share of all games in which a seat can buy a given Kingdom card. */
const PRESENCE = 0.15;

export class Breeder {
  readonly book: Map<string, Row>;
  private readonly sums = new Map<string, Row>();
  private notes = 0;
  /** How much of the usual doubt the book leaves. */
  private readonly doubt: number;
  private readonly games: number;
  private readonly fitters = new Map<string, Fitter>();
  private readonly baselines = new Map(STYLES.map((style) => [style, newRow()]));

  constructor(book: Book, doubt: number, games: number) {
    this.doubt = doubt;
    this.games = games;
    this.book = structuredClone(new Map(book));
  }

  /** Plays a batch, in which every seat learns. It gives the first seat's mean result. */
  play(setting: Setting, styles: readonly Style[], chance: QuickChance): number {
    const plans = styles.map((style, seat) => bookPlan(setting, seat, style, this.book));
    const learners = plans.map((plan) => new Learner(plan, setting, chance, this.baselines.get(plan.style)));
    const wants = plans.flatMap((plan) => plan.wants);
    const slopes = new Map<unknown, Row>(wants.map((want) => [want, newRow()]));
    let total = 0;
    for (let game = 0; game < BATCH; game++) {
      const state = playOut(newGame(setting, chance), learners);
      total += resultOf(state, 0, SOFTNESS);
      for (const [seat, learner] of learners.entries())
        learner.learn(resultOf(state, seat, SOFTNESS), (want, facts, error) =>
          addTo(slopes.get(want) as Row, facts, error),
        );
    }
    // A grid's games teach only its own rows, since its decks would mislead other games.
    this.step(wants, slopes, setting.options.ending === "grid" ? GRID : "");
    return total / BATCH;
  }

  private step(wants: BookPlan["wants"], slopes: ReadonlyMap<unknown, Row>, prefix: string): void {
    const byRow = new Map<string, Row>();
    for (const want of wants)
      for (const [key, amount] of want.rows)
        if (key.startsWith(prefix)) addTo(rowIn(byRow, key), slopes.get(want) as Row, amount);
    for (const [key, slope] of byRow) {
      const weights = rowIn(this.book, key);
      const isCard = CARD_KEYS.has(key);
      const fitter =
        this.fitters.get(key) ??
        new Fitter((isCard ? CARD_DOUBTS : TRAIT_DOUBTS).map((doubt) => doubt * this.doubt));
      this.fitters.set(key, fitter);
      // Over the whole run, this adds up to the belief that a card is as its traits say.
      const pull = isCard ? (NOISE * BATCH) / (PRESENCE * this.games) : 0;
      for (let fact = 0; fact < FACTS; fact++)
        (slope[fact] as number) -= (pull * (weights[fact] as number)) / (CARD_DOUBTS[fact] as number) ** 2;
      fitter.step(weights, slope, isCard ? GAIN.card : GAIN.trait);
    }
  }

  /** Counts the book as it stands towards the one that is written. Their mean is nearer the truth than any of them. */
  note(): void {
    this.notes++;
    for (const [key, row] of this.book) addTo(rowIn(this.sums, key), row, 1);
  }

  get text(): string {
    const lines = [...this.sums].map(
      ([key, row]) => `"${key}":[${row.map((sum) => Math.round((PARTS * sum) / this.notes))}]`,
    );
    return `{\n${lines.sort().join(",\n")}\n}\n`;
  }
}

function rowIn(rows: Map<string, Row>, key: string): Row {
  const row = rows.get(key) ?? newRow();
  rows.set(key, row);
  return row;
}
