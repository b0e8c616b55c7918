import type { Card } from "../cards/card.ts";

export const MOST_CARDS = 20_000;
export const MOST_BYTES = 10 * 1024 * 1024;

export type Board = "main" | "side" | "maybe";

export interface Entry {
  readonly card: Card;
  readonly count: number;
}

/** What a reader found, row by row. */
export interface Rows {
  readonly rows: readonly (Entry & { readonly board: Board })[];
  readonly warnings: readonly string[];
}

/** One entry for each distinct name on a board. */
export interface CardList extends Readonly<Record<Board, readonly Entry[]>> {
  readonly warnings: readonly string[];
}

const BOARDS: readonly (readonly [RegExp, Board])[] = [
  [/^(main|deck$|cube$)/i, "main"],
  [/^(side|basics?$)/i, "side"],
  [/^(maybe|considering$)/i, "maybe"],
];

export function boardNamed(name: string): Board | undefined {
  return BOARDS.find(([pattern]) => pattern.test(name))?.[1];
}

const LONGEST_NAME = 150;

/** A name with its spaces and curly marks made plain, or null if the text cannot be a name. */
export function cleanName(text: string): string | null {
  if (text.length > LONGEST_NAME * 2) return null;
  const name = text.normalize("NFC").replace(/[‘’ʼ]/g, "'").replace(/[“”]/g, '"').replace(/\s+/g, " ").trim();
  return name.length <= LONGEST_NAME && /[\p{L}_]/u.test(name) ? name : null;
}

export function skipped(line: number, text: string, reason: string): string {
  return `Line ${line} was skipped, as ${reason}: ${text.length > 40 ? `${text.slice(0, 40)}…` : text}`;
}
