import { at, groupBy, sumOf } from "../../engine/lists.ts";
import { count } from "../../engine/words.ts";
import { type Failure, fail, ok, type Result } from "../../protocol/result.ts";
import type { Card } from "../cards/card.ts";
import { readCsv } from "./csv.ts";
import { decode } from "./decode.ts";
import { type Board, type CardList, type Entry, MOST_BYTES, MOST_CARDS } from "./list.ts";
import { readText } from "./text.ts";

function unreadable(message: string): Failure {
  return fail("unreadable-list", message);
}

export async function readListFile(file: Blob): Promise<Result<CardList>> {
  if (file.size > MOST_BYTES) return unreadable("This file is over the limit of 10 MB.");
  const text = decode(new Uint8Array(await file.arrayBuffer()));
  return text === null
    ? unreadable("This is not a text file. Save the list as CSV or plain text.")
    : readList(text);
}

export function readList(text: string): Result<CardList> {
  if (text.trim() === "") return unreadable("This list is empty.");
  if (/^\s*(<[?!a-z]|[[{]\s*["{]|%PDF|\{\\rtf)/i.test(text)) {
    return unreadable("This is a document, not a card list. Use a CubeCobra CSV, or one name on each line.");
  }
  const { rows, warnings } = readCsv(text) ?? readText(text);
  if (rows.length === 0) return unreadable(`No card names were found. ${warnings[0] ?? ""}`.trim());
  const total = sumOf(rows, (row) => row.count);
  if (total > MOST_CARDS) {
    return unreadable(`This list has ${count(total, "card")}; the limit is ${count(MOST_CARDS, "card")}.`);
  }
  const entriesOn = (board: Board): Entry[] =>
    [
      ...groupBy(
        rows.filter((row) => row.board === board),
        (row) => row.card.name.toLowerCase(),
      ).values(),
    ].map((same) => ({
      card: at(same, 0).card,
      count: sumOf(same, (row) => row.count),
    }));
  return ok({ main: entriesOn("main"), side: entriesOn("side"), maybe: entriesOn("maybe"), warnings });
}

/** One card for each copy. */
export function copiesOf(entries: readonly Entry[]): Card[] {
  return entries.flatMap((entry) => Array<Card>(entry.count).fill(entry.card));
}
