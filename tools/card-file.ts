import * as v from "valibot";
import type { Card } from "../src/magic/cards/card.ts";
import { fromScryfall, scryfallCardSchema } from "../src/magic/cards/scryfall.ts";
import { decode } from "../src/magic/lists/decode.ts";
import { readInput } from "./command.ts";

const lineSchema = v.pipe(v.string(), v.parseJson(), scryfallCardSchema);

/** Reads cards in Scryfall's field names, one on each line. */
export function readCardFile(path: string): Card[] {
  const text = decode(readInput(path));
  if (text === null) throw new Error(`${path} is not a text file.`);
  return text.split("\n").flatMap((line, index) => {
    if (line.trim() === "") return [];
    const card = v.safeParse(lineSchema, line);
    if (!card.success)
      throw new Error(`Line ${index + 1} of ${path} is not a card: ${card.issues[0].message}`);
    return [fromScryfall(card.output)];
  });
}
