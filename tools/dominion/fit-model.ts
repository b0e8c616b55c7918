/** Fits the model of drafted piles to matches: logistic regression, by stochastic gradient descent. */

import {
  FEATURES,
  PARTNERS,
  partnersOf,
  STRENGTHS,
  SUM_SCALE,
  traitsOf,
  type Weights,
  worthOf,
} from "../../src/dominion/bots/model.ts";
import { isFiveTwo, type Pile } from "../../src/dominion/cards/pile.ts";
import type { Style } from "../../src/dominion/play/bots/styles.ts";
import { at, range, repeated, sumOf } from "../../src/engine/arrays.ts";
import type { Forecast, Match } from "./matches.ts";

export interface Fit extends Record<Style, Weights> {
  /** The log-odds that starting is worth. */
  start: number;
}

/** What a fit may use: a card's tier alone, all of its features, or those and its name. */
export type Inputs = "tiers" | "features" | "names";

const RATES = [1, 1, 0.7, 0.5, 0.3, 0.2, 0.1, 0.05];
const PACE = { features: 0.004, cards: 0.25, alone: 0.01, together: 0.004, start: 0.003 };
const SHRINK = { cards: 0.002, together: 0.004 };

function blank(): Weights {
  const together = range(STRENGTHS).map(() => repeated(0, PARTNERS));
  // Better cards start out as better, or a quality would be free to mean the opposite.
  at(together, STRENGTHS - 2)[PARTNERS - 1] = 1;
  return { features: [-1, 0.3, ...repeated(0, FEATURES - 2)], cards: {}, together };
}

function sidesOf(
  fit: Fit,
  { hands, styles }: Match,
): { hand: readonly Pile[]; partners: number[]; weights: Weights; worth: ReturnType<typeof worthOf> }[] {
  return hands.map((hand, seat) => {
    const [partners, weights] = [partnersOf(hand, at(hands, 1 - seat)), fit[at(styles, seat)]];
    return { hand, partners, weights, worth: worthOf(hand, partners, weights) };
  });
}

type Side = ReturnType<typeof sidesOf>[number];

function chanceOf(fit: Fit, sides: readonly Side[]): number {
  return 1 / (1 + Math.exp(at(sides, 1).worth.total - at(sides, 0).worth.total - fit.start));
}

function learn({ hand, partners, weights, worth }: Side, error: number, rate: number, inputs: Inputs): void {
  const { strengths, slopes, qualities } = worth;
  for (const [place, pile] of hand.entries()) {
    if (isFiveTwo(pile)) continue;
    const [{ features, kinds }, quality] = [traitsOf(pile), at(qualities, place)];
    const slope =
      at(slopes, STRENGTHS - 1) / SUM_SCALE +
      sumOf(kinds, (kind) => (at(slopes, kind) * quality) / at(strengths, kind));
    const step = rate * error * slope * quality;
    for (const feature of range(inputs === "tiers" ? 2 : FEATURES))
      (weights.features[feature] as number) += PACE.features * step * at(features, feature);
    const own = weights.cards[pile.name] ?? 0;
    if (inputs === "names") weights.cards[pile.name] = own + PACE.cards * (step - rate * SHRINK.cards * own);
  }
  for (const [kind, row] of weights.together.entries()) {
    if (inputs === "tiers" && kind < STRENGTHS - 2) continue;
    const step = rate * error * at(strengths, kind);
    (row[PARTNERS - 1] as number) += PACE.alone * step;
    for (let partner = 0; inputs !== "tiers" && partner < PARTNERS - 1; partner++)
      (row[partner] as number) +=
        PACE.together *
        (step * (partners[partner] as number) - rate * SHRINK.together * (row[partner] as number));
  }
}

export function fitTo(matches: readonly Match[], inputs: Inputs): Fit {
  const fit: Fit = { money: blank(), engine: blank(), rush: blank(), start: 0 };
  for (const rate of RATES) {
    for (const match of matches) {
      const sides = sidesOf(fit, match);
      const error = match.result - chanceOf(fit, sides);
      for (const [seat, side] of sides.entries()) learn(side, seat === 0 ? error : -error, rate, inputs);
      fit.start += rate * PACE.start * error;
    }
  }
  return fit;
}

export function forecastOf(fit: Fit): Forecast {
  return (match) => chanceOf(fit, sidesOf(fit, match));
}
