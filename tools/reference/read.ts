import Papa from "papaparse";
import * as v from "valibot";
import { textOf } from "../../src/engine/text.ts";
import type { Card } from "../../src/magic/cards/card.ts";
import { fromScryfall, scryfallCardSchema } from "../../src/magic/cards/scryfall.ts";
import { isBinary } from "../../src/magic/lists/read.ts";
import { readInput } from "../command.ts";

function readText(path: string): string {
  const text = textOf(readInput(path));
  if (isBinary(text)) throw new Error(`${path} is not a text file.`);
  return text.replace(/\r\n?/g, "\n");
}

function parsed<T>(text: string, schema: v.GenericSchema<unknown, T>, complaint: string): T {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  if (!result.success) throw new Error(`${complaint}: ${result.issues[0].message}`);
  return result.output;
}

export function readJson<T>(path: string, schema: v.GenericSchema<unknown, T>): T {
  return parsed(readText(path), schema, `${path} is malformed`);
}

/** Reads a file of JSON with one card on each line. */
export function readCardLines<T>(path: string, schema: v.GenericSchema<unknown, T>): T[] {
  return readText(path)
    .split("\n")
    .flatMap((line, index) =>
      line.trim() ? [parsed(line, schema, `Line ${index + 1} of ${path} is not a card`)] : [],
    );
}

export function readCsv<Column extends string>(
  path: string,
  columns: readonly Column[],
): Record<Column, string>[] {
  const { data, errors, meta } = Papa.parse<Record<Column, string>>(readText(path), {
    header: true,
    delimiter: ",",
    skipEmptyLines: true,
  });
  const absent = columns.find((column) => !meta.fields?.includes(column));
  if (absent) throw new Error(`${path} has no column "${absent}".`);
  if (errors[0]) throw new Error(`${path} is not valid CSV: ${errors[0].message}`);
  if (data.length === 0) throw new Error(`${path} has no rows.`);
  return data;
}

/** Reads cards in Scryfall's field names, one on each line. */
export function readCardFile(path: string): Card[] {
  return readCardLines(path, scryfallCardSchema).map(fromScryfall);
}
