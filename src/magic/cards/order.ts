import { groupBy } from "../../engine/arrays.ts";
import { type Card, COLOUR_NAMES, COLOURS, isLand, isNameOnly } from "./card.ts";

/** The dividers of a cube's box, in their usual order. */
export const SECTIONS = [...COLOURS, "multi", "colourless", "land", "unknown"] as const;
export type Section = (typeof SECTIONS)[number];

export const SECTION_NAMES: Readonly<Record<Section, string>> = {
  ...COLOUR_NAMES,
  multi: "Multicolour",
  colourless: "Colourless",
  land: "Lands",
  unknown: "Name only",
};

export function sectionOf(card: Card): Section {
  if (isNameOnly(card)) return "unknown";
  if (isLand(card)) return "land";
  const [first, second] = card.colours ?? [];
  return second ? "multi" : (first ?? "colourless");
}

function byCost(a: Card, b: Card): number {
  return (a.manaValue ?? 0) - (b.manaValue ?? 0) || a.name.localeCompare(b.name, "en");
}

/** Box order: by section, then mana value, then name. */
export function byBoxOrder(a: Card, b: Card): number {
  return SECTIONS.indexOf(sectionOf(a)) - SECTIONS.indexOf(sectionOf(b)) || byCost(a, b);
}

export function inSections<C extends Card>(cards: readonly C[]): [Section, C[]][] {
  return [...groupBy(cards.toSorted(byBoxOrder), sectionOf)];
}
