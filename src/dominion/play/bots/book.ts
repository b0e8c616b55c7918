import { at } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Card } from "../card.ts";
import { workshop } from "../cards/base.ts";
import { witch } from "../cards/base-attacks.ts";
import { copper } from "../cards/basic.ts";
import type { Setting } from "../state.ts";
import stored from "./book.json" with { type: "json" };
import { readBuyList } from "./buy-list.ts";
import type { Plan } from "./plan.ts";
import { isKingdom, kingdomOf } from "./sketches.ts";

/** Whether a rival can deal Curses, which changes what is worth building more than anything else does. */
export type Climate = "calm" | "cursed";

export interface Page {
  readonly plan: Plan;
  readonly cards: readonly Card[];
  /** Its mean result against the climate's standard rivals, in percent. */
  readonly rating: number;
}

export type StoredPage = [rating: number, terminals: number, money: number, wealth: number, list: string];

export function pageOf(plan: Plan, rating: number): Page {
  return { plan, cards: kingdomOf(plan), rating };
}

const read = (pages: unknown): Page[] =>
  (pages as StoredPage[]).map(([rating, terminals, money, wealth, list]) =>
    pageOf({ list: readBuyList(list), terminals, money, wealth }, rating),
  );

/** Plans bred by `tools/breed-plans.ts`, one for each set of cards that earns its place, best first. */
export const BOOK: Readonly<Record<Climate, readonly Page[]>> = {
  calm: read(stored.calm),
  cursed: read(stored.cursed),
};

export function poolOf(setting: Setting, seat: Seat): Card[] {
  return at(setting.markets, seat).filter(isKingdom);
}

/** What a plan's rating loses for each copy that it wants and the Supply lacks. */
const MISSING_COPY = 1.2;

/** The plans that a seat has the cards for, best first. */
export function pagesFor(setting: Setting, seat: Seat): Page[] {
  const isCursed = setting.markets.some((market, rival) => rival !== seat && market.includes(witch));
  const supply = ({ id }: Card): number => setting.piles[at(at(setting.places, seat), id)]?.size ?? 0;
  const missing = ({ list }: Plan, card: Card): number => {
    const wanted = Math.max(...list.map((entry) => (entry.card === card ? entry.copies : 0)));
    return Math.max(0, Math.min(wanted, 5) - supply(card));
  };
  return (
    BOOK[isCursed ? "cursed" : "calm"]
      .filter(({ cards }) => cards.every((card) => supply(card) > 0))
      // A rush ends the game on piles that the grid's ending does not count.
      .filter(
        ({ plan }) =>
          setting.options.ending === "usual" ||
          !plan.list.some(({ card }) => card === copper || card === workshop),
      )
      .map((page) => ({
        ...page,
        rating: page.cards.reduce(
          (rating, card) => rating - MISSING_COPY * missing(page.plan, card),
          page.rating,
        ),
      }))
      .sort((a, b) => b.rating - a.rating)
  );
}
