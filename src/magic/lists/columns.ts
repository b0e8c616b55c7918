import { at, bestOf, range } from "../../engine/arrays.ts";
import { listed } from "../../engine/words.ts";
import type { Board } from "../../protocol/lists.ts";
import { scryfallId, setCode } from "../cards/printing.ts";
import { isFilled, splitRow } from "./cells.ts";
import { type Field, fieldLabel, HEADINGS } from "./fields.ts";
import { headingIn, isProperty } from "./headings.ts";
import { type Line, mostly, numbersRows } from "./lines.ts";
import { boardNamed, excerpt } from "./list.ts";
import { coloursNamed, countIn, numberIn } from "./values.ts";

/** How many lines are searched for a header under a title, or sampled when there is none. */
const SAMPLE = 40;
const HIGHEST_MANA_VALUE = 16;
const WIDEST_ROW = 5_000;
const SEPARATORS = [",", ";", "\t", "|"];
/** "4 Shock" is a line of a text list, whatever separators follow. */
const COUNTED_NAME = /^\s*(SB: *)?\d+x? +[^\s,;|]/i;
const CARD_TYPE = /creature|instant|sorcery|artifact|enchantment|planeswalker|land|battle/i;

type Places = ReadonlyMap<Field, number>;

/** A run of columns that holds one card a row. A sheet may have several side by side. */
export interface Block {
  readonly start: number;
  readonly width: number;
  /** Counted from `start`. */
  readonly places: Places;
  /** The board that a title above it names. */
  readonly board?: Board;
}

export interface Columns {
  readonly separator: string;
  readonly width: number;
  readonly blocks: readonly Block[];
  /** The index of the first line under the header. */
  readonly firstRow: number;
  readonly hasHeader: boolean;
  /** What was assumed, or left unread. */
  readonly warnings: readonly string[];
}

function headingKey(heading: string): string {
  return heading
    .normalize("NFD")
    .toLowerCase()
    .replace(/\(.*|[^a-z\d]/g, "");
}

function placesIn(keys: readonly string[]): Map<Field, number> {
  const places = new Map<Field, number>();
  for (const [field, headings] of Object.entries(HEADINGS)) {
    // "Nombre" is a name in Spanish and a count in French.
    const place = headings
      .map((known) => keys.indexOf(known))
      .find((at) => at >= 0 && at !== places.get("name"));
    if (place !== undefined) places.set(field as Field, place);
  }
  return places;
}

/** Cuts a row of `width` columns at each of `starts`. */
function blocksAt(
  starts: readonly number[],
  width: number,
  placesOf: (start: number, end: number) => Places,
): Block[] {
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? width;
    return { start, width: end - start, places: placesOf(start, end) };
  });
}

/** Where the name's heading comes again, a new block starts, with the columns that stood before the first. */
function blocksIn(keys: readonly string[]): Block[] {
  const places = placesIn(keys);
  const name = places.get("name") ?? -1;
  const starts = [...keys.keys()]
    .filter((place) => place > name && keys[place] === keys[name])
    .map((place) => {
      let before = 0;
      while (before < name && keys[place - before - 1] === keys[name - before - 1]) before++;
      return place - before;
    });
  const blocks = blocksAt([0, ...starts], keys.length, (start, end) => placesIn(keys.slice(start, end)));
  const standsAlone = ({ start, places: own }: Block): boolean =>
    own.size === at(blocks, 0).places.size || keys[start - 1] === "";
  return blocks.every(standsAlone) ? blocks : [{ start: 0, width: keys.length, places }];
}

function isRow({ text }: Line): boolean {
  return text.length < WIDEST_ROW && !COUNTED_NAME.test(text);
}

