import { type Board, boardNamed, cleanName, type Rows, skipped } from "./list.ts";

const COMMENT = /^(?:#+|\/\/)\s*(.*)$/;
const BOARD_HEADING = /^(deck|(?:main|side|maybe) ?(?:board|deck)?):?$/i;
/** Up to three digits, so that a name such as "1996 World Champion" is not a count. */
const COUNTED = /^(\d{1,3})x?\s+(.+)$/i;

/** Reads one name a line, with an optional count before it, under optional board headings. */
export function readText(text: string): Rows {
  const rows: Rows["rows"][number][] = [];
  const warnings: string[] = [];
  let board: Board = "main";
  text.split("\n").forEach((raw, index) => {
    const line = raw.trim();
    const heading = (COMMENT.exec(line) ?? BOARD_HEADING.exec(line))?.[1];
    if (heading !== undefined) board = boardNamed(heading) ?? board;
    if (heading !== undefined || line === "") return;
    const [, count = "1", rest = line] = COUNTED.exec(line) ?? [];
    const name = cleanName(rest);
    if (name && Number(count) > 0) rows.push({ card: { name }, count: Number(count), board });
    else warnings.push(skipped(index + 1, line, name ? "its count is zero" : "it is not a card's name"));
  });
  return { rows, warnings };
}
