import type { Board } from "../../protocol/lists.ts";
import type { Card } from "../cards/card.ts";

export const MOST_CARDS = 20_000;
export const MOST_BYTES = 10 * 1024 * 1024;
/** A blank line starts a sideboard only under this many cards or fewer: more make a cube. */
export const LARGEST_DECK = 250;

export interface Entry {
  readonly card: Card;
  readonly count: number;
}

export interface Row extends Entry {
  readonly board: Board;
}

/** What a reader has found so far. Each line of a list ends up in one of the three. */
export interface Findings {
  readonly rows: Row[];
  /** Lines that were skipped or guessed at, and why. */
  readonly warnings: string[];
  /** Lines that are plainly not cards: titles, headings and comments. */
  readonly headings: string[];
}

/** One entry for each printing of a name on a board. */
export interface CardList extends Readonly<Record<Board, readonly Entry[]>> {
  readonly warnings: readonly string[];
  readonly headings: readonly string[];
}

export function noFindings(): Findings {
  return { rows: [], warnings: [], headings: [] };
}

const BOARD_NAMES: readonly (readonly [RegExp, Board])[] = [
  [/^(main[ -]?(board|deck)?|deck ?(list)?|cube|commanders?|md)$/i, "main"],
  [/^(side[ -]?(board|deck)?|sb)$/i, "side"],
  [/^(maybe[ -]?(board)?|maybes|considering|wish ?list)$/i, "maybe"],
];

export function boardNamed(name: string): Board | undefined {
  return BOARD_NAMES.find(([pattern]) => pattern.test(name))?.[1];
}

/** A board of the owner's own, such as CubeCobra's "basics", joins the sideboard and is not drafted. */
export function anyBoardNamed(name: string, { warnings }: Findings): Board {
  const board = boardNamed(name);
  if (board) return board;
  warnings.push(`The board “${excerpt(name)}” was read as part of the sideboard.`);
  return "side";
}

export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
