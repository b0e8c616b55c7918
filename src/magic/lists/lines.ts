import { at, sumOf } from "../../engine/arrays.ts";
import { count as counted } from "../../engine/words.ts";
import { excerpt, LONGEST } from "./list.ts";
import { cleanName, countIn, isSpreadsheetError } from "./values.ts";

/** Four in five, which leaves room for a title and a few slips. */
const MOST = 0.8;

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

export function overLimit(limit: number): string {
  return `over the limit of ${counted(limit, "character")}`;
}

/** Whether numbers run 1, 2, 3 down `fewest` rows or more. They may skip or start again now and then. */
export function numbersRows(numbers: readonly number[], fewest: number): boolean {
  const starts = [...numbers.keys()].filter((row) => numbers[row - 1] !== at(numbers, row) - 1);
  const runs = starts.map((start, index) => (starts[index + 1] ?? numbers.length) - start);
  return (
    runs.some((run) => run >= fewest) && sumOf(runs, (run) => (run > 2 ? run : 0)) >= numbers.length * MOST
  );
}

export function mostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  return items.length > 0 && items.filter(test).length >= items.length * MOST;
}

/** The name and count of a row, or why it is no card. A row without a count is one copy. */
export function nameAndCount(written = "", amount = "1"): { name: string; count: number } | string {
  const [name, count] = [cleanName(written), countIn(amount)];
  if (written.length > LONGEST.name && !name) return `its name is ${overLimit(LONGEST.name)}`;
  if (isSpreadsheetError(written)) return "a spreadsheet's error stands in place of its name";
  if (!name) return "it has no card's name";
  return count ? { name, count } : `its count is ${count === 0 ? "zero" : "unclear"}`;
}
