import { repeated } from "../../engine/arrays.ts";
import { textOf } from "../../engine/text.ts";
import { count } from "../../engine/words.ts";
import type { Result } from "../../protocol/result.ts";
import type { Card } from "../cards/card.ts";
import { collate, tooMany, unreadable } from "./collate.ts";
import { guessedColumns, namedColumns } from "./columns.ts";
import { isBinary, tidy } from "./decode.ts";
import { takeDesigns } from "./draftmancer.ts";
import { linesOf } from "./lines.ts";
import { type CardList, type Entry, MOST_BYTES, MOST_CARDS, noFindings } from "./list.ts";
import { readTable } from "./table.ts";
import { readText } from "./text.ts";
import { isXmlDeck, readXml } from "./xml.ts";

/** Room for the most cards with their headings, and for custom cards, which take many lines each. */
const MOST_LINES = MOST_CARDS * 3;
const MOST_LINES_WITH_DESIGNS = MOST_CARDS * 20;

const DOCUMENT = /^\s*(<[?!a-z]|[[{]\s*["{]|%PDF|\{\\rtf)/i;
const TOO_BIG = "This list is over the limit of 10 MB.";

export async function readListFile(file: Blob): Promise<Result<CardList>> {
  if (file.size > MOST_BYTES) return unreadable(TOO_BIG);
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  return isBinary(text)
    ? unreadable("This is not a text file. Save the list as CSV or plain text.")
    : readList(text);
}

/** Reads a list in any format that we know, which its content alone must tell. */
export function readList(content: string): Result<CardList> {
  if (content.length > MOST_BYTES) return unreadable(TOO_BIG);
  const text = content.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (text.trim() === "") return unreadable("This list is empty.");
  const findings = noFindings();
  if (isXmlDeck(text)) {
    readXml(text, findings);
    return collate(findings);
  }
  const tidied = tidy(text);
  if (DOCUMENT.test(tidied)) {
    return unreadable("This is a document, not a card list. Use a CSV export, or one name on each line.");
  }

  const lines = linesOf(tidied, MOST_LINES_WITH_DESIGNS);
  if (lines.length === MOST_LINES_WITH_DESIGNS) return tooMany(`${count(lines.length, "line")} or more`);
  const { sheets, designs } = takeDesigns(lines, findings);
  if (sheets.length > MOST_LINES) return tooMany(count(sheets.length, "line"));
  const columns = namedColumns(sheets) ?? guessedColumns(sheets);
  if (columns?.places.has("name") === false) return unreadable("This table has no Name column.");
  if (columns) readTable(sheets, columns, findings);
  else readText(sheets, designs, findings);
  return collate(findings);
}

/** One card for each copy. */
export function copiesOf(entries: readonly Entry[]): Card[] {
  return entries.flatMap((entry) => repeated(entry.card, entry.count));
}
