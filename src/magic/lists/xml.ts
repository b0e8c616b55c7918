import { cardFrom } from "./fields.ts";
import { nameAndCount, skipped } from "./lines.ts";
import { anyBoardNamed, type Findings } from "./list.ts";
import { flagIn } from "./values.ts";

const ROOT = /<(cockatrice_deck|Deck)[\s>]/;
const TAG = /<!--[\s\S]*?(?:-->|$)|<(\/zone|zone|cards?)(?=[\s>])([^<]*)/gi;
const ATTRIBUTE = /\s(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

function unescaped(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,6}|x[\da-fA-F]{1,5}));/g, (_, name, code) => {
    return ENTITIES[name] ?? String.fromCodePoint(Number(`0${code}`));
  });
}

function attributesIn(tag: string): Map<string, string> {
  return new Map(
    [...tag.matchAll(ATTRIBUTE)].map(([, name = "", double, single = ""]) => [
      name.toLowerCase(),
      unescaped(double ?? single),
    ]),
  );
}

/** Gives the line of each position, asked in rising order. */
function lineCounter(text: string): (position: number) => number {
  let line = 1;
  let counted = 0;
  return (position) => {
    for (; counted < position; counted++) if (text[counted] === "\n") line++;
    return line;
  };
}

export function isXmlDeck(text: string): boolean {
  return text.trimStart().startsWith("<") && ROOT.test(text);
}

/** Reads Cockatrice's .cod and MTGO's .dek, which both keep a card in the attributes of one tag. */
export function readXml(text: string, findings: Findings): void {
  const { rows, warnings } = findings;
  const lineAt = lineCounter(text);
  let zone = "main";
  for (const { 0: source, 1: element, 2: inside = "", index } of text.matchAll(TAG)) {
    if (!element) continue;
    const attributes = attributesIn(inside);
    if (/zone/i.test(element)) {
      zone = attributes.get("name") ?? "main";
      continue;
    }
    const line = { number: lineAt(index), text: source };
    const row = nameAndCount(attributes.get("name"), attributes.get("number") ?? attributes.get("quantity"));
    if (typeof row === "string") warnings.push(skipped(line, row));
    else if (zone === "tokens") warnings.push(skipped({ ...line, text: row.name }, "it is a token"));
    else {
      const { name, count } = row;
      const printing = {
        set: attributes.get("setshortname"),
        collectorNumber: attributes.get("collectornumber"),
        scryfallId: attributes.get("uuid"),
      };
      const board = flagIn(attributes.get("sideboard") ?? "") ? "side" : anyBoardNamed(zone, findings);
      rows.push({ card: cardFrom(name, printing).card, count, board });
    }
  }
  if (!/<\/(cockatrice_deck|Deck)\s*>/.test(text))
    warnings.push("The file ends early, so cards may be missing.");
}
