import { type Colour, coloursIn } from "../cards/card.ts";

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
