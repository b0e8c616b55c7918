import { at } from "../../engine/arrays.ts";
import { type CardLine, readCardLine, withBareCount } from "./card-line.ts";
import { type Heading, headingIn, isProperty, isRule, soundsLikeTitle } from "./headings.ts";
import { type Line, mostly } from "./lines.ts";
import { plain } from "./values.ts";

const LONGEST_LINE = 500;
const TALLEST_TITLE = 3;
/** This many counted lines show that a list counts every card. */
const HABIT = 8;

/** What a line of a text list is. A `title` is a guess: it might be a card. */
export type Part = { readonly line: Line } & (
  | { readonly kind: "card"; readonly card: CardLine }
  | { readonly kind: "heading"; readonly heading: Heading }
  | { readonly kind: "rule" | "property" | "title" | "prose" }
);

export function partOf(line: Line): Part {
  const padded = plain(line.text.slice(0, LONGEST_LINE));
  // A spreadsheet pads its rows with separators.
  const text = /[,;]$/.test(padded) ? padded.replace(/[,; ]+$/, "") : padded;
  if (isRule(text)) return { line, kind: "rule" };
  const heading = headingIn(text);
  if (heading) return { line, kind: "heading", heading };
  if (isProperty(text)) return { line, kind: "property" };
  if (line.text.trim().length > LONGEST_LINE) return { line, kind: "prose" };
  return { line, kind: "card", card: readCardLine(text) };
}

function isBareName(part: Part | undefined): boolean {
  return part?.kind === "card" && part.card.count === undefined && part.card.set === undefined;
}

function withBareCounts(parts: Part[]): Part[] {
  const cards = parts.flatMap((part) => (part.kind === "card" ? [part.card] : []));
  if (cards.length < 2 || !mostly(cards, (card) => withBareCount(card) !== card)) return parts;
  return parts.map((part) => (part.kind === "card" ? { ...part, card: withBareCount(part.card) } : part));
}

/** Lines that stand alone above a rule. One heading's underline is not the next one's overline. */
function underlined(parts: readonly Part[]): number[] {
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
function opening(parts: readonly Part[]): number[] {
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
function uncounted(parts: readonly Part[]): number[] {
  const bare = [...parts.keys()].filter((index) => isBareName(parts[index]));
  const counted = parts.filter((part) => part.kind === "card" && part.card.count !== undefined);
  const headsBlock = (index: number): boolean =>
    at(parts, index).line.opensBlock || (index < TALLEST_TITLE && isBareName(parts[index - 1]));
  return counted.length >= Math.max(HABIT, bare.length * 2) && bare.every(headsBlock) ? bare : [];
}

/** Tells cards from everything else, by each line's own look and then by its neighbours. */
export function outline(lines: readonly Line[]): Part[] {
  const parts = withBareCounts(lines.map(partOf));
  // Arena names a deck on the line under "About".
  const about = parts.findIndex((part) => part.kind === "heading" && part.heading.title === "about");
  const named = about < 0 ? undefined : parts[about + 1];
  if (named?.line.text.startsWith("Name ")) parts[about + 1] = { line: named.line, kind: "property" };
  for (const findTitles of [underlined, opening, uncounted]) {
    for (const index of findTitles(parts)) parts[index] = { line: at(parts, index).line, kind: "title" };
  }
  return parts;
}
