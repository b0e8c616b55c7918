import type { Card } from "../src/magic/cards/card.ts";
import { fromScryfall, scryfallCardSchema } from "../src/magic/cards/scryfall.ts";
import { readCardLines } from "./reference/read.ts";

/** Reads cards in Scryfall's field names, one on each line. */
export function readCardFile(path: string): Card[] {
  return readCardLines(path, scryfallCardSchema).map(fromScryfall);
}
