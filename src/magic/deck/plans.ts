import { range } from "../../engine/arrays.ts";
import { COLOURS } from "../cards/card.ts";
import { type ColourSet, coloursOf } from "../cards/mana.ts";

/** A deck of one colour counts as `two`. */
export const SHAPES = ["two", "splash", "three"] as const;
export type Shape = (typeof SHAPES)[number];

/** The colours that a deck might be built in. */
export interface Plan {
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
export const PLANS: readonly Plan[] = [
  ...PAIRS.map((main): Plan => ({ shape: "two", main, splash: 0 })),
  ...PAIRS.flatMap((main) =>
    SINGLES.filter((splash) => !(splash & main)).map((splash): Plan => ({ shape: "splash", main, splash })),
  ),
  ...setsOf(3).map((main): Plan => ({ shape: "three", main, splash: 0 })),
];

const PLACES = new Int8Array(1 << (2 * COLOURS.length));
for (const [place, { main, splash }] of PLANS.entries()) PLACES[(splash << COLOURS.length) | main] = place;

/** A plan's place in `PLANS`. */
export function planOf(main: ColourSet, splash: ColourSet): number {
  return PLACES[(splash << COLOURS.length) | main] ?? 0;
}
