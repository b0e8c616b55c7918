/** The kinds of plan, the values that a plan's numbers may have, and first guesses from what the cards do. */
import { at } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { isKingdom } from "../cards/catalogue.ts";
import { copper, duchy, gold } from "../core/basic.ts";
import type { Card } from "../core/card.ts";
import { owns, type Player, type Setting } from "../core/state.ts";
import { isTerminal, isVillage, onlyTrashes, strengthOf, yieldOf } from "./outlook.ts";
import { ANY, bestVictoryCard, type Plan, type Terms, type Want } from "./plan.ts";

/** Treasure with a few Actions; a thin deck that draws itself; and Victory cards that grow, from the start. */
export const STYLES = ["money", "engine", "rush"] as const;
export type Style = (typeof STYLES)[number];

export const TERMS: Readonly<Record<Style, Terms>> = {
  money: { terminals: 2, money: ANY, thinning: 1, greening: 0 },
  engine: { terminals: 2, money: 6, thinning: 1.6, greening: 9 },
  rush: { terminals: ANY, money: ANY, thinning: 0.6, greening: 0 },
};

export const TERM_VALUES: Readonly<Record<keyof Terms, readonly number[]>> = {
  terminals: [1, 2, 3, ANY],
  money: [4, 6, 9, ANY],
  thinning: [0.6, 1, 1.6, 2.4],
  greening: [0, 7, 9, 11, 13, 15],
};

export type WantNumber = Exclude<keyof Want, "card">;

function copiesOf(card: Card): readonly number[] {
  if (!card.isAction && !card.isTreasure) return [0];
  if (isKingdom(card)) return [0, 1, 2, 3, 5, 8];
  return card === copper ? [0, ANY] : card.cost > 6 ? [ANY] : [1, 2, 4, ANY];
}

/** The second is the usual one for the card's cost. */
function ranksOf(card: Card): readonly number[] {
  if (card === gold) return [4.6, 6];
  if (!isKingdom(card) || (!card.isAction && !card.isTreasure)) return [Math.max(0.9, card.cost)];
  if (card.cost <= 3) return [2.8, 3.9, 5.2, 7];
  if (card.cost === 4 || card.discount) return [3.9, 4.9, 5.9, 7];
  return card.cost === 5 ? [5.1, 5.8, 6.4, 7.2] : [5.8, 6.9, 7.6, 9.4];
}

function timesOf({ isVictory, cost }: Card): readonly number[] {
  return isVictory ? (cost >= 8 ? [3, 4, 5, 6, ANY] : [1, 2, 3, 4, 5, 6, ANY]) : [0];
}

export const WANT_VALUES: Readonly<Record<WantNumber, (card: Card) => readonly number[]>> = {
  copies: copiesOf,
  rank: ranksOf,
  from: timesOf,
};

export function cardsFor(setting: Setting, seat: Seat): Card[] {
  return at(setting.markets, seat).filter(({ isCurse }) => !isCurse);
}

const draws = ({ advice }: Card): boolean => advice.typical.cards > 1.4;

/** The styles that a seat's cards allow. */
export function stylesFor(cards: readonly Card[]): Style[] {
  const hasVillage = cards.some(isVillage);
  const isCantrip = (card: Card): boolean => card.isAction && !isTerminal(card) && yieldOf(card) > 2;
  const allows: Record<Style, boolean> = {
    money: true,
    engine:
      cards.some((card) => draws(card) && (hasVillage || !isTerminal(card))) ||
      (cards.some(({ advice }) => advice.trashes) && cards.some(isCantrip)),
    rush: cards.some(({ advice }) => advice.grows),
  };
  return STYLES.filter((style) => allows[style]);
}

function guessCopies(card: Card, style: Style): number {
  if (card === copper) return style === "rush" ? ANY : 0;
  if (!isKingdom(card)) return card.isTreasure ? (style === "engine" && card.cost < 6 ? 2 : ANY) : 0;
  const isWorthItsCost = strengthOf(card) > 1.2 + 0.25 * card.cost;
  if (style !== "engine")
    return isTerminal(card)
      ? 2 * Number(isWorthItsCost)
      : strengthOf(card) > 5
        ? 8
        : 3 * Number(isWorthItsCost);
  if (isVillage(card) || draws(card)) return 8;
  if (card.advice.trashes) return 1;
  if (card.advice.repeats > 0) return 3;
  return isTerminal(card)
    ? Number(card.isAttack || card.advice.typical.buys > 0)
    : 3 * Number(yieldOf(card) > 2);
}

function guessFrom(card: Card, style: Style, setting: Setting): number {
  if (!card.isVictory) return 0;
  if (style === "rush" && card.advice.grows) return ANY;
  const sooner = style === "rush" ? 2 : style === "engine" || setting.options.colonies ? -1 : 0;
  if (card.cost >= 8) return card === bestVictoryCard(setting) && style !== "engine" ? ANY : 6;
  return (card === duchy ? 4 : 2) + sooner;
}

export function guessWant(card: Card, style: Style, setting: Setting): Want {
  const ranks = ranksOf(card);
  const isUrgent = (style === "engine" && card.advice.trashes) || strengthOf(card) > 0.7 * card.cost + 0.5;
  const place = !isKingdom(card) ? 1 : strengthOf(card) > 5 ? 3 : isUrgent ? 2 : 1;
  return {
    card,
    copies: guessCopies(card, style),
    rank: ranks[place] ?? at(ranks, 0),
    from: guessFrom(card, style, setting),
  };
}

/** A plan that needs no simulation. */
export function guessPlan(setting: Setting, seat: Seat): Plan {
  return { ...TERMS.money, wants: cardsFor(setting, seat).map((card) => guessWant(card, "money", setting)) };
}

/** What a player seems to be doing, going by the cards that they own. */
export function planSeenIn(setting: Setting, player: Player): Plan {
  const wants = guessPlan(setting, player.seat).wants.map((want) => {
    const { card } = want;
    const owned = owns(player, card);
    if (!isKingdom(card) || (owned === 0 && player.turns < 4)) return want;
    if (owned > 0 && card.advice.grows) return { ...want, from: ANY };
    const isMore = owned > 2 || (owned > 0 && !isTerminal(card));
    return { ...want, copies: isMore ? owned + 2 : owned === 0 || onlyTrashes(card) ? owned : 2 };
  });
  return { ...TERMS.money, terminals: 3, money: 7, wants };
}
