import type { Card } from "../card.ts";
import * as base from "./base.ts";
import * as baseAttacks from "./base-attacks.ts";
import * as baseFirstEdition from "./base-first-edition.ts";
import * as basic from "./basic.ts";

/** Each of these files exports cards and nothing else. */
const FILES: readonly Readonly<Record<string, Card>>[] = [basic, base, baseAttacks, baseFirstEdition];

/** Every card that can be played, by id. */
export const CARDS: readonly Card[] = FILES.flatMap((file) => Object.values(file)).sort(
  (a, b) => a.id - b.id,
);

const BY_NAME = new Map(CARDS.map((card) => [card.name, card]));

export function findCard(name: string): Card | undefined {
  return BY_NAME.get(name);
}

export function cardNamed(name: string): Card {
  const card = findCard(name);
  if (!card) throw new RangeError(`${name} cannot be played here.`);
  return card;
}
