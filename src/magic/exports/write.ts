import Papa from "papaparse";
import { at, groupBy } from "../../engine/arrays.ts";
import { listed } from "../../engine/words.ts";
import type { ExportFile } from "../../protocol/lists.ts";
import { type Card, isLand } from "../cards/card.ts";
import { printingKey } from "../cards/printing.ts";
import { type Entry, LARGEST_DECK } from "../lists/list.ts";
import { parseLine } from "../lists/text.ts";
import { plain } from "../lists/values.ts";
import { type Client, isSpeltByGuess, lacksSecondName, spelling } from "./spelling.ts";

/** A deck, a pool or a whole list, with one card for each copy, in the order to be written. */
export interface Boards {
  readonly name: string;
  readonly main: readonly Card[];
  readonly side: readonly Card[];
}

/** Counts together the cards that a format would write alike. */
function tally(cards: readonly Card[], written: (card: Card) => string): (Entry & { text: string })[] {
  return [...groupBy(cards, written)].map(([text, same]) => ({
    text,
    card: at(same, 0),
    count: same.length,
  }));
}

/** A made-up name such as "Lands" or "Bolt (OLD)" goes in quotes. No real name needs them. */
function quotedIfNeeded(name: string, printing = ""): string {
  const part = parseLine({ number: 1, text: `1 ${name}${printing}`, opensBlock: false });
  const readsBack = part.kind === "card" && part.card.name === name && part.card.count === "1";
  return (readsBack ? name : `"${name.replaceAll('"', '""')}"`) + printing;
}

function withPrinting({ name, set, collectorNumber }: Card): string {
  const isWritable = set && collectorNumber && /^[\w-]*\d[\w★†*-]*$/.test(collectorNumber);
  return quotedIfNeeded(name, isWritable ? ` (${set.toUpperCase()}) ${collectorNumber}` : "");
}

/** Clients get no printings: they refuse one that they lack, and their set codes differ. */
function nameFor(client: Client): (card: Card) => string {
  return (card) => quotedIfNeeded(spelling(card, client));
}

function lines(cards: readonly Card[], written: (card: Card) => string): string[] {
  return tally(cards, written).map(({ count, text }) => `${count} ${text}`);
}

function headed({ main, side }: Boards, written: (card: Card) => string): string {
  const sideboard = side.length > 0 ? ["", "Sideboard", ...lines(side, written)] : [];
  return ["Deck", ...lines(main, written), ...sideboard, ""].join("\n");
}

export function writePlainText(boards: Boards): string {
  return headed(boards, withPrinting);
}

function writeArena(boards: Boards): string {
  return headed(boards, nameFor("arena"));
}

function writeMtgo({ main, side }: Boards): string {
  const name = nameFor("mtgo");
  // A blank line alone marks a sideboard only under something the size of a deck.
  const gap = main.length > 0 && main.length <= LARGEST_DECK ? [""] : ["", "Sideboard"];
  return [...lines(main, name), ...(side.length > 0 ? [...gap, ...lines(side, name)] : []), ""].join("\r\n");
}

function writeForge({ name, main, side }: Boards): string {
  const card = nameFor("forge");
  const metadata = ["[metadata]", `Name=${plain(name)}`];
  return [...metadata, "[Main]", ...lines(main, card), "[Sideboard]", ...lines(side, card), ""].join("\n");
}

function escaped(text: string): string {
  return text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll('"', "&quot;");
}

function zone(name: string, cards: readonly Card[]): string[] {
  const tags = tally(cards, (card) => spelling(card, "cockatrice")).map(
    ({ count, text }) => `    <card number="${count}" name="${escaped(text)}"/>`,
  );
  return [`  <zone name="${name}">`, ...tags, "  </zone>"];
}

function writeCockatrice({ name, main, side }: Boards): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<cockatrice_deck version="1">',
    `  <deckname>${escaped(plain(name))}</deckname>`,
    "  <comments></comments>",
    ...zone("main", main),
    ...zone("side", side),
    "</cockatrice_deck>",
    "",
  ].join("\n");
}

