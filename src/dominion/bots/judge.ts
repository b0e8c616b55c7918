import { at, sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import { isFiveTwo, type Pile } from "../cards/pile.ts";
import { canBePlayed } from "../play/public.ts";
import { judgeByTiers, type Unit } from "./tiers.ts";
import { type ValueModel, visitCards, visitMatch } from "./value-model.ts";
import values from "./values.json" with { type: "json" };

export type Hands = readonly (readonly Pile[])[];

/** The judge counts in the tiers' units, of which this many make one unit of log-odds. */
export const LOG_ODDS = 5;

const NUMBERS = new Map<string, number>(values.cards.map((name, number) => [name, number]));
/** Fitted to simulated games by `tools/fit-draft-values.ts`, in hundredths. */
const WEIGHTS: Readonly<Record<Unit, readonly number[]>> = {
  piles: values.piles.flat(),
  copies: values.copies.flat(),
};

export function isModelled(pile: Pile): boolean {
  return NUMBERS.has(pile.name) && (canBePlayed(pile) || isFiveTwo(pile));
}

function numbered(hand: readonly Pile[]): number[] {
  return hand.filter(isModelled).map(({ name }) => NUMBERS.get(name) ?? 0);
}

function total(unit: Unit, walk: (model: ValueModel) => void): number {
  const weights = WEIGHTS[unit];
  let sum = 0;
  walk({ kinds: NUMBERS.size, visit: (place, amount) => (sum += (weights[place] ?? 0) * amount) });
  return (sum * LOG_ODDS) / 100;
}

/** What the cards that the model lacks add to a hand, going by tiers and roles. */
function beyondModel(hand: readonly Pile[], unit: Unit): number {
  return hand.every(isModelled) ? 0 : judgeByTiers(hand, unit) - judgeByTiers(hand.filter(isModelled), unit);
}

function meanOfRivals(seat: Seat, hands: Hands, value: (rival: Seat) => number): number {
  return sumOf(hands, (_, rival) => (rival === seat ? 0 : value(rival))) / Math.max(1, hands.length - 1);
}

export function gainOf(cards: readonly Pile[], seat: Seat, hands: Hands, unit: Unit = "piles"): number {
  const [hand, grown] = [at(hands, seat), [...at(hands, seat), ...cards]];
  const [held, all] = [numbered(hand).length, numbered(grown)];
  const modelled = meanOfRivals(seat, hands, (rival) =>
    total(unit, (model) => visitCards(model, all, held, numbered(at(hands, rival)), 1)),
  );
  return modelled + beyondModel(grown, unit) - beyondModel(hand, unit);
}

export function rivalsGain(cards: readonly Pile[], seat: Seat, hands: Hands): number {
  return meanOfRivals(seat, hands, (rival) => gainOf(cards, rival, hands));
}

export function leadOf(seat: Seat, hands: Hands, unit: Unit = "piles"): number {
  const hand = at(hands, seat);
  return meanOfRivals(seat, hands, (rival) => {
    const theirs = at(hands, rival);
    const modelled = total(unit, (model) => visitMatch(model, numbered(hand), numbered(theirs)));
    return modelled + beyondModel(hand, unit) - beyondModel(theirs, unit);
  });
}
