/** Fits the grid draft's network to matches, by stochastic gradient descent. */
import { FEATURES } from "../../src/dominion/bots/model.ts";
import {
  type Activations,
  addRow,
  forward,
  inputsOf,
  type Network,
  rowOf,
} from "../../src/dominion/bots/network.ts";
import type { Pile } from "../../src/dominion/cards/pile.ts";
import { isShared } from "../../src/dominion/grid/public.ts";
import { STYLES } from "../../src/dominion/play/bots/styles.ts";
import { at, range, repeated } from "../../src/engine/arrays.ts";
import { QuickChance } from "../../src/engine/chance.ts";
import type { Seat } from "../../src/engine/game.ts";
import { type Forecast, type Match, WHOLE_HAND } from "./matches.ts";

const HIDDEN = 16;
const WIDTH = STYLES.length + HIDDEN;
/** One for each pass over the matches. */
const RATES = [1, 0.8, 0.6, 0.4, 0.25, 0.15, 0.06, 0.02];
const PACE = { cards: 0.025, features: 0.0005, start: 0.005, outputs: 0.002, perCard: 0.0002, first: 0.003 };
/** Each batch pulls a card's own row this much of the way to what its features give. */
const SHRINK = 0.0002;
const BATCH = 100;

export interface NetworkFit {
  readonly network: Network;
  /** The log-odds that starting is worth. */
  first: number;
}

function blank(piles: readonly Pile[]): Network {
  const chance = new QuickChance(1);
  const random = (length: number, most: number): number[] =>
    range(length).map(() => most * (2 * chance.share() - 1));
  return {
    start: repeated(0, WIDTH),
    features: range(FEATURES).map(() => random(WIDTH, 0.05)),
    cards: Object.fromEntries(piles.map(({ name }) => [name, random(WIDTH, 0.05)])),
    outputs: STYLES.map(() => random(HIDDEN, 0.3)),
    perCard: 0,
  };
}

function chanceOf({ first }: NetworkFit, { styles }: Match, sides: readonly Activations[]): number {
  const worth = (seat: Seat): number => at(at(sides, seat).worths, STYLES.indexOf(at(styles, seat)));
  return 1 / (1 + Math.exp(worth(1) - worth(0) - first));
}

export function networkForecast(fit: NetworkFit): Forecast {
  const judge = (hand: readonly Pile[]): Activations =>
    forward(
      hand.map((pile) => rowOf(pile, fit.network)),
      fit.network,
    );
  return (match) => chanceOf(fit, match, match.hands.map(judge));
}

interface CardStep {
  readonly row: readonly number[];
  readonly step: number[];
}

/** Each card's row is summed once for a batch of matches, and moved once after it. */
class Batch {
  private readonly fit: NetworkFit;
  private readonly rows: ReadonlyMap<Pile, CardStep>;

  constructor(fit: NetworkFit, piles: readonly Pile[]) {
    this.fit = fit;
    this.rows = new Map(
      piles.map((pile) => [pile, { row: rowOf(pile, fit.network), step: repeated(0, WIDTH) }]),
    );
  }

  learn(match: Match, rate: number): void {
    const { network } = this.fit;
    const hands = match.hands.map((hand) => hand.map((pile) => this.rows.get(pile) as CardStep));
    const sides = hands.map((hand) =>
      forward(
        hand.map(({ row }) => row),
        network,
      ),
    );
    const error = rate * (match.result - chanceOf(this.fit, match, sides));
    this.fit.first += PACE.first * error;
    for (const [seat, { hidden }] of sides.entries()) {
      const [hand, style, own] = [at(hands, seat), at(match.styles, seat), seat === 0 ? error : -error];
      const weights = at(network.outputs, STYLES.indexOf(style));
      const slopes = [
        ...STYLES.map((other) => Number(other === style)),
        ...hidden.map((unit, place) => (unit > 0 ? at(weights, place) : 0)),
      ];
      for (const { step } of hand) addRow(step, slopes, own);
      addRow(network.start, slopes, PACE.start * own);
      addRow(weights, hidden, PACE.outputs * own);
      network.perCard += PACE.perCard * own * hand.length;
    }
  }

  finish(rate: number): void {
    const { network } = this.fit;
    for (const [pile, { step }] of this.rows) {
      const own = network.cards[pile.name] as number[];
      addRow(own, own, -rate * SHRINK);
      for (const [row, amount] of inputsOf(pile, network))
        addRow(row, step, amount * (row === own ? PACE.cards : PACE.features));
    }
  }
}

/** Moves what a usual card adds out of the features, and into the start of a whole hand. */
function centre(network: Network, singles: readonly Pile[]): void {
  const usual = repeated(0, WIDTH);
  for (const pile of singles) addRow(usual, rowOf(pile, network), 1 / singles.length);
  addRow(at(network.features, 0), usual, -1);
  addRow(network.start, usual, WHOLE_HAND);
}

export function fitNetwork(matches: readonly Match[]): NetworkFit {
  const piles = [...new Set(matches.flatMap(({ hands }) => hands.flat()))];
  const singles = piles.filter((pile) => !isShared(pile));
  const fit: NetworkFit = { network: blank(piles), first: 0 };
  for (const rate of RATES) {
    for (let from = 0; from < matches.length; from += BATCH) {
      const batch = new Batch(fit, piles);
      for (const match of matches.slice(from, from + BATCH)) batch.learn(match, rate);
      batch.finish(rate);
      centre(fit.network, singles);
    }
  }
  return fit;
}
