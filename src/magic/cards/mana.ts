import { groupBy, sumOf } from "../../engine/arrays.ts";
import { type Card, COLOURS, type Colour, coloursIn, isLand } from "./card.ts";

/** One coloured mana of a cost: any of these colours pays it. */
export type Pip = readonly Colour[];

/** "{2}{W/U}" gives "2" and "W/U". A two-part card counts as its first part. */
export function symbolsOf(cost: string): string[] {
  const [front = ""] = cost.split("//");
  return [...front.matchAll(/\{([^{}]+)\}/g)].map(([, symbol = ""]) => symbol);
}

/** The coloured mana that a card cannot do without. With no cost known, one of each colour. */
export function pipsOf(card: Card): Pip[] {
  if (isLand(card)) return [];
  const leans = (card.leans ?? []).map((colour) => [colour]);
  if (card.cost === undefined) {
    const colours = card.colours ?? [];
    return card.hybrid && colours.length > 0 ? [colours] : colours.map((colour) => [colour]);
  }
  // Life pays for {W/P}, and any two mana for {2/W}.
  const strict = symbolsOf(card.cost).filter((symbol) => !/[P\dC]/.test(symbol));
  return [...strict.map(coloursIn).filter((pip) => pip.length > 0), ...leans];
}

export function isCastableWith(card: Card, colours: readonly Colour[]): boolean {
  return pipsOf(card).every((pip) => pip.some((colour) => colours.includes(colour)));
}

/** Colours as bits, in the usual order, for the loops that judge thousands of decks. */
export type ColourSet = number;

export function colourSet(colours: readonly Colour[]): ColourSet {
  return colours.reduce((set, colour) => set | (1 << COLOURS.indexOf(colour)), 0);
}

export function coloursOf(set: ColourSet): Colour[] {
  return COLOURS.filter((_, place) => set & (1 << place));
}

/** The mana value of a cost. */
export function manaIn(cost: string): number {
  return sumOf(symbolsOf(cost), (symbol) => {
    // X, tapping and energy cost no mana.
    if (/^[XYZTQE]$/i.test(symbol)) return 0;
    return /^\d/.test(symbol) ? Number.parseInt(symbol, 10) : 1;
  });
}

/** The colours that these cards need, the commonest first. */
export function coloursNeeded(cards: readonly Card[]): Colour[] {
  const needs = cards.flatMap((card) => [
    ...new Set(
      pipsOf(card)
        .filter(({ length }) => length === 1)
        .flat(),
    ),
  ]);
  return [...groupBy(needs, (colour) => colour)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([colour]) => colour);
}
