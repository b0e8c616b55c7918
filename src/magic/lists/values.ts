import { type Colour, coloursIn } from "../cards/card.ts";
import { manaIn } from "../cards/mana.ts";
import { partsOf } from "../cards/names.ts";
import { LONGEST } from "./list.ts";

/** Gleemax's, the highest of any real card. */
export const HIGHEST_MANA_VALUE = 1_000_000;
/** Beyond this a number is a slip, and sums of such numbers overflow. */
const HIGHEST_NUMBER = 1e12;

/** Control codes, format codes and Hangul's blank letters, except the joiner inside an emoji. */
const UNPRINTED = /(?!\u200d\p{Extended_Pictographic})[\p{Cc}\p{Cf}\u115f\u1160\u3164\uffa0]/gu;

/** Text with its spaces and curly marks made plain. */
export function plain(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.trim();
  return text
    .normalize("NFC")
    .replace(/[‘’ʼ´]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\s+/g, " ")
    .replace(UNPRINTED, "")
    .trim();
}

/** What a formula leaves when it fails, in any language: "#NAME?", "#¡REF!", "#N/A". */
const FORMULA_ERROR = /^#([¡¿]?\p{Lu}[\p{Lu}\d/_. ]*[!?]|\p{Lu}[/.]\p{Lu}\.?|NV|NB|YOK|SAKNAS|PUUTTUU)$/u;

export function isSpreadsheetError(text: string): boolean {
  return text[0] === "#" ? FORMULA_ERROR.test(text) : text.length === 7 && /^Err:\d{3}/.test(text);
}

/** What people put between the halves of a split card in place of slashes. */
const OTHER_JOIN = / (?:\|\|?|\\\\?|[⁄∕]{1,2}) (?=\p{L})/gu;

/** A name as Scryfall would punctuate it, or null if the text cannot be a name. */
export function cleanName(text: string): string | null {
  if (text.length > LONGEST.name * 2) return null;
  const name = partsOf(plain(text).replace(OTHER_JOIN, "/")).join(" // ");
  return name.length <= LONGEST.name && /[\p{L}_]/u.test(name) ? name : null;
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
  return Math.abs(number) <= HIGHEST_NUMBER ? number : undefined;
}

/** "3,125" or "3.125": only the rest of its column tells a decimal from a thousand. */
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;

/**
 * Rewrites a column's ambiguous numbers to agree with its others: by their decimal mark, or else by
 * their size. `guessed` is the first that its mark alone would not have given.
 */
export function readAlike(cells: readonly string[], large: boolean): { cells: string[]; guessed?: number } {
  const clear = cells.filter((cell) => !AMBIGUOUS.test(cell) && numberIn(cell) !== undefined);
  const marks = new Set(clear.map((cell) => /([.,])\d+%?$/.exec(cell)?.[1]).filter(Boolean));
  const isLarge = large || clear.some((cell) => (numberIn(cell) ?? 0) >= 100);
  let guessed: number | undefined;
  const rewritten = cells.map((cell, index) => {
    const mark = AMBIGUOUS.exec(cell)?.[1];
    if (!mark) return cell;
    const isDecimal = marks.size === 1 ? marks.has(mark) : !isLarge;
    if (marks.size !== 1 && isDecimal === (mark === ",")) guessed ??= index;
    return cell.replace(mark, isDecimal ? "." : "");
  });
  return { cells: rewritten, guessed };
}

/** "4", "4x", "x4" or "4.0". Undefined unless it is a whole number, zero or more. */
export function countIn(text: string): number | undefined {
  const count = numberIn(text.replace(/^[x×]|[x×]$/i, ""));
  return count !== undefined && Number.isInteger(count) && count >= 0 ? count : undefined;
}

/** The first line of each is what spreadsheets write, and the second what people type. */
const YES = new Set(
  `true wahr vrai verdadero vero verdadeiro waar sant sand sann tosi prawda pravda igaz doğru истина
  1 x y yes ja oui si sí sì sim tak да はい 是 ✓ ✔ ✔️ ☑ ✅`.split(/\s+/),
);
const NO = new Set(
  `false falsch faux falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanliş yanlış ложь
  0 - n no nein non não nao nee nej nie нет いいえ 否 ☐ null n/a`.split(/\s+/),
);

/** Undefined for a word that is neither yes nor no. */
export function flagIn(text: string): boolean | undefined {
  const word = text.toLowerCase();
  if (YES.has(word)) return true;
  return word === "" || NO.has(word) ? false : undefined;
}

// biome-ignore format: a row for each number of colours, and for each colour in other languages
const COLOUR_WORDS: ReadonlyMap<string, string> = new Map(Object.entries({
  colorless: "", colourless: "",
  white: "W", blue: "U", black: "B", red: "R", green: "G",
  azorius: "WU", dimir: "UB", rakdos: "BR", gruul: "RG", selesnya: "GW",
  orzhov: "WB", izzet: "UR", golgari: "BG", boros: "RW", simic: "GU",
  bant: "GWU", esper: "WUB", grixis: "UBR", jund: "BRG", naya: "RGW",
  abzan: "WBG", jeskai: "URW", sultai: "BGU", mardu: "RWB", temur: "GUR",
  farblos: "", incolore: "", incoloro: "", incolor: "",
  weiß: "W", weiss: "W", blanc: "W", blanco: "W", bianco: "W", branco: "W",
  blau: "U", bleu: "U", azul: "U", blu: "U",
  schwarz: "B", noir: "B", negro: "B", nero: "B", preto: "B",
  rot: "R", rouge: "R", rojo: "R", rosso: "R", vermelho: "R",
  grün: "G", vert: "G", verde: "G",
}));

export function isColourWord(word: string): boolean {
  return COLOUR_WORDS.has(word);
}

/** "WU", "{W}{U}", "White/Blue" or "Azorius". Undefined when it does not say which, as with "Gold". */
export function coloursNamed(text: string): Colour[] | undefined {
  if (/^[WUBRGC]+$/.test(text)) return coloursIn(text);
  const words = text.toLowerCase().match(/[a-züß]+/g) ?? [];
  const letters = words
    .filter((word) => word !== "mono" && word !== "and")
    .map((word) => COLOUR_WORDS.get(word) ?? word.toUpperCase())
    .join("");
  return /^[WUBRGC]*$/.test(letters) ? coloursIn(letters) : undefined;
}

/** "{2}{W}" or "2W", with braces. Undefined when it is no mana cost. */
export function costIn(text: string): string | undefined {
  const upper = text.toUpperCase();
  const cost = /^[\dXWUBRGC]+$/.test(upper) ? upper.replace(/\d+|./g, "{$&}") : upper;
  return /^(\{[^{}]{1,7}\}|[ /])+$/.test(cost) && manaIn(cost) <= HIGHEST_MANA_VALUE ? cost : undefined;
}
