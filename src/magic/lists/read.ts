import { repeated } from "../../engine/arrays.ts";
import { textOf } from "../../engine/text.ts";
import { count } from "../../engine/words.ts";
import type { Result } from "../../protocol/result.ts";
import type { Card } from "../cards/card.ts";
import { guessedColumns, namedColumns, stackedColumns } from "./columns.ts";
import { takeCustomCards } from "./draftmancer.ts";
import { linesOf } from "./lines.ts";
import {
  type CardList,
  collate,
  type Entry,
  MOST_BYTES,
  MOST_CARDS,
  noFindings,
  tooMany,
  unreadable,
} from "./list.ts";
import { readTable } from "./table.ts";
import { readText } from "./text.ts";
import { isXmlDeck, readXml } from "./xml.ts";

/** Control codes, and the private-use characters that arbitrary bytes give when read as UTF-16. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: more than a stray few mark a binary file
const NOT_TEXT = /[\x00-\x08\p{Co}]/gu;

export function isBinary(text: string): boolean {
  const sample = text.slice(0, 10_000);
  return (sample.match(NOT_TEXT)?.length ?? 0) > 1 + sample.length / 100;
}

/** Markdown's fences, a terminal's colours, and a web page's emphasis. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape that starts a colour
const MARKUP = /^```\w*$|\x1b\[[\d;]*m|<\/?(?:b|i|u|em|strong|br ?\/?)>/gm;
const FULL_WIDTH = /[！-～]/g;

/** Text without what it picked up from being copied out of a chat, a page or a terminal. */
function withoutMarkup(text: string): string {
  return text
    .replace(MARKUP, "")
    .replaceAll("&nbsp;", " ")
    .replaceAll("&amp;", "&")
    .replace(FULL_WIDTH, (letter) => letter.normalize("NFKC"));
}

/** Room for the most cards with their headings, and for custom cards, which take many lines each. */
const MOST_LINES = MOST_CARDS * 3;
const MOST_LINES_WITH_CUSTOM_CARDS = MOST_CARDS * 20;

const DOCUMENT = /^\s*(<[?!a-z]|[[{]\s*["{]|%PDF|\{\\rtf)/i;
const TOO_BIG = "This list is over the limit of 10 MB.";

export async function readListFile(file: Blob, edited = false): Promise<Result<CardList>> {
  if (file.size > MOST_BYTES) return unreadable(TOO_BIG);
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  return isBinary(text)
    ? unreadable("This is not a text file. Save the list as CSV or plain text.")
    : readList(text, edited);
}

/** Reads a list in any format that we know, which its content alone must tell. For `edited`, see `TextOptions`. */
export function readList(content: string, edited = false): Result<CardList> {
  if (content.length > MOST_BYTES) return unreadable(TOO_BIG);
  const text = content.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (text.trim() === "") return unreadable("This list is empty.");
  const findings = noFindings();
  if (isXmlDeck(text)) {
    readXml(text, findings);
    return collate(findings);
  }
  const tidied = withoutMarkup(text);
  if (DOCUMENT.test(tidied)) {
    return unreadable("This is a document, not a card list. Use a CSV export, or one name on each line.");
  }

  const lines = linesOf(tidied, MOST_LINES_WITH_CUSTOM_CARDS);
  if (lines.length === MOST_LINES_WITH_CUSTOM_CARDS) return tooMany(`${count(lines.length, "line")} or more`);
  const { sheets, customCards } = takeCustomCards(lines, tidied, findings);
  if (sheets.length > MOST_LINES) return tooMany(count(sheets.length, "line"));
  const named = namedColumns(sheets);
  const stacked = named ? null : stackedColumns(sheets);
  const columns = named ?? (stacked ? null : guessedColumns(sheets));
  if (columns?.blocks[0]?.places.has("name") === false) return unreadable("This table has no Name column.");
  const rows = stacked?.length ?? sheets.length * (columns?.blocks.length ?? 1);
  if (rows > MOST_LINES) return tooMany(`${count(rows, "row")} in its columns together`);
  if (columns) readTable(sheets, columns, findings);
  else readText(stacked ?? sheets, { customCards, edited }, findings);
  return collate(findings);
}

/** One card for each copy. */
export function copiesOf(entries: readonly Entry[]): Card[] {
  return entries.flatMap((entry) => repeated(entry.card, entry.count));
}
