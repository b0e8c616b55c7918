import * as v from "valibot";
import { type Card, coloursIn, isLand, landTypesIn, RARITIES } from "../cards/card.ts";
import { manaIn } from "../cards/mana.ts";
import { pictureAddress, scryfallId, setCode } from "../cards/printing.ts";
import { overLimit } from "./lines.ts";
import { excerpt, type Findings, LONGEST } from "./list.ts";
import { coloursNamed, costIn, flagIn, HIGHEST_MANA_VALUE, isSpreadsheetError, numberIn } from "./values.ts";

/** The headings under which tools and people put each field, the most telling first. */
export const HEADINGS = {
  name: [
    ...["cardname", "name", "card", "cardtitle", "englishname", "cards", "title"],
    ...["kartenname", "karte", "nom", "carte", "nome", "nombre", "carta", "naam"],
  ],
  count: [
    ...["count", "quantity", "qty", "amount", "copies", "totalqty", "regqty"],
    ...["anzahl", "menge", "quantite", "qte", "nombre", "cantidad", "quantita", "quantidade", "aantal"],
  ],
  board: ["board", "section", "zone"],
  main: ["mainboard", "maindeck", "main", "md"],
  side: ["sideboard", "side", "sb", "banquillo", "reserve", "reserva"],
  sideboarded: ["sideboarded", "issideboard"],
  maybe: ["maybeboard", "maybe"],
  category: ["category", "categories"],
  cost: ["manacost", "cost", "castingcost"],
  manaValue: ["cmc", "manavalue", "mv", "convertedmanacost"],
  type: ["typeline", "type", "types", "cardtype"],
  colours: ["color", "colour", "colors", "colours", "coloridentity", "colouridentity"],
  filedUnder: ["colorcategory", "colourcategory"],
  text: ["oracletext", "rulestext", "cardtext", "text"],
  stats: ["stats", "pt", "powertoughness", "loyalty"],
  power: ["power"],
  toughness: ["toughness"],
  rarity: ["rarity"],
  set: ["setcode", "editioncode", "set", "edition", "printing", "expansion"],
  collectorNumber: ["collectornumber", "cardnumber", "collector", "collectorno", "cn"],
  scryfallId: ["scryfallid", "id", "uuid"],
  layout: ["layout"],
  picture: ["imageurl", "image", "picture", "imgurl"],
  backPicture: ["imagebackurl", "backimage", "backpicture"],
  listRating: ["rating", "myrating", "score", "strength", "grade", "powerlevel"],
  elo: ["elo", "elorating", "cubecobraelo"],
  custom: ["custom"],
  voucher: ["voucher"],
} as const;

export type Field = keyof typeof HEADINGS;

/** What a list says of one card, as it was written. A field that the list lacks is absent. */
export type Fields = Partial<Record<Field, string>>;

/** "scryfall id", "mana value". */
export function fieldLabel(field: Field): string {
  return field.replace(/[A-Z]/, " $&").toLowerCase();
}

/** For fields that come as JSON: one of the wrong kind is unknown, and the card is still read. */
export const looseText = v.fallback(
  v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String))),
  undefined,
);
export const looseWords = v.fallback(v.optional(v.array(v.string())), undefined);

const NO_ADDRESS = "a picture of it is not at a direct HTTPS address";
const ALL_RARITIES = [...RARITIES, "special", "bonus"];
const GRADES = ["F", "D-", "D", "D+", "C-", "C", "C+", "B-", "B", "B+", "A-", "A", "A+"];

function ratingIn(text: string): number | undefined {
  const grade = GRADES.indexOf(text.toUpperCase());
  return grade < 0 ? numberIn(text) : grade;
}

function manaValueIn(text: string): number | undefined {
  const value = numberIn(text);
  return value !== undefined && value >= 0 && value <= HIGHEST_MANA_VALUE ? value : undefined;
}

/** A spreadsheet takes "2/3" for a date, and saves it as "3-Feb" or "2/3/2026". */
function statsIn(text: string): string | undefined {
  return /^\d\d?[-. ]+\p{L}{3}|^\d{1,4}[-./]\d\d?[-./]\d{2,4}$/u.test(text) ? undefined : text;
}

/** "Creature - Elf" and "ARTIFACT_CREATURE", as a card would print them. */
function typeIn(text: string): string {
  const type = text.replace(/ [-–] /g, " — ");
  if (/[A-Z][a-z]/.test(type)) return type;
  return type
    .replaceAll("_", " ")
    .toLowerCase()
    .replace(/(?<!\S)\p{L}/gu, (initial) => initial.toUpperCase());
}

