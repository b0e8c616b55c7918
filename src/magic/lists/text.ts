import { at, sumOf } from "../../engine/arrays.ts";
import type { Board } from "../../protocol/lists.ts";
import type { Card } from "../cards/card.ts";
import { nameKey } from "../cards/names.ts";
import { type CardLine, readCardLine, withBareCount } from "./card-line.ts";
import { type Heading, headingIn, isGroup, isProperty, isRule, soundsLikeTitle } from "./headings.ts";
import { type Line, mostly, nameAndCount, skipped } from "./lines.ts";
import { anyBoardNamed, boardNamed, type Findings, LARGEST_DECK, type Row } from "./list.ts";
import { countIn, plain } from "./values.ts";

const LONGEST_LINE = 500;
const TALLEST_TITLE = 3;
/** This many counted lines show that a list counts every card. */
const FEWEST_COUNTED = 8;

/** What a line of a text list is. A `title` is a guess: it might be a card. */
export type ParsedLine = { readonly line: Line } & (
  | { readonly kind: "card"; readonly card: CardLine }
  | { readonly kind: "heading"; readonly heading: Heading }
  | { readonly kind: "rule" | "property" | "title" | "too long" }
);

export function parseLine(line: Line): ParsedLine {
  const padded = plain(line.text.slice(0, LONGEST_LINE));
  // A spreadsheet pads its rows with separators.
  const text = /[,;]$/.test(padded) ? padded.replace(/[,; ]+$/, "") : padded;
  if (isRule(text)) return { line, kind: "rule" };
  const heading = headingIn(text);
  if (heading) return { line, kind: "heading", heading };
  if (isProperty(text)) return { line, kind: "property" };
  if (line.text.trim().length > LONGEST_LINE) return { line, kind: "too long" };
  return { line, kind: "card", card: readCardLine(text) };
}

function isBareName(part: ParsedLine | undefined): boolean {
  return part?.kind === "card" && part.card.count === undefined && part.card.set === undefined;
}

function withBareCounts(parts: ParsedLine[]): ParsedLine[] {
  const cards = parts.flatMap((part) => (part.kind === "card" ? [part.card] : []));
  if (cards.length < 2 || !mostly(cards, (card) => withBareCount(card) !== card)) return parts;
  return parts.map((part) => (part.kind === "card" ? { ...part, card: withBareCount(part.card) } : part));
}

/** Lines that stand alone above a rule. One heading's underline is not the next one's overline. */
function underlined(parts: readonly ParsedLine[]): number[] {
  const titles: number[] = [];
  let underline = -1;
  parts.forEach((part, index) => {
    const below = parts[index + 1];
    if (below?.kind !== "rule" || below.line.opensBlock) return;
    const overlined = parts[index - 1]?.kind === "rule" && index - 1 !== underline;
    if (!part.line.opensBlock && !overlined) return;
    underline = index + 1;
    if (isBareName(part)) titles.push(index);
  });
  return titles;
}

/** The opening lines, if they sound like a title or stand above the heading of the main board. */
function opening(parts: readonly ParsedLine[]): number[] {
  const titles: number[] = [];
  for (const [index, part] of parts.slice(0, TALLEST_TITLE).entries()) {
    const next = parts[index + 1];
    const aboveDeck = next?.kind === "heading" && /^(deck|main ?(deck|board)?)$/.test(next.heading.title);
    if (isBareName(part) && (aboveDeck || soundsLikeTitle(part.line.text.trim()))) titles.push(index);
    else if (part.kind === "card") break;
  }
  return titles;
}

/** Where every card has a count, a bare line at the top of a block is a heading. */
function uncounted(parts: readonly ParsedLine[]): number[] {
  const bare = [...parts.keys()].filter((index) => isBareName(parts[index]));
  const counted = parts.filter((part) => part.kind === "card" && part.card.count !== undefined);
  const headsBlock = (index: number): boolean =>
    at(parts, index).line.opensBlock || (index < TALLEST_TITLE && isBareName(parts[index - 1]));
  return counted.length >= Math.max(FEWEST_COUNTED, bare.length * 2) && bare.every(headsBlock) ? bare : [];
}

