import { at, sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import { isFiveTwo, type Pile } from "../cards/pile.ts";
import { canBePlayed } from "../play/public.ts";
import { type Unit, valueByTiers } from "./tiers.ts";
import values from "./values.json" with { type: "json" };

/**
 * The log-odds that one hand beats another, as a sum over cards: a weight for each, one for each pair held
 * together, and one for each card against each of the opponent's. Cards are numbered, and `kinds` counts them.
 */
export interface ValueModel {
  readonly kinds: number;
  /** Called for each weight that applies, with its index and its coefficient. */
  readonly visit: (place: number, amount: number) => void;
}

/** Each further copy of a card counts for this much of the one before. */
const DECAY = 0.5;

/** A row for each card: its own weight, then one for each other card. */
export function weightCount(kinds: number): number {
  return kinds * (kinds + 1);
}

function shareOf(card: number, hand: readonly number[], before: number): number {
  let share = 1;
  for (let place = 0; place < before; place++) if (hand[place] === card) share *= DECAY;
  return share;
}

/** What the cards of a hand add, from place `from` on. Pairs lie on and above the diagonal, match-ups below. */
function visitCards(
  { kinds, visit }: ValueModel,
  hand: readonly number[],
  from: number,
  opponent: readonly number[],
  sign: number,
): void {
  const cell = (row: number, column: number): number => row * (kinds + 1) + 1 + column;
  const shares = hand.map((card, place) => shareOf(card, hand, place));
  const opponentShares = opponent.map((card, place) => shareOf(card, opponent, place));
  for (let place = from; place < hand.length; place++) {
    const card = hand[place] as number;
    const share = sign * (shares[place] as number);
    visit(cell(card, -1), share);
    for (let earlier = 0; earlier < place; earlier++) {
      const other = hand[earlier] as number;
      visit(cell(Math.min(card, other), Math.max(card, other)), share * (shares[earlier] as number));
    }
    opponent.forEach((other, index) => {
      visit(
        cell(Math.max(card, other), Math.min(card, other)),
        Math.sign(card - other) * share * (opponentShares[index] as number),
      );
    });
  }
}

export function visitMatch(model: ValueModel, hand: readonly number[], opponent: readonly number[]): void {
  visitCards(model, hand, 0, opponent, 1);
  visitCards(model, opponent, 0, [], -1);
}

export type Hands = readonly (readonly Pile[])[];

/** The evaluation is in the tiers' units, of which this many make one unit of log-odds. */
export const LOG_ODDS = 5;

const INDICES = new Map<string, number>(values.cards.map((name, number) => [name, number]));
/** Fitted to simulated games by `tools/fit-draft-values.ts`, in hundredths. */
const WEIGHTS: Readonly<Record<Unit, readonly number[]>> = {
  piles: values.piles.flat(),
  copies: values.copies.flat(),
};

export function isModelled(pile: Pile): boolean {
  return INDICES.has(pile.name) && (canBePlayed(pile) || isFiveTwo(pile));
}

function indicesOf(hand: readonly Pile[]): number[] {
  return hand.filter(isModelled).map(({ name }) => INDICES.get(name) ?? 0);
}

function total(unit: Unit, walk: (model: ValueModel) => void): number {
  const weights = WEIGHTS[unit];
  let sum = 0;
  walk({ kinds: INDICES.size, visit: (place, amount) => (sum += (weights[place] ?? 0) * amount) });
  return (sum * LOG_ODDS) / 100;
}

/** What the cards that the model lacks add to a hand, going by tiers and roles. */
function beyondModel(hand: readonly Pile[], unit: Unit): number {
  return hand.every(isModelled) ? 0 : valueByTiers(hand, unit) - valueByTiers(hand.filter(isModelled), unit);
}

function meanOfOpponents(seat: Seat, hands: Hands, value: (opponent: Seat) => number): number {
  return (
    sumOf(hands, (_, opponent) => (opponent === seat ? 0 : value(opponent))) / Math.max(1, hands.length - 1)
  );
}

export function gainOf(cards: readonly Pile[], seat: Seat, hands: Hands, unit: Unit = "piles"): number {
  const [hand, grown] = [at(hands, seat), [...at(hands, seat), ...cards]];
  const [held, all] = [indicesOf(hand).length, indicesOf(grown)];
  const modelled = meanOfOpponents(seat, hands, (opponent) =>
    total(unit, (model) => visitCards(model, all, held, indicesOf(at(hands, opponent)), 1)),
  );
  return modelled + beyondModel(grown, unit) - beyondModel(hand, unit);
}

export function opponentsGain(cards: readonly Pile[], seat: Seat, hands: Hands): number {
  return meanOfOpponents(seat, hands, (opponent) => gainOf(cards, opponent, hands));
}

export function leadOf(seat: Seat, hands: Hands, unit: Unit = "piles"): number {
  const hand = at(hands, seat);
  return meanOfOpponents(seat, hands, (opponent) => {
    const theirs = at(hands, opponent);
    const modelled = total(unit, (model) => visitMatch(model, indicesOf(hand), indicesOf(theirs)));
    return modelled + beyondModel(hand, unit) - beyondModel(theirs, unit);
  });
}
