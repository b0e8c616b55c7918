import { at } from "../../engine/arrays.ts";
import { BOARDS, type Board } from "../../protocol/lists.ts";
import { readNameCell } from "./card-line.ts";
import { isFilled, splitRows, type TableRow } from "./cells.ts";
import type { Block, Columns } from "./columns.ts";
import { cardFrom, type Fields, fieldLabel, HEADINGS } from "./fields.ts";
import { headingIn } from "./headings.ts";
import { type Line, mostly, nameAndCount, overLimit, skipped } from "./lines.ts";
import { anyBoardNamed, boardNamed, excerpt, type Findings, LONGEST } from "./list.ts";
import { countIn, flagIn, isSpreadsheetError, readAlike } from "./values.ts";

const NAME_HEADING = new RegExp(`^(card name|${HEADINGS.name.join("|")})$`, "i");

/** One block's part of a row that may be a card. */
interface CardRow extends TableRow {
  readonly fields: Fields;
  /** The board that the last heading above it named. */
  readonly under: Board;
}

/** A comma that a name holds unquoted makes a cell too many, which starts with a space. */
function withNameMended(
  cells: readonly string[],
  { places, width }: Block,
  separator: string,
): readonly string[] {
  const place = places.get("name") ?? 0;
  let end = place + 1;
  while (separator === "," && end - place <= cells.length - width && cells[end]?.startsWith(" ")) end++;
  return end > place + 1 ? cells.toSpliced(place, end - place, cells.slice(place, end).join(",")) : cells;
}