/** Tells cards from everything else, by each line's own look and then by its neighbours. */
function parseLines(lines: readonly Line[]): ParsedLine[] {
  const parts = withBareCounts(lines.map(parseLine));
  // Arena names a deck on the line under "About".
  const about = parts.findIndex((part) => part.kind === "heading" && part.heading.title === "about");
  const named = about < 0 ? undefined : parts[about + 1];
  if (named?.line.text.startsWith("Name ")) parts[about + 1] = { line: named.line, kind: "property" };
  for (const findTitles of [underlined, opening, uncounted]) {
    for (const index of findTitles(parts)) parts[index] = { line: at(parts, index).line, kind: "title" };
  }
  return parts;
}

const SMALLEST_DECK = 40;
/** Forge's sections for cards that start outside the deck. */
const OUTSIDE_THE_DECK = /^(avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions)$/;

type Place = Board | "companion";

/** The line at which MTGO's sideboard starts: after the one gap in a deck of counted cards. */
function unmarkedSideboard(parts: readonly ParsedLine[], { warnings }: Findings): Line | undefined {
  const cards = parts.filter((part) => part.kind === "card");
  const marked = parts.some(
    (part) =>
      part.kind === "heading" &&
      (part.heading.mark === "[" || boardNamed(part.heading.title) || isGroup(part.heading.title)),
  );
  if (marked || cards.some(({ card }) => card.count === undefined || card.board)) return undefined;
  const [gap, ...otherGaps] = parts.filter((part) => part.line.opensBlock && isBetween(part, cards));
  if (gap?.kind !== "card" || otherGaps.length > 0) return undefined;
  const main = sumOf(cards.slice(0, cards.indexOf(gap)), ({ card }) => countIn(card.count ?? "") ?? 0);
  if (main > LARGEST_DECK) return undefined;
  if (main < SMALLEST_DECK)
    warnings.push(`The blank line above line ${gap.line.number} starts the sideboard.`);
  return gap.line;
}

function isBetween({ line }: ParsedLine, cards: readonly ParsedLine[]): boolean {
  return line.number > (cards[0]?.line.number ?? 0) && line.number <= (cards.at(-1)?.line.number ?? 0);
}

/** Where the cards under a heading go, or undefined if it only groups them. */
function placeUnder({ title, mark }: Heading): Place | undefined {
  if (title === "companion") return title;
  if (mark === "[") return boardNamed(title) ?? (OUTSIDE_THE_DECK.test(title) ? "side" : "main");
  return boardNamed(title);
}

/** CubeCobra opens with "# mainboard", and heads each of the owner's own boards in the same way. */
function isOwnBoard({ title, mark }: Heading, line: Line, first: Line | undefined): boolean {
  const isBoard = /^(basics|tokens)$/.test(title) || !isGroup(title);
  return first?.text.trim() === "# mainboard" && mark === "#" && line.opensBlock && isBoard;
}

/** Reads one card a line, under any headings. `customCards` are the list's own cards, by name. */
export function readText(
  lines: readonly Line[],
  customCards: ReadonlyMap<string, Card>,
  findings: Findings,
): void {
  const { rows, warnings, headings } = findings;
  const parts = parseLines(lines);
  const sideboard = unmarkedSideboard(parts, findings);
  const companions: Row[] = [];
  let place: Place = "main";

  for (const part of parts) {
    const { line } = part;
    if (line === sideboard) place = "side";
    if (place === "companion" && line.opensBlock) place = rows.at(-1)?.board ?? "main";
    if (part.kind === "heading") {
      const own = isOwnBoard(part.heading, line, lines[0]);
      place = placeUnder(part.heading) ?? (own ? anyBoardNamed(part.heading.title, findings) : place);
    }
    if (part.kind === "heading" || part.kind === "property") headings.push(line.text.trim());
    if (part.kind === "title") warnings.push(skipped(line, "it looks like a title"));
    if (part.kind === "too long") warnings.push(skipped(line, "it is too long for a card"));
    if (part.kind !== "card") continue;

    const { set, collectorNumber, board = place } = part.card;
    const row = nameAndCount(part.card.name, part.card.count);
    if (typeof row === "string") warnings.push(skipped(line, row));
    else {
      const { name, count } = row;
      const design = customCards.size > 0 ? customCards.get(nameKey(name)) : undefined;
      const card = { ...design, name, set, collectorNumber };
      if (board === "companion") companions.push({ card, count, board: "side" });
      else rows.push({ card, count, board });
    }
  }
  // Arena lists a companion in the sideboard as well.
  const inSideboard = new Set(rows.filter((row) => row.board === "side").map((row) => row.card.name));
  rows.push(...companions.filter((companion) => !inSideboard.has(companion.card.name)));
}
