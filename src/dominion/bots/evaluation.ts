/** Judges the hands of a draft by the fitted models. */
import { at, bestOf, sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import type { Pile } from "../cards/pile.ts";
import { STYLES, type Style } from "../play/bots/styles.ts";
import { findCard } from "../play/cards/catalogue.ts";
import { partnersOf, type Weights, worthOf } from "./model.ts";
import network from "./network.json" with { type: "json" };
import { forward, rowOf } from "./network.ts";
import values from "./values.json" with { type: "json" };

/** Whether a drafted card is a whole pile, or one copy as in the grid draft. */
export type Unit = "piles" | "copies";

/** In a grid draft, each hand holds the shared piles too. */
export type Hands = readonly (readonly Pile[])[];

/** The evaluation is in units of which this many make one unit of log-odds. */
export const LOG_ODDS = 5;
/** How nearly a hand is worth only its best style. Early in a draft, another may yet come out on top. */
const COMMITMENT = 3;

/** Fitted to simulated games by `tools/fit-draft-values.ts`. */
export const WEIGHTS: Readonly<Record<Style, Weights>> = values;

/** A rush needs a Victory card that grows. */
export function stylesOf(hand: readonly Pile[]): readonly Style[] {
  const mayRush = hand.some(({ name, types }) => types.includes("Victory") && findCard(name)?.advice.grows);
  return mayRush ? STYLES : STYLES.filter((style) => style !== "rush");
}

/** A hand's worth in a style, in log-odds. */
function judgeOf(hand: readonly Pile[], opponent: readonly Pile[], unit: Unit): (style: Style) => number {
  if (unit === "copies") {
    const { worths } = forward(
      hand.map((pile) => rowOf(pile, network)),
      network,
    );
    return (style) => at(worths, STYLES.indexOf(style));
  }
  const partners = partnersOf(hand, opponent);
  return (style) => worthOf(hand, partners, WEIGHTS[style]).total;
}

export function styleOf(hand: readonly Pile[], opponent: readonly Pile[], unit: Unit): Style {
  return bestOf(stylesOf(hand), judgeOf(hand, opponent, unit));
}

function handValue(hand: readonly Pile[], opponent: readonly Pile[], unit: Unit): number {
  const worthIn = judgeOf(hand, opponent, unit);
  const odds = sumOf(stylesOf(hand), (style) => Math.exp(COMMITMENT * worthIn(style)));
  return (LOG_ODDS * Math.log(odds)) / COMMITMENT;
}

function meanOfOpponents(seat: Seat, hands: Hands, value: (opponent: Seat) => number): number {
  return (
    sumOf(hands, (_, opponent) => (opponent === seat ? 0 : value(opponent))) / Math.max(1, hands.length - 1)
  );
}

export function leadOf(seat: Seat, hands: Hands, unit: Unit = "piles"): number {
  const hand = at(hands, seat);
  return meanOfOpponents(seat, hands, (opponent) => {
    const theirs = at(hands, opponent);
    return handValue(hand, theirs, unit) - handValue(theirs, hand, unit);
  });
}

/** The seats' leads in the hands last asked about, since a search weighs many cards against the same hands. */
const leads = new WeakMap<Hands, number[]>();

export function gainOf(cards: readonly Pile[], seat: Seat, hands: Hands, unit: Unit = "piles"): number {
  const before = leads.get(hands) ?? hands.map((_, other) => leadOf(other, hands, unit));
  leads.set(hands, before);
  return leadOf(seat, hands.with(seat, [...at(hands, seat), ...cards]), unit) - at(before, seat);
}

export function opponentsGain(
  cards: readonly Pile[],
  seat: Seat,
  hands: Hands,
  unit: Unit = "piles",
): number {
  return meanOfOpponents(seat, hands, (opponent) => gainOf(cards, opponent, hands, unit));
}
