/** The facts that a plan weighs when it picks a card. Most lie between -1 and 1, and are near 0 in a usual game. */
import { copper, curse, estate } from "../core/basic.ts";
import type { Card } from "../core/card.ts";
import { leadOf } from "../core/ending.ts";
import { HAND_SIZE } from "../core/options.ts";
import { owns, playerAt } from "../core/state.ts";
import { stock } from "../core/supply.ts";
import type { Appraisal } from "./appraisal.ts";
import { DeckTotals } from "./deck.ts";

/** Their places in a list of facts, and in each row of the book. Those from `firstCopy` on are about one card. */
export const FACT = {
  always: 0,
  late: 1,
  secondHalf: 2,
  ending: 3,
  opening: 4,
  early: 5,
  turns: 6,
  load: 7,
  collisions: 8,
  spareActions: 9,
  deadDraw: 10,
  reach: 11,
  overdraw: 12,
  income: 13,
  buys: 14,
  shortOfBuys: 15,
  junk: 16,
  trashers: 17,
  actionCards: 18,
  growers: 19,
  cursesGone: 20,
  lead: 21,
  lateLead: 22,
  rivalAttacks: 23,
  rivalIncome: 24,
  manyPlayers: 25,
  colonies: 26,
  engine: 27,
  firstCopy: 28,
  copies: 29,
  copiesInTurn: 30,
  grownPoints: 31,
  leadAtLowPile: 32,
  moreIncome: 33,
  moreNeededIncome: 34,
} as const;

export type Fact = keyof typeof FACT;

export const FACTS: number = Object.keys(FACT).length;

/** A number for each fact. */
export type Row = Float64Array;

export const newRow = (): Row => new Float64Array(FACTS);

export function rowOf(given: Partial<Record<Fact, number>>, otherwise = 0): Row {
  return Float64Array.from(Object.keys(FACT) as Fact[], (fact) => given[fact] ?? otherwise);
}

export function addTo(sums: Row, row: Row, times: number, facts = FACTS): void {
  for (let fact = 0; fact < facts; fact++) (sums[fact] as number) += times * (row[fact] as number);
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));
const ofRival = new DeckTotals();

/** Writes the facts that are the same for every card. */
export function describeGame(facts: Row, value: Appraisal, isEngine: boolean): void {
  const { state, player, deck, time } = value;
  const { turns, size } = player;
  const { reach, income } = deck;
  const rival = ofRival.of(state.setting, playerAt(state, player.seat, 1));
  const lead = leadOf(state, player);
  const load = clamp(deck.load * reach, -1.5, 2.5);
  facts[FACT.always] = 1;
  facts[FACT.late] = 1 - value.life;
  facts[FACT.secondHalf] = Math.max(0, 1.25 - time / 4);
  facts[FACT.ending] = Math.max(0, 1.5 - time / 2);
  facts[FACT.opening] = Number(turns <= 2);
  facts[FACT.early] = Math.max(0, 1 - turns / 9);
  facts[FACT.turns] = Math.min(turns, 26) / 10 - 1;
  facts[FACT.load] = load;
  facts[FACT.collisions] = Math.max(0, load - 0.7);
  facts[FACT.spareActions] = Math.max(0, -load);
  facts[FACT.deadDraw] = clamp(deck.drawLoad * reach, 0, 1.5);
  facts[FACT.reach] = 2.5 * reach - 1;
  facts[FACT.overdraw] = clamp((HAND_SIZE + 1 + deck.cards - size) / 4, 0, 1.5);
  facts[FACT.income] = Math.min(income, 18) / 4 - 1.4;
  facts[FACT.buys] = Math.min(1.5, deck.buys * reach);
  facts[FACT.shortOfBuys] = clamp((income - 6 - 7 * deck.buys) / 3, 0, 1.5);
  facts[FACT.junk] =
    (2 * (owns(player, copper) + owns(player, estate) + owns(player, curse))) / Math.max(1, size) - 1;
  facts[FACT.trashers] = Math.min(3, deck.trashers) / 2;
  facts[FACT.actionCards] = (3 * deck.actionCards) / Math.max(1, size) - 0.5;
  facts[FACT.growers] = deck.growers / 4;
  facts[FACT.cursesGone] = Math.max(0, 1 - stock(state, player, curse) / 10);
  const standing = lead / (Math.abs(lead) + 6);
  facts[FACT.lead] = standing;
  facts[FACT.lateLead] = standing * Math.max(0, 1.5 - time / 4);
  facts[FACT.rivalAttacks] = Math.min(2, rival.attacks) / 2;
  facts[FACT.rivalIncome] = Math.min(rival.income, 18) / 4 - 1.4;
  facts[FACT.manyPlayers] = Number(state.players.length > 2);
  facts[FACT.colonies] = Number(state.setting.options.colonies);
  facts[FACT.engine] = Number(isEngine);
}

/** Writes the rest, for a card of which the player has `owned`. */
export function describeCard(facts: Row, value: Appraisal, card: Card, owned: number): void {
  const { state, player } = value;
  const mayEnd = (state.emptied > 0 || card.cost >= 8) && stock(state, player, card) <= 3;
  facts[FACT.firstCopy] = Number(owned === 0);
  facts[FACT.copies] = Math.min(owned, 8) / 4;
  facts[FACT.copiesInTurn] = Math.min(3, owned * value.deck.reach) / 1.5;
  facts[FACT.grownPoints] = card.advice.grows ? card.points(player) / 3 : 0;
  const more = clamp(value.deck.incomeWith(card) - value.deck.income, -1, 2) * 2 * value.life;
  facts[FACT.moreIncome] = more;
  facts[FACT.moreNeededIncome] = more * clamp(0.5 - (facts[FACT.income] as number), -0.5, 1);
  facts[FACT.leadAtLowPile] = mayEnd ? (facts[FACT.lead] as number) : 0;
}

export function weigh(weights: Row, facts: Row, from = 0, to = FACTS): number {
  let sum = 0;
  for (let fact = from; fact < to; fact++) sum += (weights[fact] as number) * (facts[fact] as number);
  return sum;
}
