import { range } from "../../engine/arrays.ts";
import { COLOURS } from "../cards/card.ts";
import { type ColourSet, coloursOf } from "../cards/mana.ts";

/** A deck of one colour counts as `two`. */
export const SHAPES = ["two", "splash", "three"] as const;
export type Shape = (typeof SHAPES)[number];

/**
 * The rating, over the whole deck, by which each shape must beat two colours to be preferred. It is chosen, not
 * fitted: a small forecast gain is within the judge's error, and people dislike losing to their lands.
 */
export const MARGINS: Readonly<Record<Shape, number>> = { two: 0, splash: 1.5, three: 3 };

/** The colours that a deck might be built in. */
export interface DeckColours {
  readonly shape: Shape;
  readonly main: ColourSet;
  readonly splash: ColourSet;
}

function setsOf(size: number): ColourSet[] {
  return range(1 << COLOURS.length).filter((set) => coloursOf(set).length === size);
}

export const SINGLES = setsOf(1);
export const PAIRS = setsOf(2);

/** The pairs come first, in the order of `PAIRS`. */
export const DECK_COLOURS: readonly DeckColours[] = [
  ...PAIRS.map((main): DeckColours => ({ shape: "two", main, splash: 0 })),
  ...PAIRS.flatMap((main) =>
    SINGLES.filter((splash) => !(splash & main)).map(
      (splash): DeckColours => ({ shape: "splash", main, splash }),
    ),
  ),
  ...setsOf(3).map((main): DeckColours => ({ shape: "three", main, splash: 0 })),
];

const PLACES = new Int8Array(1 << (2 * COLOURS.length));
for (const [place, { main, splash }] of DECK_COLOURS.entries())
  PLACES[(splash << COLOURS.length) | main] = place;

/** The place of these colours in `DECK_COLOURS`. */
export function indexOfColours(main: ColourSet, splash: ColourSet): number {
  return PLACES[(splash << COLOURS.length) | main] ?? 0;
}
