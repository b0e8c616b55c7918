import { sumOf } from "../../engine/arrays.ts";
import type { Board } from "../../protocol/lists.ts";
import type { Card } from "../cards/card.ts";
import { nameKey } from "../cards/names.ts";
import { type Heading, isGroup } from "./headings.ts";
import { type Line, nameAndCount, skipped } from "./lines.ts";
import { anyBoardNamed, boardNamed, type Findings, LARGEST_DECK, type Row } from "./list.ts";
import { outline, type Part } from "./outline.ts";
import { countIn } from "./values.ts";

const SMALLEST_DECK = 40;
/** Forge's sections for cards that start outside the deck. */
const OUTSIDE_THE_DECK = /^(avatar|planes|schemes|conspiracy|dungeon|attractions|contraptions)$/;

type Place = Board | "companion";

/** The line at which MTGO's sideboard starts: after the one gap in a deck of counted cards. */
function unmarkedSideboard(parts: readonly Part[], { warnings }: Findings): Line | undefined {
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

function isBetween({ line }: Part, cards: readonly Part[]): boolean {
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

/** Reads one card a line, under any headings. `designs` are the list's own cards, by name. */
export function readText(
  lines: readonly Line[],
  designs: ReadonlyMap<string, Card>,
  findings: Findings,
): void {
  const { rows, warnings, headings } = findings;
  const parts = outline(lines);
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
    if (part.kind === "prose") warnings.push(skipped(line, "it is too long for a card"));
    if (part.kind !== "card") continue;

    const { set, collectorNumber, board = place } = part.card;
    const row = nameAndCount(part.card.name, part.card.count);
    if (typeof row === "string") warnings.push(skipped(line, row));
    else {
      const { name, count } = row;
      const design = designs.size > 0 ? designs.get(nameKey(name)) : undefined;
      const card = { ...design, name, set, collectorNumber };
      if (board === "companion") companions.push({ card, count, board: "side" });
      else rows.push({ card, count, board });
    }
  }
  // Arena lists a companion in the sideboard as well.
  const inSideboard = new Set(rows.filter((row) => row.board === "side").map((row) => row.card.name));
  rows.push(...companions.filter((companion) => !inSideboard.has(companion.card.name)));
}
