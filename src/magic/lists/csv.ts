import Papa from "papaparse";
import { type Card, type Colour, coloursIn, isLand } from "../cards/card.ts";
import { type Board, boardNamed, cleanName, type Rows, skipped } from "./list.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** How far down a header may stand, under a title or notes. */
const HEADER_SEARCH = 20;

/** Reads one cell of a row by its column's name. Undefined when there is no such column. */
type Cells = (column: string) => string | undefined;

function columnKey(heading: string): string {
  return heading.toLowerCase().replace(/[^a-z]/g, "");
}

function split(line: string, separator: string): string[] {
  return Papa.parse<string[]>(line, { delimiter: separator }).data[0] ?? [];
}

const CATEGORY_COLOURS: Readonly<Record<string, Colour>> = {
  white: "W",
  blue: "U",
  black: "B",
  red: "R",
  green: "G",
};

function cardOf(name: string, cell: Cells): Card {
  const type = cell("type")?.replace(" - ", " — ") || undefined;
  const manaValue = Number.parseFloat(cell("cmc")?.replace(",", ".") ?? "");
  const letters = cell("color");
  const colours = letters === undefined ? undefined : coloursIn(letters.toUpperCase());
  const category = cell("colorcategory")?.toLowerCase() ?? "";
  const card: Card = {
    name,
    type,
    manaValue: Number.isFinite(manaValue) ? manaValue : undefined,
    rarity: cell("rarity")?.toLowerCase() || undefined,
    set: cell("set") || undefined,
    collectorNumber: cell("collectornumber") || undefined,
  };
  // CubeCobra writes a land's colour identity, which is the mana it makes.
  if (isLand(card)) return { ...card, colours: [], produces: colours };
  if (category === "hybrid") return { ...card, colours, hybrid: true };
  // An owner files a colourless card under the colour that it needs.
  const filedUnder = colours?.length === 0 ? CATEGORY_COLOURS[category] : undefined;
  return { ...card, colours: filedUnder ? [filedUnder] : colours };
}

/** `board` wins, since CubeCobra writes `maybeboard` as false on every board but that one. */
function boardOf(cell: Cells): Board {
  const board = cell("board");
  if (board) return boardNamed(board) ?? "side";
  return /^(true|yes|1)$/i.test(cell("maybeboard") ?? "") ? "maybe" : "main";
}

/** Reads a table with a Name column, such as CubeCobra's. Null when the text is no such table. */
export function readCsv(text: string): Rows | null {
  const lines = text.split("\n");
  for (const [index, line] of lines.slice(0, HEADER_SEARCH).entries()) {
    for (const separator of SEPARATORS) {
      const columns = split(line, separator).map(columnKey);
      if (columns.length > 1 && columns.includes("name")) {
        return readRows(lines.slice(index + 1).join("\n"), separator, columns, index + 2);
      }
    }
  }
  return null;
}

function readRows(body: string, separator: string, columns: readonly string[], firstLine: number): Rows {
  const rows: Rows["rows"][number][] = [];
  const warnings: string[] = [];
  Papa.parse<string[]>(body, { delimiter: separator }).data.forEach((cells, index) => {
    if (cells.every((text) => text.trim() === "")) return;
    const cell: Cells = (column) =>
      columns.includes(column) ? (cells[columns.indexOf(column)] ?? "").trim() : undefined;
    // CubeCobra guards a cell that looks like a formula with an apostrophe.
    const name = cleanName(cell("name")?.replace(/^'(?=[=+@-])/, "") ?? "");
    const count = Number(cell("count") || cell("quantity") || 1);
    if (name && Number.isInteger(count) && count > 0)
      rows.push({ card: cardOf(name, cell), count, board: boardOf(cell) });
    else
      warnings.push(
        skipped(firstLine + index, cells.join(separator), name ? "its count is unclear" : "it has no name"),
      );
  });
  return { rows, warnings };
}
