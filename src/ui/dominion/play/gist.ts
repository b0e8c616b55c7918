import type { Pile } from "../../../dominion/cards/pile.ts";
import data from "./gists.json" with { type: "json" };

const GISTS: ReadonlyMap<string, string> = new Map(Object.entries(data));

/** What a card does, in words few enough for a small face. A card of plain bonuses needs no entry. */
export function gistOf({ name, text }: Pick<Pile, "name" | "text">): string {
  return GISTS.get(name) ?? text.replace(/[,.]/g, "");
}
