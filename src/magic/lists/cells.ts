import { at } from "../../engine/arrays.ts";
import type { Line } from "./lines.ts";

/** How many lines one quoted cell may span. */
const TALLEST_CELL = 40;

export interface TableRow {
  readonly line: Line;
  readonly cells: readonly string[];
}

export function isFilled(cell: string): boolean {
  return cell.trim() !== "";
}

function pastSpaces(text: string, start: number): number {
  let index = start;
  while (text[index] === " " || text[index] === "\u00a0") index++;
  return index;
}

/**
 * Where the cell that opens at `start` closes, or -1. CubeCobra leaves quotes inside a cell
 * unescaped: after one of those, two quotes together no longer stand for one.
 */
function closingQuote(text: string, start: number, separator: string): number {
  let escaping = true;
  for (let quote = text.indexOf('"', start + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
    if (escaping && text[quote + 1] === '"') quote++;
    else if ((text[pastSpaces(text, quote + 1)] ?? separator) === separator) return quote;
    else escaping = false;
  }
  return -1;
}

/** The cells of a row, and whether a quote was left open. Such a quote counts as a slip of the hand. */
export function splitRow(text: string, separator: string): { cells: string[]; open: boolean } {
  const cells: string[] = [];
  let open = false;
  for (let start = 0; start <= text.length; ) {
    const first = pastSpaces(text, start);
    const quoted = text[first] === '"';
    const close: number = quoted && !open ? closingQuote(text, first, separator) : -1;
    open ||= quoted && close < 0;
    const next = text.indexOf(separator, Math.max(start, close));
    const end = next < 0 ? text.length : next;
    if (close >= 0) cells.push(text.slice(first + 1, close).replaceAll('""', '"'));
    else cells.push(text.slice(start, end));
    start = end + 1;
  }
  return { cells, open };
}

/** How many lines after this one its open cell runs on for: none, if it would swallow other rows. */
function continuationLines(lines: readonly Line[], index: number, separator: string, width: number): number {
  for (const [extra, { text }] of lines.slice(index + 1, index + TALLEST_CELL).entries()) {
    const close = closingQuote(text, -1, separator);
    const inside = close < 0 ? text : text.slice(0, close);
    const hasLoneQuote = inside.replaceAll('""', "").includes('"');
    if (hasLoneQuote && splitRow(text, separator).cells.length >= width) return 0;
    if (close >= 0) return extra + 1;
  }
  return 0;
}

/** Papa Parse would lose the rest of a file to one stray quote; here it costs one row at most. */
export function* splitRows(lines: readonly Line[], separator: string, width: number): Generator<TableRow> {
  for (let index = 0; index < lines.length; index++) {
    const line = at(lines, index);
    let { text } = line;
    let row = splitRow(text, separator);
    for (let cell = 0; row.open && cell < Math.min(width, TALLEST_CELL); cell++) {
      const extra = continuationLines(lines, index, separator, width);
      if (extra === 0) break;
      text = [text, ...lines.slice(index + 1, index + 1 + extra).map((more) => more.text)].join("\n");
      row = splitRow(text, separator);
      index += extra;
    }
    yield { line, cells: row.cells };
  }
}
