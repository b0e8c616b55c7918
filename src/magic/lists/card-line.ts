import type { Board } from "../../protocol/lists.ts";
import { setCode } from "../cards/printing.ts";
import { boardNamed, LONGEST } from "./list.ts";

/** One line of a text list, taken apart. */
export interface CardLine {
  name: string;
  /** As it was written, and absent if it was not. */
  count?: string;
  board?: Board;
  set?: string;
  collectorNumber?: string;
}

/** A pattern to take off a line. Its named groups are kept. */
type Affix = RegExp;

const NUMBER = String.raw`(?<collectorNumber>[A-Za-z_-]*\d[\w★†*-]*)(?:/\d+)?`;
const FINISH =
  "(?:non-?|etched |surge )?foil(?: etched)?|etched|proxy|promo|showcase|borderless|(?:extended|full|alternate)[ -]art|retro(?: frame)?";

const BULLET: Affix = /^(?:[-*•·–—>]|\d+[.)]) (?:\[[ x]\] )?/;
const BOARD_PREFIX: Affix = /^(?<tags>SB|Sideboard|Maybe(?:board)?): ?/i;

const COUNTS_BEFORE: readonly Affix[] = [
  /^(?<count>\d+) ?[x×*] (?=\S)/i,
  /^(?<count>\d+)[x×](?=\p{Lu})/u,
  /^[x×] ?(?<count>\d+) /i,
  /^[([](?<count>\d+)x?[)\]] /,
  /^"?(?<count>\d+)"?(?: [-–—] | ?[,;:|] ?(?=\D))/,
  /^(?!1996 World Champion)(?<count>-?\d+(?:[.,]\d\d?)?) /i,
];

const COUNTS_AFTER: readonly Affix[] = [
  /(?:,? [x×*] ?|×)(?<count>\d+)$/i,
  /,? (?<count>\d+) ?[x×]$/i,
  / \([x×]?(?<count>\d+)[x×]?\)$/i,
  /(?: [-–—] |: | ?[,;] ?)"?(?<count>\d+)"?$/,
];

/** XMage's "[M10:146]", Deckstats' "[M10#146]" and Magic Workstation's "[M10]". */
const PRINTING_BEFORE: Affix = /^\[(?<set>\w*)(?:[:#](?<collectorNumber>[^\]]*))?\] /;

/** Comments, and Archidekt's labels. */
const NOTES: readonly Affix[] = [/ \^[^^]*\^$/, / #(?!\d).*$/];

const PRINTINGS: readonly Affix[] = [
  / (?:\*\w+\*|\+F|[([](?:F|E|FE)[)\]]|<[^<>]*>|(?:\{[^{}]+\})+)$/i,
  new RegExp(String.raw` (?:[([](?:${FINISH})[)\]]|[-–—] (?:${FINISH})|(?<=[\d)\]] )(?:${FINISH}))$`, "i"),
  / \| (?<set>[A-Z\d]{3,5})$/,
  // Forge's "|M10|1", in which the number picks an artwork.
  /\+?\|(?!\| )(?<set>\w*)(?:\|(?:\[(?<collectorNumber>[^\]|]+)\]|[^|]*))*$/,
  new RegExp(String.raw` [([](?<set>\w{2,8})[)\]] #?${NUMBER}$`),
  new RegExp(String.raw` [([](?<set>\w{2,6})(?:[:# -]| #)${NUMBER}[)\]]$`),
  // Mixed case is part of a name, as in "Hazmat Suit (Used)".
  / \((?<set>[A-Z\d_]{2,8}|[a-z\d]{2,5})?\)$/,
  / \[(?<set>[A-Z\d]{2,5}|[a-z\d]{3})\]$/,
];

const SUFFIXES: readonly Affix[] = [...NOTES, ...PRINTINGS, / \[(?<tags>[^[\]]*)\]$/];

const MOST_SUFFIXES = 10;
/** Most lines end in their name, and need no search. */
const MARKED = /[\d([|#*+^<{]| [-–—] /;

const QUOTED = /^(?:"(?<inner>(?:[^"]|"")+)"|\[\[(?<linked>.+)\]\])/;
/** The real cards whose whole names are in quotes. */
const OWN_QUOTES = /^"(Ach! Hans|Rumors of My Death)/i;

/** Archidekt's first category decides the board, and "{noDeck}" keeps a card out of the deck. */
function boardTagged(tags: string): Board | undefined {
  const [first = ""] = tags.split(",");
  return boardNamed(first.replace(/\{.*/, "")) ?? (first.includes("{noDeck}") ? "maybe" : undefined);
}

/** Takes the first affix that fits off the name, and says whether there was one. */
function take(line: CardLine, affixes: readonly Affix[]): boolean {
  for (const affix of affixes) {
    const match = affix.exec(line.name);
    if (!match) continue;
    const { count, set, collectorNumber, tags } = match.groups ?? {};
    line.name = line.name.replace(affix, "");
    if (count) line.count = count;
    if (set) line.set = setCode(set);
    if (collectorNumber) line.collectorNumber = collectorNumber;
    if (tags) line.board ??= boardTagged(tags);
    return true;
  }
  return false;
}

function takeSuffixes(line: CardLine): void {
  if (!MARKED.test(line.name)) return;
  for (let taken = 0; taken < MOST_SUFFIXES; taken++) {
    const tookCount = line.count === undefined && take(line, COUNTS_AFTER);
    if (!tookCount && !take(line, SUFFIXES)) return;
  }
}

/** Expects plain text. A name in quotes is taken as it stands, whatever it looks like. */
export function readCardLine(text: string): CardLine {
  const line: CardLine = { name: text };
  take(line, [BULLET]);
  take(line, [BOARD_PREFIX]);
  // In "1 X (UST) 3", the X is the card.
  take(line, /^\d+ X \(/.test(line.name) ? COUNTS_BEFORE.slice(1) : COUNTS_BEFORE);
  take(line, [PRINTING_BEFORE]);

  const quoted = OWN_QUOTES.test(line.name) ? null : QUOTED.exec(line.name);
  if (quoted) {
    const rest = { ...line, name: line.name.slice(quoted[0].length) };
    takeSuffixes(rest);
    const { inner, linked = "" } = quoted.groups ?? {};
    if (rest.name === "") return { ...rest, name: inner?.replaceAll('""', '"') ?? linked };
  }
  takeSuffixes(line);
  return line;
}

/** Parts a table's name cell, such as "Opt (DOM) 60 *F*", from its printing and finish. */
export function readNameCell(text: string): CardLine {
  const line: CardLine = { name: text };
  if (text.length > LONGEST.textLine || !MARKED.test(text)) return line;
  take(line, [PRINTING_BEFORE]);
  for (let taken = 0; taken < MOST_SUFFIXES && take(line, PRINTINGS); taken++);
  return line;
}

/** Reads "Shock 4", which only the other lines of a list can tell from "Pain 101". */
export function withBareCount(line: CardLine): CardLine {
  const [, name, count] = /^(.+) (\d{1,3})$/.exec(line.name) ?? [];
  return name && count && line.count === undefined ? { ...line, name, count } : line;
}
