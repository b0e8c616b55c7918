import { excerpt } from "./list.ts";
import { cleanName, countIn } from "./values.ts";

/** A line that is not blank. */
export interface Line {
  readonly number: number;
  readonly text: string;
  /** It is the first line, or a blank one stands above it. */
  readonly opensBlock: boolean;
}

/** Stops after `most` lines, so that a huge file costs no more than a large one. */
export function linesOf(text: string, most: number): Line[] {
  const lines: Line[] = [];
  let opensBlock = true;
  for (let start = 0, number = 1; start < text.length && lines.length < most; number++) {
    const next = text.indexOf("\n", start);
    const end = next < 0 ? text.length : next;
    const line = text.slice(start, end);
    // A spreadsheet saves an empty row as its separators.
    const blank = !/[^\s,;]/.test(line);
    if (!blank) lines.push({ number, text: line, opensBlock });
    opensBlock = blank;
    start = end + 1;
  }
  return lines;
}

export function skipped(line: Omit<Line, "opensBlock">, reason: string): string {
  return `Line ${line.number} was skipped, as ${reason}: ${excerpt(line.text.trim())}`;
}

/** Whether four in five pass, which leaves room for a title and a few slips. */
export function mostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return items.length > 0 && items.filter(test).length >= items.length * 0.8;
}

/** The name and count of a row, or why it is no card. A row without a count is one copy. */
export function nameAndCount(written = "", amount = "1"): { name: string; count: number } | string {
  const [name, count] = [cleanName(written), countIn(amount)];
  if (!name) return "it has no card's name";
  return count ? { name, count } : `its count is ${count === 0 ? "zero" : "unclear"}`;
}
