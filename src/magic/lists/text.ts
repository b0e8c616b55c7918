import { at, sumOf } from "../../engine/arrays.ts";
import type { Board } from "../../protocol/lists.ts";
import { type CardLine, readCardLine, withBareCount } from "./card-line.ts";
import type { CustomCards } from "./draftmancer.ts";
import {
  type Heading,
  headingIn,
  isCompanion,
  isGroup,
  isProperty,
  isRule,
  soundsLikeTitle,
} from "./headings.ts";
import { type Line, mostly, nameAndCount, numbersRows, overLimit, skipped } from "./lines.ts";
import { anyBoardNamed, boardNamed, type Findings, LARGEST_DECK, LONGEST, type Row } from "./list.ts";
import { countIn, plain } from "./values.ts";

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
  const padded = plain(line.text.slice(0, LONGEST.textLine));
  // A spreadsheet pads its rows with separators.
  const text = /[,;]$/.test(padded) ? padded.replace(/(?<![,; ])[,; ]+$/, "") : padded;
  if (isRule(text)) return { line, kind: "rule" };
  const heading = headingIn(text);
  if (heading) return { line, kind: "heading", heading };
  if (isProperty(text)) return { line, kind: "property" };
  if (line.text.trim().length > LONGEST.textLine) return { line, kind: "too long" };
  return { line, kind: "card", card: readCardLine(text) };
}

function isBareName(part: ParsedLine | undefined): boolean {
  return part?.kind === "card" && part.card.count === undefined && part.card.set === undefined;
}

function isDeckHeading(part: ParsedLine | undefined): boolean {
  return part?.kind === "heading" && /^(deck|main ?(deck|board)?)$/.test(part.heading.title);
}

function withBareCounts(parts: ParsedLine[]): ParsedLine[] {
  const cards = parts.flatMap((part) => (part.kind === "card" ? [part.card] : []));
  if (cards.length < 2 || !mostly(cards, (card) => withBareCount(card) !== card)) return parts;
  return parts.map((part) => (part.kind === "card" ? { ...part, card: withBareCount(part.card) } : part));
}

/** A number that opens a line, and what parts it from the name. */
const ROW_NUMBER = /^\s*"?(\d{1,5})"?(\s*[,;:|]\s*|[.)](?=\p{L})|\s+(?:[-–—] )?)(?![x×*] )/iu;

/** Takes off numbers that run 1, 2, 3, which would otherwise count copies. */
function withoutRowNumbers(parts: ParsedLine[], { warnings }: Findings): ParsedLine[] {
  const matches = parts.map((part) => (part.kind === "card" ? ROW_NUMBER.exec(part.line.text) : null));
  const numbered = matches.filter((match) => match !== null);
  // A short deck may well hold one, two, three and four copies.
  const fewest = numbered.every((match) => match[2] === " ") ? 5 : 4;
  if (
    !numbersRows(
      numbered.map((match) => Number(match[1])),
      fewest,
    )
  )
    return parts;
  warnings.push(
    "The numbers that run 1, 2, 3 were read as row numbers. If they count copies, write 1x, 2x, 3x.",
  );
  return parts.map((part, index) => {
    const text = part.line.text.slice(matches[index]?.[0].length);
    return matches[index] ? { ...parseLine({ ...part.line, text }), line: part.line } : part;
  });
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
    if (isBareName(part) && (isDeckHeading(next) || soundsLikeTitle(part.line.text.trim())))
      titles.push(index);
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
function parseLines(lines: readonly Line[], edited: boolean, findings: Findings): ParsedLine[] {
  const alone = lines.map(parseLine);
  // The programs that write a heading over the deck never number its rows.
  const isExport = alone.some(
    (part) => isDeckHeading(part) || (part.kind === "heading" && part.heading.mark === "["),
  );
  const parts = withBareCounts(isExport ? alone : withoutRowNumbers(alone, findings));
  // Arena names a deck on the line under "About".
  const about = parts.findIndex((part) => part.kind === "heading" && part.heading.title === "about");
  const named = about < 0 ? undefined : parts[about + 1];
  if (named && /^(Name|Nombre|Nom|Nome) /.test(named.line.text))
    parts[about + 1] = { line: named.line, kind: "property" };
  for (const findTitles of edited ? [underlined] : [underlined, opening, uncounted]) {
    for (const index of findTitles(parts)) parts[index] = { line: at(parts, index).line, kind: "title" };
  }
  return parts;
}

const SMALLEST_DECK = 40;
const LARGEST_SIDEBOARD = 15;
/** Forge's sections for cards that start outside the deck. */
const OUTSIDE_THE_DECK = /^(avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions)$/;

type Place = Board | "companion" | "tokens";

export interface TextOptions {
  readonly customCards: CustomCards;
  /** It is a saved list as its owner has edited it, in which a bare name is a card wherever it stands. */
  readonly edited: boolean;
}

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
  if (!gap || otherGaps.length > 0) return undefined;
  const copies = (some: typeof cards): number => sumOf(some, ({ card }) => countIn(card.count ?? "") ?? 0);
  const main = copies(cards.filter(({ line }) => line.number < gap.line.number));
  // Arena heads both boards, in a language that we may not know.
  const isHeaded = gap.kind === "title" && parts[0]?.kind === "title";
  const isDeck = main >= SMALLEST_DECK && copies(cards) - main <= LARGEST_SIDEBOARD;
  if (main > LARGEST_DECK || !(gap.kind === "card" || (isHeaded && isDeck))) return undefined;
  if (main < SMALLEST_DECK || isHeaded)
    warnings.push(`The blank line above line ${gap.line.number} starts the sideboard.`);
  return gap.line;
}