/** As at CubeCobra, a land's colour is the mana it makes. */
function colourOf(card: Card): string | undefined {
  return isLand(card) ? card.produces?.join("") : card.colours && (card.colours.join("") || "C");
}

const COLUMNS: Readonly<Record<string, (card: Card) => string | number | boolean | undefined>> = {
  Name: (card) => card.name,
  "Mana Cost": (card) => card.cost,
  CMC: (card) => card.manaValue,
  Type: (card) => card.type,
  Color: colourOf,
  "Color Category": (card) => (card.hybrid ? "Hybrid" : undefined),
  Stats: (card) => card.stats,
  Rarity: (card) => card.rarity,
  Set: (card) => card.set,
  "Collector Number": (card) => card.collectorNumber,
  "Scryfall ID": (card) => card.scryfallId,
  Layout: (card) => card.layout,
  Rating: (card) => card.listRating,
  Elo: (card) => card.elo,
  Custom: (card) => card.custom,
  "Image URL": (card) => card.picture,
  "Image Back URL": (card) => card.backPicture,
  Text: (card) => card.text,
};

/** A cell that already starts with a guard gets another, since reading takes one off. */
const FORMULA = /^('*[=+@-]|[\t\r])/;

function writeCsv({ main, side }: Boards): string {
  const rows = Object.entries({ mainboard: main, sideboard: side }).flatMap(([board, cards]) =>
    tally(cards, printingKey).map(({ card, count }) => [
      count,
      board,
      ...Object.values(COLUMNS).map((cell) => cell(card)),
    ]),
  );
  const table = [["Count", "Board", ...Object.keys(COLUMNS)], ...rows];
  // Excel needs the byte-order mark to read accents.
  return `\uFEFF${Papa.unparse(table, { escapeFormulae: FORMULA })}\r\n`;
}

interface Writer {
  readonly label: string;
  readonly extension: string;
  readonly mediaType: string;
  readonly write: (boards: Boards) => string;
}

export const EXPORT_FORMATS = {
  arena: { label: "Arena", extension: "txt", mediaType: "text/plain", write: writeArena },
  mtgo: { label: "MTGO", extension: "txt", mediaType: "text/plain", write: writeMtgo },
  cockatrice: { label: "Cockatrice", extension: "cod", mediaType: "application/xml", write: writeCockatrice },
  // A browser may add ".txt" to a download that it takes for plain text.
  forge: { label: "Forge", extension: "dck", mediaType: "application/octet-stream", write: writeForge },
  text: { label: "Plain text", extension: "txt", mediaType: "text/plain", write: writePlainText },
  csv: { label: "CSV", extension: "csv", mediaType: "text/csv", write: writeCsv },
} as const satisfies Record<string, Writer>;

export type ExportFormat = keyof typeof EXPORT_FORMATS;

function spellingWarnings({ main, side }: Boards, format: ExportFormat): string[] {
  if (format === "text" || format === "csv") return [];
  const { label } = EXPORT_FORMATS[format];
  const namesOf = (test: (card: Card) => boolean): string =>
    listed([...new Set([...main, ...side].filter(test).map((card) => card.name))]);
  const [guessed, halves] = [namesOf(isSpeltByGuess), namesOf((card) => lacksSecondName(card, format))];
  return [
    guessed && `Only the names of ${guessed} are known, so ${label} may spell them another way.`,
    halves && `${label} wants the second name of ${halves}, which is unknown until the list has its details.`,
  ].filter(Boolean);
}

export function writeExport(boards: Boards, format: ExportFormat): ExportFile {
  const { label, extension, mediaType, write } = EXPORT_FORMATS[format];
  const stem = boards.name.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "cards";
  return {
    format,
    label,
    fileName: `${stem}.${extension}`,
    mediaType,
    text: write(boards),
    warnings: spellingWarnings(boards, format),
  };
}
