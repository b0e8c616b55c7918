import type { WinstonKnowledge } from "../public.ts";
import { Pool } from "./pool.ts";
import type { Reading } from "./reading.ts";
import type { Manner } from "./rivals.ts";

/** One guess at all that is hidden. Piles hold their oldest card first; the stack's top card is last. */
export interface Guess {
  readonly manners: Manner[];
  readonly pools: readonly Pool[];
  /** Pile p starts at p times the capacity, and has room to grow. */
  readonly piles: Uint16Array;
  readonly capacity: number;
  readonly sizes: Int32Array;
  /** By seat, then pile: how many of the pile's cards that seat has seen. */
  readonly seen: Int32Array;
  readonly stack: Uint16Array;
  stackSize: number;
  /** A rival's whim at each height of the stack, in cards. Both moves meet the same whims. */
  readonly whims: Float32Array;
}

/** The table as everyone sees it, with room for the cards. */
export function emptyGuess(
  { seat: own, table }: WinstonKnowledge,
  { catalogue, piles, taste }: Reading,
): Guess {
  const seen = table.poolSizes.flatMap((_, seat) =>
    piles.map(({ known, looks }) =>
      seat === own ? known.length : (looks.findLast((look) => look.seat === seat)?.size ?? 0),
    ),
  );
  return {
    manners: table.poolSizes.map(() => ({ taste, pickiness: 0 })),
    pools: table.poolSizes.map(() => new Pool(catalogue)),
    piles: new Uint16Array(table.dealt * piles.length),
    capacity: table.dealt,
    sizes: Int32Array.from(table.pileSizes),
    seen: Int32Array.from(seen),
    stack: new Uint16Array(table.stack),
    stackSize: 0,
    whims: new Float32Array(table.stack + 1),
  };
}