function isBetween({ line }: ParsedLine, cards: readonly ParsedLine[]): boolean {
  return line.number > (cards[0]?.line.number ?? 0) && line.number <= (cards.at(-1)?.line.number ?? 0);
}

/** Where the cards under a heading go, or undefined if it only groups them. */
function placeUnder({ title, mark }: Heading, { text }: Line): Place | undefined {
  if (isCompanion(title)) return "companion";
  // Cockatrice writes "// 2 Tokens". Under other such headings may stand the cards that make tokens.
  if (title === "tokens" && (mark === "[" || /^\/\/ \d+ /.test(text))) return "tokens";
  if (mark === "[") return boardNamed(title) ?? (OUTSIDE_THE_DECK.test(title) ? "side" : "main");
  return boardNamed(title);
}

/** CubeCobra opens with "# mainboard", and heads each of the owner's own boards in the same way. */
function isOwnBoard({ title, mark }: Heading, line: Line, first: Line | undefined): boolean {
  const isBoard = /^(basics|tokens)$/.test(title) || !isGroup(title);
  return first?.text.trim() === "# mainboard" && mark === "#" && line.opensBlock && isBoard;
}

/** Reads one card a line, under any headings. */
export function readText(
  lines: readonly Line[],
  { customCards, edited }: TextOptions,
  findings: Findings,
): void {
  const { rows, warnings, headings } = findings;
  const parts = parseLines(lines, edited, findings);
  const sideboard = unmarkedSideboard(parts, findings);
  const companions: Row[] = [];
  let place: Place = "main";
  let underTokens = false;

  for (const part of parts) {
    const { line } = part;
    if (line === sideboard) place = "side";
    if (place === "companion" && line.opensBlock) place = rows.at(-1)?.board ?? "main";
    if (part.kind === "heading") {
      const own = isOwnBoard(part.heading, line, lines[0]);
      underTokens = !own && /^tokens?$/.test(part.heading.title);
      place = placeUnder(part.heading, line) ?? (own ? anyBoardNamed(part.heading.title, findings) : place);
    }
    if (part.kind === "heading" || part.kind === "property") headings.push(line.text.trim());
    if (part.kind === "title") warnings.push(skipped(line, "it looks like a title"));
    if (part.kind === "too long") warnings.push(skipped(line, `it is ${overLimit(LONGEST.textLine)}`));
    if (part.kind !== "card") continue;

    const { set, collectorNumber, board = place } = part.card;
    const row = nameAndCount(part.card.name, part.card.count);
    if (typeof row === "string") warnings.push(skipped(line, row));
    else if (board === "tokens" || (underTokens && / token$/i.test(row.name)))
      warnings.push(skipped(line, "it is a token"));
    else {
      const { name, count } = row;
      if (underTokens)
        warnings.push("The names under “Tokens” were read as cards. Remove any that are tokens.");
      const card = { ...customCards.find({ name, set, collectorNumber }), name, set, collectorNumber };
      if (board === "companion") companions.push({ card, count, board: "side" });
      else rows.push({ card, count, board });
    }
  }
  // Arena lists a companion in the sideboard as well.
  const inSideboard = new Set(rows.filter((row) => row.board === "side").map((row) => row.card.name));
  rows.push(...companions.filter((companion) => !inSideboard.has(companion.card.name)));
}