/** Rows are copies of one blank, which is much faster than growing each from nothing. */
function fieldReader({ places }: Block): (cells: readonly string[]) => Fields {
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

/** A comment, a rule, a total, or the header again where two exports were joined. */
function isNotCard(text: string, { name = "", board }: Fields, cells: readonly string[]): boolean {
  const first = cells[0]?.trim() ?? "";
  const isTotal = !board && /^(grand |sub)?totals?:?$/i.test(name || first);
  const isHeader = NAME_HEADING.test(name) && !cells.some((cell) => /^\d+$/.test(cell));
  const isComment = /^\s*(#|\/\/)/.test(text) && !/^#\d+$/.test(first) && !isSpreadsheetError(first);
  return isTotal || isHeader || isComment || /^[\s|:=-]+$/.test(text);
}

/** Sets a block's headings aside, and gives the rest of its rows. */
function cardRows(
  table: readonly TableRow[],
  block: Block,
  columns: Columns,
  { headings }: Findings,
): CardRow[] {
  const { separator, blocks } = columns;
  const end = block === blocks.at(-1) ? undefined : block.start + block.width;
  const fieldsOf = fieldReader(block);
  const rows: CardRow[] = [];
  let under = block.board ?? "main";
  for (const row of table) {
    const cells = withNameMended(row.cells.slice(block.start, end), block, separator);
    const first = cells.findIndex(isFilled);
    if (first < 0) continue;
    const line = blocks.length > 1 ? { ...row.line, text: cells.join(separator) } : row.line;
    const fields = fieldsOf(cells);
    const heading = first === cells.findLastIndex(isFilled) ? headingIn(at(cells, first)) : null;
    if (heading || isNotCard(line.text, fields, cells)) {
      under = boardNamed(heading?.title ?? "") ?? under;
      headings.push(line.text);
    } else rows.push({ line, cells, fields, under });
  }
  return rows;
}

/** Gives each column of numbers one decimal mark. */
function settleNumbers(rows: readonly CardRow[], { places }: Block, { warnings }: Findings): void {
  for (const field of ["manaValue", "listRating", "elo"] as const) {
    if (!places.has(field)) continue;
    const written = rows.map(({ fields }) => fields[field] ?? "");
    const { cells, guessed } = readAlike(written, field === "elo");
    for (const [index, { fields }] of rows.entries()) fields[field] = cells[index];
    if (guessed !== undefined)
      warnings.push(
        `The ${fieldLabel(field)} ${written[guessed]} was read as ${cells[guessed]}, and others like it alike.`,
      );
  }
}

/** Columns named for boards hold flags or counts. Flags are never above 1, and a main board needs none. */
function countsByBoard(rows: readonly CardRow[], { places }: Block): boolean {
  return BOARDS.some((board) => {
    const counts = rows.flatMap(({ fields }) => (fields[board] ? [countIn(fields[board])] : []));
    const least = board === "main" && !places.has("count") ? 1 : 2;
    return mostly(counts, (count) => count !== undefined) && counts.some((count = 0) => count >= least);
  });
}

/** `board` wins, since CubeCobra writes `maybeboard` as false on every board but that one. */
function boardOf({ fields, under }: CardRow, problems: string[], findings: Findings): Board {
  if (fields.board) return anyBoardNamed(fields.board, findings);
  for (const board of ["maybe", "side"] as const) {
    const cell = fields[board] ?? (board === "side" ? fields.sideboarded : undefined);
    if (!cell) continue;
    if (fields[board] === "1" && (countIn(fields.count ?? "") ?? 1) > 1)
      problems.push(`the 1 in its ${board}board cell was taken for yes, so all its copies are there.`);
    const flag = flagIn(cell);
    if (flag ?? boardNamed(cell) === board) return board;
    if (flag === undefined && !boardNamed(cell))
      problems.push(`its ${board}board cell is neither yes nor no, and was taken for no: ${excerpt(cell)}`);
  }
  return (fields.category ? boardNamed(fields.category.split(",")[0] ?? "") : undefined) ?? under;
}

/** The copies on each board, as they were written. An empty cell is one copy only in a row with no count. */
function countsOf({ fields, under }: CardRow): { board: Board; amount?: string }[] {
  const counts = [
    { board: under, amount: fields.main ?? fields.count },
    { board: "side", amount: fields.side },
    { board: "maybe", amount: fields.maybe },
  ] as const;
  const some = counts.filter(({ amount }) => amount && flagIn(amount) !== false);
  return some.length > 0 ? some : [{ board: under, amount: counts[0].amount || undefined }];
}

/** A table that can mark its custom cards has exact names. In others, a printing may follow the name. */
function withNameParted(fields: Fields): Fields {
  if (fields.custom !== undefined || !fields.name) return fields;
  const { name, set, collectorNumber } = readNameCell(fields.name);
  if (name === fields.name) return fields;
  return {
    ...fields,
    name,
    set: fields.set || set,
    collectorNumber: fields.collectorNumber || collectorNumber,
  };
}

function readBlock(table: readonly TableRow[], block: Block, columns: Columns, findings: Findings): void {
  const { warnings } = findings;
  const rows = cardRows(table, block, columns, findings);
  settleNumbers(rows, block, findings);
  const byBoard = countsByBoard(rows, block);
  if (byBoard && (block.places.has("side") || block.places.has("maybe")))
    warnings.push(
      "The numbers under each board's name were read as copies on that board, in addition to any others.",
    );
  for (const row of rows) {
    const { line, cells } = row;
    const fields = withNameParted(row.fields);
    for (const { board, amount } of byBoard
      ? countsOf(row)
      : [{ board: undefined, amount: fields.count || undefined }]) {
      const read = nameAndCount(fields.name, amount);
      if (typeof read === "string") {
        warnings.push(skipped(line, read));
        continue;
      }
      const { name, count } = read;
      const { card, problems } = cardFrom(name, fields);
      findings.rows.push({ card, count, board: board ?? boardOf(row, problems, findings) });
      if (cells.slice(block.width).some(isFilled)) problems.push("it has more cells than the header.");
      if (cells.length < block.width / 2 && columns.hasHeader)
        problems.push("most of its cells are missing.");
      for (const problem of problems) warnings.push(`Line ${line.number} (${name}) was read, but ${problem}`);
    }
  }
}

/** Reads the rows of a CSV file or a pasted spreadsheet. */
export function readTable(lines: readonly Line[], columns: Columns, findings: Findings): void {
  const { warnings, headings } = findings;
  const { separator, width, firstRow, blocks } = columns;
  const above = lines.slice(0, firstRow);
  warnings.push(...columns.warnings);
  if (columns.hasHeader) headings.push(...above.map((line) => line.text));
  else warnings.push(...above.map((line) => skipped(line, "it looks like a title")));
  const body = lines.slice(firstRow).filter((line) => {
    const fits = line.text.length <= LONGEST.tableRow;
    if (!fits) warnings.push(skipped(line, `it is ${overLimit(LONGEST.tableRow)}`));
    return fits;
  });
  let table = [...splitRows(body, separator, width)];
  for (const block of blocks) {
    table = table.filter(({ cells }) => cells.length > block.start);
    readBlock(table, block, columns, findings);
  }
}
