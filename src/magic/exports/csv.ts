import Papa from "papaparse";
import { type Card, isLand } from "../cards/card.ts";
import { printingKey } from "../cards/printing.ts";
import { type Boards, tally } from "./boards.ts";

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

export function writeCsv({ main, side }: Boards): string {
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
