import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Card, isLand } from "../../src/magic/cards/card.ts";
import { symbolsOf } from "../../src/magic/cards/mana.ts";
import { nameKey } from "../../src/magic/cards/names.ts";
import { rateCards } from "../../src/magic/ratings/rate.ts";
import { producedBy, rolesOf } from "../../src/magic/ratings/roles.ts";
import rows from "../../src/magic/ratings/staples.json" with { type: "json" };
import { FIELDS, stapleOf, withBuiltInFacts } from "../../src/magic/ratings/staples.ts";
import { runCommand } from "../command.ts";
import { spearman } from "../reference/compare.ts";
import { readCsv } from "../reference/read.ts";
import { POWERED_CUBE, readCardsByName } from "./data.ts";

const USAGE = `Usage: npx tsx tools/ratings/staples.ts FOLDER [--check]

Fills in the facts of each row of src/magic/ratings/staples.json, and names the staples that it cannot find.
With --check it writes nothing, and prints how well the app's ratings agree with the powered cube's pick order.
It prints nothing about any one card, so that the scores stay blind. docs/ratings.md describes the folder.`;

const STAPLES = new URL("../../src/magic/ratings/staples.json", import.meta.url);

function factsOf(card: Card): string[] {
  const roles = rolesOf(card);
  const produces = isLand(card) || roles.includes("ramp") ? producedBy(card) : [];
  // Other subtypes would add a seventh to the file, and no bot reads them.
  const [front = ""] = card.type?.split(" // ") ?? [];
  const type = front.replace("Legendary ", "").replace(/ — (?!Equipment).*/, "");
  return [symbolsOf(card.cost ?? "").join(""), type, card.stats ?? "", produces.join(""), roles.join(" ")];
}

function fillIn(cards: ReadonlyMap<string, Card>): void {
  const filled = rows.map((row) => {
    const labels = row.split("|", FIELDS.indexOf("cost"));
    const card = cards.get(nameKey(labels[0] ?? ""));
    if (!card) console.log(`Not found, so left as it is: ${labels[0]}`);
    return card ? [...labels, ...factsOf(card)].join("|").replace(/\|+$/, "") : row;
  });
  writeFileSync(STAPLES, `${JSON.stringify(filled, null, 2)}\n`);
}

function check(cards: ReadonlyMap<string, Card>, folder: string): void {
  const picks = readCsv(join(folder, "ratings", `${POWERED_CUBE}.csv`), ["name", "strength"]);
  const names = picks.map(({ name }): Card => ({ name }));
  const lists = {
    "With full card data": names.map((card) => cards.get(nameKey(card.name)) ?? card),
    "With bare names": names.map(withBuiltInFacts),
  };
  console.log(`${names.filter(stapleOf).length} of ${names.length} cards are staples`);
  for (const [label, list] of Object.entries(lists)) {
    const ratings = rateCards(list).map(({ rating = 0 }) => rating);
    const strengths = picks.map(({ strength }) => Number(strength));
    console.log(`${label}: Spearman ${spearman(ratings, strengths).toFixed(3)}`);
  }
}

await runCommand(USAGE, () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { check: { type: "boolean" } },
  });
  const [folder, ...extra] = positionals;
  if (!folder || extra.length > 0) throw new Error("Name one folder of data. See --help.");
  const cards = readCardsByName(folder);
  if (values.check) check(cards, folder);
  else fillIn(cards);
});
