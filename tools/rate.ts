import { parseArgs } from "node:util";
import { rateCards } from "../src/magic/ratings/rate.ts";
import { runCommand } from "./command.ts";
import { readCardFile } from "./reference/read.ts";

const USAGE = `Usage: npm run -s rate -- CARDS.jsonl

Reads cards in Scryfall's field names, one on each line, and prints each name, a tab and the bots'
rating, from 0 to 5. The file is rated as one list: give it a whole set or a whole cube.`;

await runCommand(USAGE, () => {
  const [path, ...extra] = parseArgs({ allowPositionals: true }).positionals;
  if (!path || extra.length > 0) throw new Error("Name one file of cards. See --help.");
  const cards = readCardFile(path);
  if (cards.length === 0) throw new Error(`${path} holds no cards.`);
  for (const { name, rating } of rateCards(cards)) console.log(`${name}\t${rating?.toFixed(5)}`);
});
