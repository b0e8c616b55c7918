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
