import { at, bestOf, range, sumOf } from "../../engine/arrays.ts";
import { DECK_COLOURS, type DeckColours } from "../deck/colours.ts";
import { type CardValues, Estimator, STEPS_PER_RATING, TOP_STEP } from "../deck/estimate.ts";
import { USUAL_SPELLS } from "../deck/judge.ts";
import type { Supply } from "./supply.ts";

/** How far luck may move a plan's score, and its bar, in ratings. Both grow with the root of the draws. */
const DOUBT = { least: 0.4, growth: 0.42 };
const BLUR = { least: 0.15, growth: 0.04 };
/** CardValues price each dual land as if it were the deck's first. */
const LAND_SHARE = 0.5;

const NO_CARDS = new Estimator([]);
/** Where each plan starts from: more colours, worse mana. */
const HANDICAPS = DECK_COLOURS.map((_, plan) => USUAL_SPELLS * NO_CARDS.score(new Uint16Array(), 0, plan));

interface ExpectedDeck {
  readonly score: number;
  /** The step of its last spell, which a newcomer must beat. */
  readonly bar: number;
}

function expectedDeck({ pool, unseen, draws }: Supply, plan: number): ExpectedDeck {
  const spellsByStep = new Float32Array(TOP_STEP + 1);
  let total = 0;
  for (const cards of [pool, unseen]) {
    const copies = cards === pool ? 1 : draws / unseen.length;
    for (const { steps, traits } of cards) {
      const step = steps[plan] ?? 0;
      if (traits.land) total += copies * LAND_SHARE * step;
      else spellsByStep[step] = (spellsByStep[step] ?? 0) + copies;
    }
  }

  let bar = TOP_STEP + 1;
  for (let free = USUAL_SPELLS; free > 0 && bar > 0; ) {
    const taken = Math.min(free, spellsByStep[--bar] ?? 0);
    total += taken * bar;
    free -= taken;
  }
  return { score: at(HANDICAPS, plan) + total / STEPS_PER_RATING, bar };
}

/** Foresees a seat's deck under each plan, given average luck. The better the deck, the likelier the plan. */
export class Forecast {
  private readonly bars: readonly number[];
  private readonly odds: readonly number[];
  private readonly doubt: number;
  private readonly blur: number;

  /** Only the first so many of `DECK_COLOURS` are considered. */
  constructor(supply: Supply, plans: number) {
    this.doubt = DOUBT.least + DOUBT.growth * Math.sqrt(supply.draws);
    this.blur = BLUR.least + BLUR.growth * Math.sqrt(supply.draws);
    const decks = range(plans).map((plan) => expectedDeck(supply, plan));
    const best = bestOf(decks, ({ score }) => score);
    const odds = decks.map(({ score }) => Math.exp((score - best.score) / this.doubt));
    const total = sumOf(odds, (each) => each);
    this.odds = odds.map((each) => each / total);
    this.bars = decks.map(({ bar }) => bar);
  }

  /** The rating that these cards would add to the deck. Enough of them can make an unlikely plan the best. */
  gain(cards: readonly CardValues[]): number {
    return this.doubt * Math.log(sumOf(this.odds, (_, plan) => this.oddsWith(cards, plan)));
  }

  /** Places in `DECK_COLOURS`, likeliest first, if these cards joined the pool. */
  ranking(cards: readonly CardValues[]): number[] {
    const odds = this.odds.map((_, plan) => this.oddsWith(cards, plan));
    return range(odds.length).sort((a, b) => at(odds, b) - at(odds, a));
  }

  likeliest(cards: readonly CardValues[]): DeckColours {
    return at(DECK_COLOURS, at(this.ranking(cards), 0));
  }

  private oddsWith(cards: readonly CardValues[], plan: number): number {
    let gain = 0;
    for (const card of cards) gain += this.gainIn(plan, card);
    return at(this.odds, plan) * Math.exp(gain / this.doubt);
  }

  private gainIn(plan: number, { steps, traits }: CardValues): number {
    const step = steps[plan] ?? 0;
    if (step === 0) return 0;
    if (traits.land) return (LAND_SHARE * step) / STEPS_PER_RATING;
    const surplus = (step - at(this.bars, plan)) / STEPS_PER_RATING;
    // The bar may yet fall, so a spell just below it is still worth a little.
    return this.blur * Math.log1p(Math.exp(surplus / this.blur));
  }
}
