import { join } from "node:path";
import { parseArgs } from "node:util";
import * as v from "valibot";
import { kingdom } from "../src/dominion/cards/kingdom.ts";
import { runCommand } from "./command.ts";
import { checkFacts, FACT_COLUMNS } from "./reference/kingdom-facts.ts";
import { checkSummary } from "./reference/kingdom-summaries.ts";
import { readCsv, readJson } from "./reference/read.ts";

const USAGE = `Usage: npx tsx tools/check-kingdom.ts FOLDER

Checks the Kingdom piles against two files in FOLDER, and exits 1 on any mismatch:
  kingdom-cards.csv  every fact must agree, and every set-up entry must be among the needs
  card-text.json     a summary must have the card's bonuses and numbers, and none of its sentences`;

await runCommand(USAGE, () => {
  const [folder, ...extra] = parseArgs({ allowPositionals: true }).positionals;
  if (!folder || extra.length > 0) throw new Error("Name one folder. See --help.");
  const rows = readCsv(join(folder, "kingdom-cards.csv"), FACT_COLUMNS);
  const texts = new Map(
    Object.entries(readJson(join(folder, "card-text.json"), v.record(v.string(), v.string()))),
  );
  const piles = new Map(kingdom.map((pile) => [pile.name, pile]));

  const problems = rows.filter(({ name }) => !piles.has(name)).map(({ name }) => `${name}: is missing`);
  for (const pile of kingdom) {
    const row = rows.find(({ name }) => name === pile.name);
    const found = row ? [...checkFacts(pile, row), ...checkSummary(pile, texts)] : ["is not in the csv"];
    if (piles.get(pile.name) !== pile) found.push("is listed again");
    problems.push(...found.map((problem) => `${pile.name}: ${problem}`));
  }
  for (const problem of problems) console.log(problem);
  console.log(`Piles: ${kingdom.length}. Mismatches: ${problems.length}.`);
  if (problems.length > 0) process.exitCode = 1;
});