/** Columns that may hold cards or copies, and are not read. */
function unreadColumns(cells: readonly string[], blocks: readonly Block[]): string[] {
  const { places } = at(blocks, 0);
  const name = cells[places.get("name") ?? 0] ?? "";
  const names = cells.filter((cell) => headingKey(cell) === headingKey(name));
  // "Number" may count the copies, the rows or the cards of a set.
  const vague = !places.has("count") && cells.find((cell) => /^(#|no\.?|num(ber)?)$/i.test(cell.trim()));
  return [
    ...(vague ? [`The column “${vague.trim()}” was not read. If it counts copies, name it Count.`] : []),
    ...(names.length > blocks.length
      ? [`Only the first column named “${excerpt(name.trim())}” was read.`]
      : []),
  ];
}

/** The header is the early line that names the most fields. */
export function namedColumns(lines: readonly Line[]): Columns | null {
  const headers = lines.slice(0, SAMPLE).flatMap((line, index) =>
    SEPARATORS.flatMap((separator) => {
      if (!isRow(line) || !line.text.includes(separator)) return [];
      const { cells } = splitRow(line.text, separator);
      const places = placesIn(cells.map(headingKey));
      const isHeader = places.has("name") ? places.size > 1 || line.opensBlock : places.size > 2;
      return isHeader && cells.length > 1 ? [{ separator, cells, index, fields: places.size }] : [];
    }),
  );
  if (headers.length === 0) return null;
  const { separator, cells, index } = bestOf(headers, ({ fields }) => fields);
  const blocks = blocksIn(cells.map(headingKey));
  const above = lines[index - 1];
  const titles = above && isRow(above) && blocks.length > 1 ? splitRow(above.text, separator).cells : [];
  const boardOver = ({ start, width }: Block): Board | undefined =>
    boardNamed(headingIn(titles.slice(start, start + width).find(isFilled) ?? "")?.title ?? "");
  return {
    separator,
    width: cells.length,
    blocks: blocks.map((block) => ({ ...block, board: boardOver(block) })),
    firstRow: index + 1,
    hasHeader: true,
    warnings: unreadColumns(cells, blocks),
  };
}

/** A sheet with a column of names under each colour, type or board, as one column of text. */
export function stackedColumns(lines: readonly Line[]): Line[] | null {
  for (const separator of SEPARATORS) {
    const cellsOf = ({ text }: Line): string[] => splitRow(text, separator).cells;
    const header = lines.slice(0, SAMPLE).findIndex((line) => isRow(line) && isNoTitle(cellsOf(line)));
    const [top, next] = [lines[header], lines[header + 1]];
    if (!top || !next?.text.includes(separator) || top.text.includes(", ")) continue;
    const isHeading = (cell: string): boolean => headingIn(cell)?.mark === "";
    if (!cellsOf(top).filter(isFilled).every(isHeading)) continue;
    const columns: Line[][] = [];
    for (const line of lines.slice(header)) {
      for (const [place, text] of (line.text.length < WIDEST_ROW ? cellsOf(line) : [line.text]).entries()) {
        const column = columns[place] ?? [];
        columns[place] = column;
        if (isFilled(text)) column.push({ number: line.number, text, opensBlock: line === top });
      }
    }
    return [...lines.slice(0, header), ...columns.flat()];
  }
  return null;
}

function guessPlaces(columns: readonly (readonly string[])[]): Map<Field, number> {
  const places = new Map<Field, number>();
  const claim = (field: Field, fits: (cell: string, place: number) => boolean): void => {
    const taken = [...places.values()];
    const place = columns.findIndex(
      (cells, index) => !taken.includes(index) && mostly(cells, (cell) => fits(cell, index)),
    );
    if (place >= 0) places.set(field, place);
  };
  const variety = columns.map((cells) => new Set(cells.filter((cell) => /\p{L}{2}/u.test(cell))).size);
  const mostVaried = Math.max(...variety);
  const countsRows = columns.map((cells) => numbersRows(cells.map(Number), 4));
  claim("scryfallId", (cell) => scryfallId(cell) !== undefined);
  claim("name", (cell, place) => /\p{L}/u.test(cell) && at(variety, place) * 1.25 >= mostVaried);
  claim("type", (cell) => CARD_TYPE.test(cell));
  claim("colours", (cell) => /\p{L}/u.test(cell) && coloursNamed(cell) !== undefined);
  // Beside a card's type, a number after its name is its mana value.
  const lastCount = (places.get("name") ?? 0) + (places.has("type") ? 0 : 1);
  claim("count", (cell, place) => place <= lastCount && !countsRows[place] && countIn(cell) !== undefined);
  if (places.has("type"))
    claim(
      "manaValue",
      (cell, place) => place > lastCount && (numberIn(cell) ?? Infinity) <= HIGHEST_MANA_VALUE,
    );
  claim("set", (cell) => cell.length === 3 && /\D/.test(cell) && setCode(cell) !== undefined);
  return places;
}

/** Empty columns part blocks, if each of those has names and counts of its own. */
function guessBlocks(columns: readonly (readonly string[])[]): Block[] {
  const filled = columns.map((cells) => cells.some(isFilled));
  const starts = [...filled.keys()].filter((place) => place === 0 || (filled[place] && !filled[place - 1]));
  const blocks = blocksAt(starts, columns.length, (start, end) => {
    const own = columns.slice(start, end);
    const height = 1 + Math.max(...own.map((cells) => cells.findLastIndex(isFilled)));
    return guessPlaces(own.map((cells) => cells.slice(0, height)));
  });
  const isWhole =
    blocks.length > 1 && blocks.every(({ places }) => places.has("name") && places.has("count"));
  return isWhole ? blocks : [{ start: 0, width: columns.length, places: guessPlaces(columns) }];
}

/** A title fills one cell at most. */
function isNoTitle(cells: readonly string[]): boolean {
  return cells.filter(isFilled).length > 1;
}

function isLabel({ text }: Line): boolean {
  return isProperty(text) || text.startsWith("# ");
}

/** Two cells may be a name with a comma in it, or a name and its count: text lists hold both. */
function isTabular(cells: readonly string[], separator: string): boolean {
  if (cells.length !== 2) return cells.length > 2;
  const inName = separator === "," && at(cells, 1).startsWith(" ");
  return !inName && cells.every((cell) => isFilled(cell) && countIn(cell.trim()) === undefined);
}

/** For a table with no header, what each column holds is told from its cells. */
export function guessedColumns(lines: readonly Line[]): Columns | null {
  const sample = lines.slice(0, SAMPLE);
  for (const separator of ["\t", ";", ","]) {
    const rows = sample.map((line) => (isRow(line) ? splitRow(line.text.trim(), separator).cells : []));
    const firstRow = rows.findIndex((cells, index) => isNoTitle(cells) && !isLabel(at(sample, index)));
    // Lines above the table are set aside only if they say what they are, since bare names may be cards.
    const body =
      firstRow < 0 ? [] : rows.filter((_, index) => index >= firstRow || !isLabel(at(sample, index)));
    if (body.length < 2 || !mostly(body, (cells) => isTabular(cells, separator))) continue;
    const table = rows.slice(firstRow).filter(isNoTitle);
    const width = Math.max(...table.map((cells) => cells.length));
    const blocks = guessBlocks(range(width).map((place) => table.map((cells) => cells[place]?.trim() ?? "")));
    if (!at(blocks, 0).places.has("name")) continue;
    const read = blocks.flatMap(({ start, places }) =>
      [...places].map(([field, place]) => `column ${start + place + 1} as the ${fieldLabel(field)}`),
    );
    const guess = `This table has no header, so we read ${listed(read)}. Add a header if that is wrong.`;
    return {
      separator,
      width,
      blocks,
      firstRow,
      hasHeader: false,
      warnings: [guess],
    };
  }
  return null;
}
