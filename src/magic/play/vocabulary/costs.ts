import { COLOUR, type ColourName, type Cost, type Filter, type ManaCost, type Spending } from "./types.ts";

const LETTERS = "WUBRGC";

/** "W/U" gives white and blue. */
export function coloursOf(letters: string): number {
  return [...LETTERS].reduce(
    (bits, letter, place) => (letters.includes(letter) ? bits | (1 << place) : bits),
    0,
  );
}

export function lettersOf(colours: number): string[] {
  return [...LETTERS].filter((_, place) => colours & (1 << place));
}

export function manaCost(text: string, xColour?: ColourName): ManaCost {
  const symbols: string[] = text.match(/[^{}]+/g) ?? [];
  return {
    text,
    generic: symbols.reduce((sum, symbol) => sum + (Number(symbol) || 0), 0),
    pips: symbols.map(coloursOf).filter((colours) => colours !== 0),
    hasX: symbols.includes("X"),
    xColours: xColour ? COLOUR[xColour] : 0,
  };
}

export interface CostParts extends Partial<Omit<Cost, "mana">> {
  readonly mana?: string;
  readonly xColour?: ColourName;
}

export function cost(parts: CostParts): Cost {
  return {
    mana: manaCost(parts.mana ?? "", parts.xColour),
    tap: parts.tap ?? false,
    life: parts.life ?? 0,
    self: parts.self ?? null,
    counters: parts.counters ?? null,
    spending: parts.spending ?? null,
  };
}

export function spend(action: Spending["action"], filter: Filter, amount = 1): Spending {
  return { action, filter, amount, totalPower: 0 };
}
