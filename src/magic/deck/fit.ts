/** Lets a draft's hints speak of the deck that the builder would suggest, so that the two agree. */
import { at } from "../../engine/arrays.ts";
import { listed } from "../../engine/words.ts";
import { type Card, COLOUR_NAMES, COLOURS, type Colour } from "../cards/card.ts";
import { suggestDecks } from "./suggest.ts";

/** A smaller pool's deck takes whatever it can cast, and says little of the deck to come. */
const TELLING_POOL = 20;

export interface Fit<C> {
  /** The cards on offer that make the deck. */
  readonly played: readonly C[];
  readonly colours: readonly Colour[];
}

/** How these cards would fare in the first suggestion, if they joined the pool now. Null while it is too soon to say. */
export function fitOf<C extends Card>(pool: readonly C[], offered: readonly C[]): Fit<C> | null {
  if (pool.length < TELLING_POOL) return null;
  const { deck, main, splash } = at(suggestDecks([...pool, ...offered], false), 0);
  if (deck.cards.length === 0) return null;
  return { played: offered.filter((card) => deck.cards.includes(card)), colours: [...main, ...splash] };
}

/** "white and blue". */
export function coloursInWords(colours: readonly Colour[]): string {
  return listed(
    COLOURS.filter((colour) => colours.includes(colour)).map((colour) => COLOUR_NAMES[colour].toLowerCase()),
  );
}
