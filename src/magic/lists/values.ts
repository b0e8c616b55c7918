import { type Colour, coloursIn } from "../cards/card.ts";
import { partsOf } from "../cards/names.ts";

const LONGEST_NAME = 150;

/** Text with its spaces and curly marks made plain. */
export function plain(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return text
    .normalize("NFC")
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cf}]/gu, "")
    .trim();
}

/** A name as Scryfall would punctuate it, or null if the text cannot be a name. */
export function cleanName(text: string): string | null {
  if (text.length > LONGEST_NAME * 2) return null;
  const name = partsOf(plain(text)).join(" // ");
  return name.length <= LONGEST_NAME && /[\p{L}_]/u.test(name) ? name : null;
}

/** "2.5", "2,5", "1,250.5", "1.250,5", "½" or "61%". A comma before three digits marks thousands. */
export function numberIn(text: string): number | undefined {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  const digits = text
    .replace(/[\s'’%]/g, "")
    .replace("−", "-")
    .replace(/½|^1\/2$/, ".5")
    .replace(/\.(?=\d{3},)|(?<=^-?[1-9]\d{0,2}),(?=\d{3}(?!\d))/g, "")
    .replace(",", ".");
  const number = /^[+-]?[\d.]+(e[+-]?\d+)?$/i.test(digits) ? Number(digits) : Number.NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** "4", "4x", "x4" or "4.0". Undefined unless it is a whole number, zero or more. */
export function countIn(text: string): number | undefined {
  const count = numberIn(text.replace(/^[x×]|[x×]$/i, ""));
  return count !== undefined && Number.isInteger(count) && count >= 0 ? count : undefined;
}

export function isYes(text = ""): boolean {
  return /^(true|yes|y|x|1|wahr|vrai)$/i.test(text);
}

// biome-ignore format: a row for each number of colours
const COLOUR_WORDS: ReadonlyMap<string, string> = new Map(Object.entries({
  colorless: "", colourless: "",
  white: "W", blue: "U", black: "B", red: "R", green: "G",
  azorius: "WU", dimir: "UB", rakdos: "BR", gruul: "RG", selesnya: "GW",
  orzhov: "WB", izzet: "UR", golgari: "BG", boros: "RW", simic: "GU",
  bant: "GWU", esper: "WUB", grixis: "UBR", jund: "BRG", naya: "RGW",
  abzan: "WBG", jeskai: "URW", sultai: "BGU", mardu: "RWB", temur: "GUR",
}));

export function isColourWord(word: string): boolean {
  return COLOUR_WORDS.has(word);
}

/** "WU", "{W}{U}", "White/Blue" or "Azorius". Undefined when it does not say which, as with "Gold". */
export function coloursNamed(text: string): Colour[] | undefined {
  if (/^[WUBRGC]+$/.test(text)) return coloursIn(text);
  const words = text.toLowerCase().match(/[a-z]+/g) ?? [];
  const letters = words
    .filter((word) => word !== "mono" && word !== "and")
    .map((word) => COLOUR_WORDS.get(word) ?? word.toUpperCase())
    .join("");
  return /^[WUBRGC]*$/.test(letters) ? coloursIn(letters) : undefined;
}

/** "{2}{W}" or "2W", with braces. Undefined when it is no mana cost. */
export function costIn(text: string): string | undefined {
  const cost = text.toUpperCase();
  if (/^(\{[^{}]{1,7}\}|[ /])+$/.test(cost)) return cost;
  return /^[\dXWUBRGC]+$/.test(cost) ? cost.replace(/\d+|./g, "{$&}") : undefined;
}
