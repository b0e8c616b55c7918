/**
 * Where a search for a plan starts. For each style, the book holds how each value of each of a plan's numbers did
 * over many kingdoms, in thousandths of a game. A card that it lacks starts from a guess.
 */

import { bestOf } from "../../../engine/arrays.ts";
import { isKingdom } from "../cards/catalogue.ts";
import type { Card } from "../core/card.ts";
import type { Setting } from "../core/state.ts";
import data from "./book.json" with { type: "json" };
import { Gene } from "./gene.ts";
import { isTerminal, isVillage } from "./outlook.ts";
import type { Style, WantNumber } from "./styles.ts";

export type Book = Readonly<Record<Style, Readonly<Record<string, readonly number[] | undefined>>>>;

export const BOOK: Book = data;

/** How much worse than a guess each step away from it is taken to be. */
const STEP = 0.015;

/** The basic cards have other uses beside Colonies. */
export function keyOf(card: Card, number: WantNumber, { options }: Setting): string {
  return `${card.name} ${number}${options.colonies && !isKingdom(card) ? " with Colonies" : ""}`;
}

export function geneFor(values: readonly number[], guess: number, page: readonly number[] | undefined): Gene {
  const nearest = Math.max(
    0,
    values.findLastIndex((value) => value <= guess),
  );
  return new Gene(
    values,
    page?.map((belief) => belief / 1000) ?? values.map((_, place) => -STEP * Math.abs(place - nearest)),
  );
}

/** How much better money does with a card than without it, as a share of a game. */
export function edgeOf({ name }: Card): number {
  const [none = 0, ...some] = BOOK.money[`${name} copies`] ?? [0, 0];
  return (Math.max(...some) - none) / 1000;
}

/** The best village and the best draw, which an engine wants many of whatever they are worth on average. */
export function enginePartsIn(cards: readonly Card[]): Card[] {
  const villages = cards.filter(isVillage);
  const draws = cards.filter(
    (card) =>
      card.advice.typical.cards > 1.4 && !isVillage(card) && (villages.length > 0 || !isTerminal(card)),
  );
  const score = (card: Card): number => {
    const { cards: drawn, actions, coins } = card.advice.typical;
    return drawn + actions + coins / 2 - 0.3 * card.cost + 8 * edgeOf(card);
  };
  return [villages, draws].flatMap((parts) => (parts.length > 0 ? [bestOf(parts, score)] : []));
}
