import type { Card } from "../card.ts";
import { findCard } from "../cards/catalogue.ts";

export interface Entry {
  readonly card: Card;
  /** It is bought only while fewer are owned. */
  readonly copies: number;
  /** It is bought only with this many Provinces left, or fewer. */
  readonly provinces: number;
  /** It is bought only from this turn on. */
  readonly turn: number;
}

export const ANY = 99;

/** Reads "Province+7,Duchy@4,Gold,Smithy*1,Silver", where `*` gives copies, `@` Provinces and `+` the turn. */
export function readBuyList(text: string): Entry[] {
  return text.split(",").map((entry) => {
    const [, name = "", limits = ""] = /^([^*@+]*)((?:[*@+]\d+)*)$/.exec(entry.trim()) ?? [];
    const card = findCard(name);
    if (!card) throw new Error(`"${entry}" is not a base card, with or without limits such as *1 and @4.`);
    const limit = (pattern: RegExp, otherwise: number): number =>
      Number(pattern.exec(limits)?.[1] ?? otherwise);
    return {
      card,
      copies: limit(/\*(\d+)/, ANY),
      provinces: limit(/@(\d+)/, ANY),
      turn: limit(/\+(\d+)/, 0),
    };
  });
}

export function writeBuyList(list: readonly Entry[]): string {
  const write = ({ card, copies, provinces, turn }: Entry): string =>
    [card.name, copies < ANY && `*${copies}`, provinces < ANY && `@${provinces}`, turn > 0 && `+${turn}`]
      .filter(Boolean)
      .join("");
  return list.map(write).join(",");
}
