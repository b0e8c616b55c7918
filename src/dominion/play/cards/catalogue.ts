import { BASIC_CARDS } from "../core/basic.ts";
import type { Card } from "../core/card.ts";
import type { PlayOptions } from "../core/options.ts";
import { makeSetting } from "../core/setup.ts";
import type { Setting } from "../core/state.ts";
import * as base from "./base.ts";
import * as hinterlands from "./hinterlands.ts";
import * as intrigue from "./intrigue.ts";
import * as prosperity from "./prosperity.ts";
import * as seaside from "./seaside.ts";

/** Each of these files exports cards and nothing else. */
const SETS: readonly Readonly<Record<string, Card>>[] = [base, intrigue, seaside, prosperity, hinterlands];

export const KINGDOM_CARDS: readonly Card[] = SETS.flatMap((set) => Object.values(set));

const BY_NAME = new Map([...BASIC_CARDS, ...KINGDOM_CARDS].map((card) => [card.name, card]));

export function isKingdom({ id }: Card): boolean {
  return !BASIC_CARDS.some((basic) => basic.id === id);
}

export function findCard(name: string): Card | undefined {
  return BY_NAME.get(name);
}

/** As it is printed. A game may change it: see `cardIn`. */
export function cardNamed(name: string): Card {
  const card = findCard(name);
  if (!card) throw new RangeError(`${name} cannot be played here.`);
  return card;
}

export function settingOf(options: PlayOptions, others?: readonly Card[]): Setting {
  return makeSetting(options, cardNamed, others);
}

export function cardIn({ cards }: Setting, name: string): Card {
  return cards.find((card) => card.name === name) ?? cardNamed(name);
}
