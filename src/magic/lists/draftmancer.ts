import * as v from "valibot";
import { count } from "../../engine/words.ts";
import type { Card } from "../cards/card.ts";
import { nameKey } from "../cards/names.ts";
import { cardFromEntry, type Fields, looseText, looseWords } from "./fields.ts";
import type { Line } from "./lines.ts";
import { excerpt, type Findings, MOST_CARDS } from "./list.ts";
import { cleanName } from "./values.ts";

/** "[Rare(1)]", or a sheet's name with the brace that opens its options. */
const SECTION = /^\[(?=\d* ?\p{L})([^[\]{"]+)(?:\]$|(\{)\s*(?:["}]|$))/u;

const STRING = String.raw`("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)`;
const COMMENT = new RegExp(String.raw`${STRING}|(?:#|//).*|/\*[^]*?(?:\*/|$)`, "g");
const TRAILING_COMMA = new RegExp(String.raw`${STRING}|,(?=\s*[\]}])`, "g");
const BRACKET = new RegExp(String.raw`${STRING}|(?:#|//).*|([[{])|([\]}])`, "g");

const pictures = {
  image: looseText,
  image_uris: v.fallback(v.optional(v.record(v.string(), looseText)), undefined),
};

const entrySchema = v.object({
  ...pictures,
  name: v.string(),
  mana_cost: looseText,
  type: looseText,
  subtypes: looseWords,
  colors: looseWords,
  oracle_text: looseText,
  power: looseText,
  toughness: looseText,
  loyalty: looseText,
  rarity: looseText,
  rating: looseText,
  set: looseText,
  collector_number: looseText,
  back: v.fallback(v.optional(v.object(pictures)), undefined),
});

type CustomEntry = v.InferOutput<typeof entrySchema>;

function pictureOf(side: CustomEntry["back"]): string | undefined {
  return side?.image ?? side?.image_uris?.en ?? Object.values(side?.image_uris ?? {})[0];
}

/** The fields that an entry gives, and no key for those that it leaves out. */
function fieldsOf(entry: CustomEntry): Fields {
  const fields: Fields = {
    cost: entry.mana_cost,
    type: entry.subtypes?.length ? `${entry.type ?? ""} — ${entry.subtypes.join(" ")}` : entry.type,
    colours: entry.colors?.join(""),
    text: entry.oracle_text,
    power: entry.power,
    toughness: entry.toughness,
    stats: entry.loyalty,
    rarity: entry.rarity,
    listRating: entry.rating,
    set: entry.set,
    collectorNumber: entry.collector_number,
    picture: pictureOf(entry),
    backPicture: pictureOf(entry.back),
    // An entry with no type only adds to a real card, such as by giving it another picture.
    custom: entry.type === undefined ? undefined : "true",
  };
  return Object.fromEntries(Object.entries(fields).filter(([, text]) => text !== undefined));
}

/** A list's own cards. A later entry of a name is another printing, and gives only what differs. */
export class CustomCards {
  private readonly firstPrintings = new Map<string, Fields>();
  private readonly cards = new Map<string, Card>();

  add(name: string, own: Fields, findings: Findings): void {
    const first = this.firstPrintings.get(nameKey(name));
    if (!first) this.firstPrintings.set(nameKey(name), own);
    const card = cardFromEntry(name, { colours: "", ...first, ...own }, findings);
    for (const key of keysOf(card)) if (!this.cards.has(key)) this.cards.set(key, card);
  }

  /** The printing that a line names, or else the nearest. */
  find(wanted: Card): Card | undefined {
    if (this.cards.size === 0) return undefined;
    return keysOf(wanted)
      .map((key) => this.cards.get(key))
      .find(Boolean);
  }
}

/** From the most exact to the least. */
function keysOf({ name, set, collectorNumber }: Card): string[] {
  const printings = [
    set && collectorNumber && `${set}#${collectorNumber}`,
    collectorNumber && `#${collectorNumber}`,
    set,
  ];
  return [...printings.filter(Boolean), ""].map((printing) => `${nameKey(name)}|${printing}`);
}

/** Draftmancer's JSON may hold comments and trailing commas. */
function readCustomCards(loose: string, cards: CustomCards, findings: Findings): void {
  const json = loose.replace(COMMENT, "$1").replace(TRAILING_COMMA, "$1");
  const schema = v.pipe(v.string(), v.parseJson(), v.array(v.unknown()), v.maxLength(MOST_CARDS));
  const entries = v.safeParse(schema, json);
  if (!entries.success) {
    const list = `a valid JSON list of at most ${count(MOST_CARDS, "card")}`;
    findings.warnings.push(`[CustomCards] is not ${list}, so its cards have names only.`);
    return;
  }
  entries.output.forEach((written, index) => {
    const entry = v.safeParse(entrySchema, written);
    const name = entry.success && cleanName(entry.output.name);
    if (name) cards.add(name, fieldsOf(entry.output), findings);
    else findings.warnings.push(`Custom card ${index + 1} was skipped, as it has no name.`);
  });
}

/** How many more brackets a line of JSON opens than it closes. */
function bracketsOpened(text: string): number {
  let opened = 0;
  for (const [, , open, close] of text.matchAll(BRACKET)) opened += Number(!!open) - Number(!!close);
  return opened;
}

/** Parts a Draftmancer file's sheets from its custom cards and settings. Other lists pass through. */
export function takeCustomCards(
  lines: readonly Line[],
  source: string,
  findings: Findings,
): { sheets: Line[]; customCards: CustomCards } {
  const sheets: Line[] = [];
  const jsonLines: { first: number; last: number }[] = [];
  let section = "";
  let depth = 0;
  const warnIfOpen = (): void => {
    if (depth > 0 && section !== "customcards")
      findings.warnings.push(
        `A bracket under [${excerpt(section)}] is never closed, so no cards were read there.`,
      );
  };
  for (const line of lines) {
    const text = line.text.trim();
    const [, heading, options] = SECTION.exec(text) ?? [];
    if (heading) {
      warnIfOpen();
      section = heading.trim().toLowerCase();
      depth = options ? bracketsOpened(text) : 0;
      sheets.push(options ? { ...line, text: `[${heading.trim()}]` } : line);
      if (section === "customcards") jsonLines.push({ first: line.number + 1, last: line.number });
    } else if (depth > 0 || (/^(customcards|settings)$/.test(section) && /^[[\]{}"#/]/.test(text))) {
      depth += bracketsOpened(text);
      const json = jsonLines.at(-1);
      if (json && section === "customcards") json.last = line.number;
    } else if (section !== "layouts") sheets.push(line);
  }
  warnIfOpen();
  // From the source, since a comma alone on its line counts as blank in `lines`.
  const sourceLines = jsonLines.length > 0 ? source.split("\n", jsonLines.at(-1)?.last) : [];
  const customCards = new CustomCards();
  for (const { first, last } of jsonLines) {
    if (last >= first) readCustomCards(sourceLines.slice(first - 1, last).join("\n"), customCards, findings);
  }
  return { sheets, customCards };
}
