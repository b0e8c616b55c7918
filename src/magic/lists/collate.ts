import { at, groupBy, sumOf } from "../../engine/arrays.ts";
import { count } from "../../engine/words.ts";
import type { Board } from "../../protocol/lists.ts";
import { type Failure, fail, ok, type Result } from "../../protocol/result.ts";
import { nameKey, partsOf } from "../cards/names.ts";
import { printingKey } from "../cards/printing.ts";
import { type CardList, type Entry, type Findings, MOST_CARDS, type Row } from "./list.ts";

export function unreadable(message: string): Failure {
  return fail("unreadable-list", message);
}

export function tooMany(amount: string): Failure {
  return unreadable(`This list has ${amount}; the limit is ${count(MOST_CARDS, "card")}.`);
}

/** Spells rows that share a front as the list first does in full. A back half may be another card. */
function speltAlike(sameFront: readonly Row[]): Entry[] {
  const names = sameFront.map((row) => row.card.name);
  const twoPart = names.filter((name) => partsOf(name).length > 1);
  const wholeKey = (name: string): string => partsOf(name).map(nameKey).join("/");
  const spellings = groupBy(twoPart, wholeKey);
  return sameFront.map(({ card, count }) => {
    const name = spellings.get(wholeKey(card.name))?.[0] ?? twoPart[0] ?? at(names, 0);
    return { card: { ...card, name }, count };
  });
}

function entriesOn(board: Board, rows: readonly Row[]): Entry[] {
  const onBoard = rows.filter((row) => row.board === board);
  const entries: Entry[] = [];
  for (const sameFront of groupBy(onBoard, (row) => nameKey(row.card.name)).values()) {
    const printings =
      sameFront.length > 1
        ? groupBy(speltAlike(sameFront), ({ card }) => printingKey(card)).values()
        : [sameFront];
    for (const same of printings)
      entries.push({ card: at(same, 0).card, count: sumOf(same, (row) => row.count) });
  }
  return entries;
}

/** Adds up a reader's rows, and refuses a list with no cards or too many. */
export function collate({ rows, warnings, headings }: Findings): Result<CardList> {
  if (rows.length === 0) return unreadable(`No card names were found. ${warnings[0] ?? ""}`.trim());
  const total = sumOf(rows, (row) => row.count);
  if (total > MOST_CARDS) return tooMany(count(total, "card"));
  const boards = {
    main: entriesOn("main", rows),
    side: entriesOn("side", rows),
    maybe: entriesOn("maybe", rows),
  };
  return ok({ ...boards, warnings: [...new Set(warnings)], headings });
}
