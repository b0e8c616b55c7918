import * as v from "valibot";
import type { Card } from "../cards/card.ts";
import { nameKey } from "../cards/names.ts";
import { cardFromEntry, looseText, looseWords } from "./fields.ts";
import type { Line } from "./lines.ts";
import type { Findings } from "./list.ts";
import { cleanName } from "./values.ts";

const SECTION = /^\s*\[(\p{L}[^[\]]*)\]\s*$/u;

const pictures = {
  image: looseText,
  image_uris: v.fallback(v.optional(v.record(v.string(), looseText)), undefined),
};

const designSchema = v.object({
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
  back: v.fallback(v.optional(v.object(pictures)), undefined),
});

type Design = v.InferOutput<typeof designSchema>;

function pictureOf(side: Design["back"]): string | undefined {
  return side?.image ?? side?.image_uris?.en ?? Object.values(side?.image_uris ?? {})[0];
}

function cardOf(name: string, design: Design, findings: Findings): Card {
  const fields = {
    cost: design.mana_cost,
    type: design.subtypes?.length ? `${design.type ?? ""} — ${design.subtypes.join(" ")}` : design.type,
    colours: design.colors?.join("") ?? "",
    text: design.oracle_text,
    power: design.power,
    toughness: design.toughness,
    stats: design.loyalty,
    rarity: design.rarity,
    listRating: design.rating,
    picture: pictureOf(design),
    backPicture: pictureOf(design.back),
    // An entry with no type only adds to a real card, such as by giving it another picture.
    custom: String(design.type !== undefined),
  };
  return cardFromEntry(name, fields, findings);
}

function readDesigns(json: string, findings: Findings): Map<string, Card> {
  const customCards = new Map<string, Card>();
  const entries = v.safeParse(v.pipe(v.string(), v.parseJson(), v.array(v.unknown())), json);
  if (!entries.success) {
    findings.warnings.push("[CustomCards] is not a valid JSON list, so its cards have names only.");
    return customCards;
  }
  entries.output.forEach((entry, index) => {
    const design = v.safeParse(designSchema, entry);
    const name = design.success && cleanName(design.output.name);
    if (name) customCards.set(nameKey(name), cardOf(name, design.output, findings));
    else findings.warnings.push(`Custom card ${index + 1} was skipped, as it has no name.`);
  });
  return customCards;
}

/** Parts a Draftmancer file's sheets from its custom cards and settings. Other lists pass through. */
export function takeCustomCards(
  lines: readonly Line[],
  findings: Findings,
): { sheets: Line[]; customCards: Map<string, Card> } {
  const sheets: Line[] = [];
  const json: string[] = [];
  let section = "";
  for (const line of lines) {
    const heading = SECTION.exec(line.text)?.[1];
    section = heading?.toLowerCase() ?? section;
    if (heading || !["customcards", "settings", "layouts"].includes(section)) sheets.push(line);
    else if (section === "customcards") json.push(line.text);
  }
  return { sheets, customCards: json.length > 0 ? readDesigns(json.join("\n"), findings) : new Map() };
}
