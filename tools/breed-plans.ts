import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { BOOK, type Page, type StoredPage } from "../src/dominion/play/bots/book.ts";
import { writeBuyList } from "../src/dominion/play/bots/buy-list.ts";
import { QuickChance } from "../src/engine/chance.ts";
import { runCommand, wholeFlag } from "./command.ts";
import { Breeder } from "./dominion/breed.ts";

const USAGE = `Usage: npm run -s breed-plans -- [--games N] [--seed S] [--afresh]

Improves the Dominion bots' book of plans by about N simulated games (5,000,000), and rewrites it.
With --afresh it starts from nothing.`;

const FILE = new URL("../src/dominion/play/bots/book.json", import.meta.url);

function lineOf({ rating, plan: { terminals, money, wealth, list } }: Page): string {
  return JSON.stringify([
    Number(rating.toFixed(1)),
    terminals,
    money,
    wealth,
    writeBuyList(list),
  ] satisfies StoredPage);
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: {
      games: { type: "string", default: "5000000" },
      seed: { type: "string", default: "1" },
      afresh: { type: "boolean", default: false },
    },
  });
  const games = wholeFlag("--games", values.games, 1, 1e10);
  const chance = new QuickChance(wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1));
  const chapters = (["calm", "cursed"] as const).map((climate) => {
    const breeder = new Breeder(values.afresh ? [] : BOOK[climate], climate, chance);
    while (breeder.games < games / 2) breeder.breed();
    breeder.rateAgain();
    console.error(`${climate}: ${breeder.pages.length} plans after ${breeder.games} games`);
    return `"${climate}":[\n${breeder.pages.map(lineOf).join(",\n")}\n]`;
  });
  writeFileSync(FILE, `{${chapters.join(",\n")}}\n`);
});
