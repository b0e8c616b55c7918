import { at, bestOf, range } from "../../engine/arrays.ts";
import { listed } from "../../engine/words.ts";
import { scryfallId, setCode } from "../cards/printing.ts";
import { isFilled, splitRow } from "./cells.ts";
import { type Field, HEADINGS } from "./fields.ts";
import { type Line, mostly } from "./lines.ts";
import { coloursNamed, countIn, numberIn } from "./values.ts";

/** How many lines are searched for a header under a title, or sampled when there is none. */
const SAMPLE = 40;
const HIGHEST_MANA_VALUE = 16;
const WIDEST_ROW = 5_000;
/** "4 Shock" is a line of a text list, whatever separators follow. */
const COUNTED_NAME = /^\s*(SB: *)?\d+x? +[^\s,;|]/i;
const CARD_TYPE = /creature|instant|sorcery|artifact|enchantment|planeswalker|land|battle/i;

export interface Columns {
  readonly separator: string;
  readonly width: number;
  readonly places: ReadonlyMap<Field, number>;
  /** The index of the first line under the header. */
  readonly firstRow: number;
  /** What was assumed, for want of a header. */
  readonly guess?: string;
  /** What the header leaves unclear. */
  readonly doubt?: string;
}

function headingKey(heading: string): string {
  return heading.toLowerCase().replace(/\(.*|[^a-z\d]/g, "");
}

function placesIn(cells: readonly string[]): Map<Field, number> {
  const keys = cells.map(headingKey);
  const places = new Map<Field, number>();
  for (const [field, headings] of Object.entries(HEADINGS)) {
    const heading = headings.find((known) => keys.includes(known));
    if (heading) places.set(field as Field, keys.indexOf(heading));
  }
  return places;
}

function isRow({ text }: Line): boolean {
  return text.length < WIDEST_ROW && !COUNTED_NAME.test(text);
}

/** "Number" may count the copies, the rows or the cards of a set. */
function doubtAbout(cells: readonly string[], places: Columns["places"]): string | undefined {
  const vague = places.has("count")
    ? undefined
    : cells.find((cell) => /^(#|no\.?|num(ber)?)$/i.test(cell.trim()));
  return vague && `The column “${vague.trim()}” was not read. If it counts copies, name it Count.`;
}

/** The header is the early line that names the most fields. */
export function namedColumns(lines: readonly Line[]): Columns | null {
  const headers = lines.slice(0, SAMPLE).flatMap((line, index) =>
    [",", ";", "\t", "|"].flatMap((separator): Columns[] => {
      if (!isRow(line) || !line.text.includes(separator)) return [];
      const { cells } = splitRow(line.text, separator);
      const places = placesIn(cells);
      const isHeader = places.has("name") ? places.size > 1 || line.opensBlock : places.size > 2;
      if (!isHeader || cells.length < 2) return [];
      return [
        { separator, width: cells.length, places, firstRow: index + 1, doubt: doubtAbout(cells, places) },
      ];
    }),
  );
  return headers.length > 0 ? bestOf(headers, ({ places }) => places.size) : null;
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
  const countsRows = columns.map(
    (cells) => cells.length > 3 && cells.every((cell, row) => Number(cell) === Number(cells[0]) + row),
  );
  claim("scryfallId", (cell) => scryfallId(cell) !== undefined);
  claim("name", (cell, place) => /\p{L}/u.test(cell) && at(variety, place) * 1.25 >= Math.max(...variety));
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

/** A title fills one cell at most. */
function isNoTitle(cells: readonly string[]): boolean {
  return cells.filter(isFilled).length > 1;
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
    if (rows.length < 2 || !mostly(rows, (cells) => isTabular(cells, separator))) continue;
    const table = rows.filter(isNoTitle);
    const width = Math.max(...table.map((cells) => cells.length));
    const places = guessPlaces(range(width).map((place) => table.map((cells) => cells[place]?.trim() ?? "")));
    if (!places.has("name")) continue;
    const read = [...places].map(
      ([field, place]) => `column ${place + 1} as the ${field.replace(/[A-Z]/, " $&").toLowerCase()}`,
    );
    const guess = `This table has no header, so we read ${listed(read)}. Add a header if that is wrong.`;
    return { separator, width, places, firstRow: rows.findIndex(isNoTitle), guess };
  }
  return null;
}