function colourFacts(card: Card, fields: Fields): Partial<Card> {
  const written = fields.colours ? coloursNamed(fields.colours) : undefined;
  if (isLand(card)) {
    // CubeCobra writes a land's colour identity, which is the mana it makes.
    const produces = written?.length ? written : landTypesIn(card.type ?? "");
    return { colours: [], produces: produces.length > 0 ? produces : undefined };
  }
  if (card.cost) return { colours: written ?? coloursIn(card.cost) };
  if (fields.filedUnder?.toLowerCase() === "hybrid") return { colours: written, hybrid: true };
  if (written?.length) return { colours: written };
  // An owner files a colourless card under the colour that it needs.
  const filedUnder = fields.filedUnder ? coloursNamed(fields.filedUnder) : undefined;
  return { colours: filedUnder ?? written ?? (fields.colours === "" && card.type ? [] : undefined) };
}

/** A cell's value. One that is given but cannot be used adds to `problems`. */
function parsed<T>(
  text: string | undefined,
  parse: (text: string) => T | undefined,
  problem: string,
  problems: string[],
): T | undefined {
  if (!text) return undefined;
  const value = parse(text);
  if (value === undefined && !/^(-|n\/a|null)$/i.test(text)) problems.push(`${problem}: ${excerpt(text)}`);
  return value;
}

/** Leaves out the fields that are too long, or that a spreadsheet has spoilt. */
function usable(fields: Fields, problems: string[]): Fields {
  let kept = fields;
  for (const key in fields) {
    const field = key as Field;
    const text = fields[field] ?? "";
    const isLong = field === "text" || field === "picture" || field === "backPicture";
    const limit = isLong ? LONGEST.textOrAddress : LONGEST.field;
    if (text.length <= limit && !isSpreadsheetError(text)) continue;
    const reason = text.length > limit ? overLimit(limit) : `a spreadsheet's error: ${text}`;
    problems.push(`its ${fieldLabel(field)} was left out, as it is ${reason}`);
    kept = { ...kept, [field]: undefined };
  }
  return kept;
}

/** Reads a card's facts, and says which of them could not be used. */
export function cardFrom(name: string, written: Fields): { card: Card; problems: string[] } {
  const problems: string[] = [];
  const fields = usable(written, problems);
  const cost = parsed(fields.cost, costIn, "its mana cost is unclear", problems);
  const manaValue = parsed(
    fields.manaValue,
    manaValueIn,
    "its mana value is not a number from 0 to a million",
    problems,
  );
  const rarity = fields.rarity?.toLowerCase().slice(0, 3);
  const { power, toughness } = fields;
  const card: Card = {
    name,
    cost,
    manaValue: manaValue ?? (cost ? manaIn(cost) : undefined),
    type: fields.type ? typeIn(fields.type) : undefined,
    stats:
      power && toughness
        ? `${power}/${toughness}`
        : parsed(fields.stats, statsIn, "its power and toughness have become a date", problems),
    text: fields.text || undefined,
    listRating: parsed(fields.listRating, ratingIn, "its rating is no number or grade", problems),
    elo: parsed(fields.elo, numberIn, "its Elo is not a number", problems),
    rarity: rarity ? ALL_RARITIES.find((known) => known.startsWith(rarity)) : undefined,
    set: setCode(fields.set ?? ""),
    // MTGO adds the size of the set, as in "65/279".
    collectorNumber: fields.collectorNumber?.replace(/\/\d+$/, "") || undefined,
    scryfallId: scryfallId(fields.scryfallId ?? ""),
    layout: fields.layout || undefined,
    picture: parsed(fields.picture, pictureAddress, NO_ADDRESS, problems),
    backPicture: parsed(fields.backPicture, pictureAddress, NO_ADDRESS, problems),
    custom:
      parsed(fields.custom, flagIn, "whether it is custom is unclear", problems) ||
      flagIn(fields.voucher ?? "") ||
      undefined,
  };
  return { card: Object.assign(card, colourFacts(card, fields)), problems };
}

/** The card of a JSON entry, which has no line to be named by. */
export function cardFromEntry(name: string, fields: Fields, { warnings }: Findings): Card {
  const { card, problems } = cardFrom(name, fields);
  warnings.push(...problems.map((problem) => `${name} was read, but ${problem}`));
  return card;
}
