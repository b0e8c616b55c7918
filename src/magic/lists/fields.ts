import * as v from "valibot";
import { type Card, coloursIn, isLand, landTypesIn, RARITIES } from "../cards/card.ts";
import { manaIn } from "../cards/mana.ts";
import { pictureAddress, scryfallId, setCode } from "../cards/printing.ts";
import { excerpt, type Findings } from "./list.ts";
import { coloursNamed, costIn, isYes, numberIn } from "./values.ts";

/** The headings under which tools and people put each field, the most telling first. */
export const HEADINGS = {
  name: ["cardname", "name", "card", "cardtitle", "englishname", "cards", "title"],
  count: ["count", "quantity", "qty", "amount", "copies", "totalqty", "regqty", "anzahl", "cantidad"],
  board: ["board", "section", "zone"],
  side: ["sideboard", "sideboarded", "issideboard"],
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

/** Reads a card's facts, and says which of them could not be used. */
export function cardFrom(name: string, fields: Fields): { card: Card; problems: string[] } {
  const problems: string[] = [];
  const cost = parsed(fields.cost, costIn, "its mana cost is unclear", problems);
  const manaValue = parsed(fields.manaValue, numberIn, "its mana value is not a number", problems);
  const rarity = fields.rarity?.toLowerCase().slice(0, 3);
  const { power, toughness } = fields;
  const card: Card = {
    name,
    cost,
    manaValue: manaValue ?? (cost ? manaIn(cost) : undefined),
    type: fields.type ? typeIn(fields.type) : undefined,
    stats: power && toughness ? `${power}/${toughness}` : fields.stats || undefined,
    text: fields.text || undefined,
    listRating: parsed(fields.listRating, ratingIn, "its rating is no number or grade", problems),
    elo: parsed(fields.elo, numberIn, "its Elo is not a number", problems),
    rarity: rarity ? ALL_RARITIES.find((known) => known.startsWith(rarity)) : undefined,
    set: setCode(fields.set ?? ""),
    collectorNumber: fields.collectorNumber || undefined,
    scryfallId: scryfallId(fields.scryfallId ?? ""),
    layout: fields.layout || undefined,
    picture: parsed(fields.picture, pictureAddress, NO_ADDRESS, problems),
    backPicture: parsed(fields.backPicture, pictureAddress, NO_ADDRESS, problems),
    custom: isYes(fields.custom) || isYes(fields.voucher) || undefined,
  };
  return { card: Object.assign(card, colourFacts(card, fields)), problems };
}

/** The card of a JSON entry, which has no line to be named by. */
export function cardFromEntry(name: string, fields: Fields, { warnings }: Findings): Card {
  const { card, problems } = cardFrom(name, fields);
  warnings.push(...problems.map((problem) => `${name} was read, but ${problem}`));
  return card;
}
