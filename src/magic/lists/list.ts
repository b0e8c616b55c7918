import { at, groupBy, sumOf } from "../../engine/arrays.ts";
import { count } from "../../engine/words.ts";
import type { Board } from "../../protocol/lists.ts";
import { type Failure, fail, ok, type Result } from "../../protocol/result.ts";
import type { Card } from "../cards/card.ts";
import { nameKey, partsOf } from "../cards/names.ts";
import { printingKey } from "../cards/printing.ts";

export const MOST_CARDS = 20_000;
export const MOST_BYTES = 10 * 1024 * 1024;
/** In characters. Custom cards in JSON and decks in XML may stand on one line of any length. */
export const LONGEST = {
  textLine: 500,
  tableRow: 20_000,
  name: 150,
  field: 200,
  textOrAddress: 2_000,
} as const;
/** A blank line starts a sideboard only under this many cards or fewer: more make a cube. */
export const LARGEST_DECK = 250;

export interface Entry {
  readonly card: Card;
  readonly count: number;
}

export interface Row extends Entry {
  readonly board: Board;
}

/** What a reader has found so far. Each line of a list ends up in one of the three. */
export interface Findings {
  readonly rows: Row[];
  /** Lines that were skipped or guessed at, and why. */
  readonly warnings: string[];
  /** Lines that are plainly not cards: titles, headings and comments. */
  readonly headings: string[];
}

/** One entry for each printing of a name on a board. */
export interface CardList extends Readonly<Record<Board, readonly Entry[]>> {
  readonly warnings: readonly string[];
  readonly headings: readonly string[];
}

export function noFindings(): Findings {
  return { rows: [], warnings: [], headings: [] };
}

/** In English, then in the other languages of Arena and of the printed cards. */
// biome-ignore format: a row for each meaning
const BOARD_NAMES: readonly (readonly [RegExp, Board])[] = [
  [/^(main[ -]?(board|deck)?|deck ?(list)?|cube|commanders?|md)$/i, "main"],
  [/^(side[ -]?(board|deck)?|sb)$/i, "side"],
  [/^(maybe[ -]?(board)?|maybes|considering|wish ?list)$/i, "maybe"],
  [/^((mazo|mazzo|baraja|baralho|deck)( principale?)?|hauptdeck|колода|(メイン)?デッキ|덱|套牌|主牌)$/i, "main"],
  [/^(comandante|commandant|kommandeur|командир|統率者|커맨더|사령관|指挥官|指揮官)$/i, "main"],
  [/^(banquillo|r[ée]serve|reserva|riserva|сайд(борд)?|резерв|サイド(ボード)?|사이드보드|[备備]牌)$/i, "side"],
];

export function boardNamed(name: string): Board | undefined {
  return BOARD_NAMES.find(([pattern]) => pattern.test(name))?.[1];
}

/** A board of the owner's own, such as CubeCobra's "basics", joins the sideboard and is not drafted. */
export function anyBoardNamed(name: string, { warnings }: Findings): Board {
  const board = boardNamed(name);
  if (board) return board;
  warnings.push(`The board “${excerpt(name)}” was read as part of the sideboard.`);
  return "side";
}

export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function unreadable(message: string): Failure {
  return fail("unreadable-list", message);
}

export function tooMany(amount: string): Failure {
  return unreadable(`This list has ${amount}; the limit is ${count(MOST_CARDS, "card")}.`);
}

/** The real cards whose whole name is also the front half of a split card. */
const CARDS_OF_THEIR_OWN = ["bind", "smelt"];

/** Spells rows that share a front as the list first does in full. A back half may be another card. */
function speltAlike(sameFront: readonly Row[]): Entry[] {
  const names = sameFront.map((row) => row.card.name);
  const twoPart = names.filter((name) => partsOf(name).length > 1);
  const wholeKey = (name: string): string => partsOf(name).map(nameKey).join("/");
  const spellings = groupBy(twoPart, wholeKey);
  const ofItsOwn = names.find((name) => CARDS_OF_THEIR_OWN.includes(wholeKey(name)));
  const ofFront = ofItsOwn ?? twoPart[0] ?? at(names, 0);
  return sameFront.map(({ card, count }) => {
    const name = spellings.get(wholeKey(card.name))?.[0] ?? ofFront;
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

const LINK =
  /^(?:https?:\/\/)?(?:www\.)?cubecobra\.com\/(?:c|cube\/(?:api\/|download\/)?\w+)\/([\w-]+)\/?(?:[?#]\S*)?$/i;

/** The id in a link to any of a CubeCobra cube's pages. */
export function cubeIdIn(link: string): string | undefined {
  return LINK.exec(link.trim())?.[1];
}
