import type { Board } from "../../protocol/lists.ts";
import { isFilled, splitRows } from "./cells.ts";
import type { Columns } from "./columns.ts";
import { cardFrom, type Fields, HEADINGS } from "./fields.ts";
import { headingIn } from "./headings.ts";
import { type Line, nameAndCount, skipped } from "./lines.ts";
import { anyBoardNamed, boardNamed, type Findings } from "./list.ts";
import { isYes } from "./values.ts";

const NAME_HEADING = new RegExp(`^(card name|${HEADINGS.name.join("|")})$`, "i");

/** A comma that a name holds unquoted makes a cell too many, which starts with a space. */
function withNameMended(cells: readonly string[], { places, width, separator }: Columns): readonly string[] {
  const place = places.get("name") ?? 0;
  let end = place + 1;
  while (separator === "," && end - place <= cells.length - width && cells[end]?.startsWith(" ")) end++;
  return end > place + 1 ? cells.toSpliced(place, end - place, cells.slice(place, end).join(",")) : cells;
}

/** Rows are copies of one blank, which is much faster than growing each from nothing. */
function fieldReader({ places }: Columns): (cells: readonly string[]) => Fields {
  const columns = [...places].map(([field, place]) => ({ field, place }));
  const blank: Fields = Object.fromEntries(columns.map(({ field }) => [field, ""]));
  return (cells) => {
    const fields = { ...blank };
    for (const { field, place } of columns) {
      const cell = cells[place]?.trim();
      // An apostrophe guards a cell that a spreadsheet would take for a formula.
      if (cell) fields[field] = cell.startsWith("'") && /^'+[=+@-]/.test(cell) ? cell.slice(1) : cell;
    }
    return fields;
  };
}

/** `board` wins, since CubeCobra writes `maybeboard` as false on every board but that one. */
function boardOf(fields: Fields, findings: Findings): Board | undefined {
  if (fields.board) return anyBoardNamed(fields.board, findings);
  if (isYes(fields.maybe)) return "maybe";
  if (isYes(fields.side)) return "side";
  return fields.category ? boardNamed(fields.category.split(",")[0] ?? "") : undefined;
}

/** A comment, a rule, a total, or the header again where two exports were joined. */
function isNotCard({ text }: Line, { name = "", board }: Fields, cells: readonly string[]): boolean {
  const isTotal = !board && /^(grand |sub)?totals?:?$/i.test(name || (cells[0] ?? ""));
  const isHeader = NAME_HEADING.test(name) && !cells.some((cell) => /^\d+$/.test(cell));
  return isTotal || isHeader || /^\s*(#|\/\/)|^[\s|:=-]+$/.test(text);
}

/** Reads the rows of a CSV file or a pasted spreadsheet. */
export function readTable(lines: readonly Line[], columns: Columns, findings: Findings): void {
  const { rows, warnings, headings } = findings;
  const { separator, width, firstRow, guess, doubt } = columns;
  const above = lines.slice(0, firstRow);
  if (guess) warnings.push(guess, ...above.map((line) => skipped(line, "it looks like a title")));
  else headings.push(...above.map((line) => line.text));
  if (doubt) warnings.push(doubt);
  const fieldsOf = fieldReader(columns);
  let board: Board = "main";

  for (const { line, cells: split } of splitRows(lines.slice(firstRow), separator, width)) {
    const cells = withNameMended(split, columns);
    const first = cells.findIndex(isFilled);
    if (first < 0) continue;
    const fields = fieldsOf(cells);
    const heading = first === cells.findLastIndex(isFilled) ? headingIn(cells[first] ?? "") : null;
    if (heading || isNotCard(line, fields, cells)) {
      board = boardNamed(heading?.title ?? "") ?? board;
      headings.push(line.text);
      continue;
    }
    const row = nameAndCount(fields.name, fields.count || undefined);
    if (typeof row === "string") warnings.push(skipped(line, row));
    else {
      const { name, count } = row;
      const { card, problems } = cardFrom(name, fields);
      if (cells.slice(width).some(isFilled)) problems.push("it has more cells than the header.");
      if (cells.length < width / 2 && !guess) problems.push("most of its cells are missing.");
      for (const problem of problems) warnings.push(`Line ${line.number} (${name}) was read, but ${problem}`);
      rows.push({ card, count, board: boardOf(fields, findings) ?? board });
    }
  }
}
