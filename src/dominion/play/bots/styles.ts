/** The kinds of plan. */
import { at } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Card } from "../core/card.ts";
import type { Setting } from "../core/state.ts";
import type { Taste } from "./appraisal.ts";
import { isTerminal, isVillage, yieldOf } from "./outlook.ts";
import type { Fact } from "./situation.ts";

/** Treasure with a few Actions; a thin deck that draws itself; and Victory cards that grow, from the start. */
export const STYLES = ["money", "engine", "rush"] as const;
export type Style = (typeof STYLES)[number];

export const TRASHING: Readonly<Record<Style, Pick<Taste, "money" | "thinning">>> = {
  money: { money: 7, thinning: 1 },
  engine: { money: 6, thinning: 1.5 },
  rush: { money: 99, thinning: 0.6 },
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

/** Facts with their weights, for each of some traits or basic cards. */
export type Hunches = Readonly<Record<string, Partial<Record<Fact, number>>>>;

/** Late in a game a useless card does too little harm for results to show it. */
const RESTRAINT: Hunches = { useful: { secondHalf: -0.1 } };

/**
 * What a style adds to the book's weights, in coins. No one purchase turns money into an engine or a rush, so
 * without it every style would learn its way back to money.
 */
export const LEANS: Readonly<Record<Style, Hunches>> = {
  money: RESTRAINT,
  engine: {
    ...RESTRAINT,
    trasher: { early: 0.5, trashers: -0.3 },
    village: { load: 0.2 },
    cards: { always: 0.15, late: -0.15, overdraw: -0.15 },
    Silver: { copies: -0.25 },
  },
  rush: { ...RESTRAINT, grows: { always: 0.7, late: -0.7 }, feeds: { always: 0.7, late: -0.7 } },
};
