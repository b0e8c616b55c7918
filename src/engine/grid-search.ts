import { at, bestOf, sumOf } from "./arrays.ts";
import type { Seat } from "./game.ts";
import { cardsOnLine, openLines, withoutLine } from "./grid.ts";

/** What these cards would add to a seat's pool. */
export type Gain<Card> = (seat: Seat, cards: readonly Card[]) => number;

export interface Outlook {
  readonly line: number;
  /** What the seat gains, less what the rest of the pack then gives the average rival. */
  readonly lead: number;
  /** What each waiting seat is expected to gain, in order. */
  readonly gains: readonly number[];
}

/** Plays the rest of a pack out for each line. `spite` is how much a rival's gain counts against one's own. */
export function lineOutlooks<Card>(
  cells: readonly (Card | null)[],
  waiting: readonly Seat[],
  rivals: number,
  gain: Gain<Card>,
  spite = 1,
): Outlook[] {
  const [seat, ...later] = waiting;
  if (seat === undefined) return [];
  return openLines(cells).map((line) => {
    const replies = spite === 0 ? [] : lineOutlooks(withoutLine(cells, line), later, rivals, gain, spite);
    const rest = replies.length > 0 ? bestOf(replies, ({ lead }) => lead).gains : [];
    const gains = [gain(seat, cardsOnLine(cells, line)), ...rest];
    return { line, gains, lead: at(gains, 0) - (spite * sumOf(rest, (value) => value)) / rivals };
  });
}
