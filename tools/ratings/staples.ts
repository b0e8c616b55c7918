import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Card, isLand } from "../../src/magic/cards/card.ts";
import { symbolsOf } from "../../src/magic/cards/mana.ts";
import { nameKey } from "../../src/magic/cards/names.ts";
import { rateCards } from "../../src/magic/ratings/rate.ts";
import { producedBy, rolesOf } from "../../src/magic/ratings/roles.ts";
import rows from "../../src/magic/ratings/staples.json" with { type: "json" };
import { FIELDS, stapleOf, withBuiltInFacts } from "../../src/magic/ratings/staples.ts";
import { spearman } from "../reference/compare.ts";
import { readCsv } from "../reference/read.ts";
import { POWERED_CUBE, readCardsByName } from "./data.ts";

const STAPLES = new URL("../../src/magic/ratings/staples.json", import.meta.url);

function factsOf(card: Card): string[] {
  const roles = rolesOf(card);
  const produces = isLand(card) || roles.includes("ramp") ? producedBy(card) : [];
  // Other subtypes would add a seventh to the file, and no bot reads them.
  const [front = ""] = card.type?.split(" // ") ?? [];
  const type = front.replace("Legendary ", "").replace(/ — (?!Equipment).*/, "");
  return [symbolsOf(card.cost ?? "").join(""), type, card.stats ?? "", produces.join(""), roles.join(" ")];
}

/** Rewrites the facts of each row, and keeps its score and themes. */
export function fillInStaples(folder: string): void {
  const cards = readCardsByName(folder);
  const filled = rows.map((row) => {
    const labels = row.split("|", FIELDS.indexOf("cost"));
    const card = cards.get(nameKey(labels[0] ?? ""));
    if (!card) console.log(`Not found, so left as it is: ${labels[0]}`);
    return card ? [...labels, ...factsOf(card)].join("|").replace(/\|+$/, "") : row;
  });
  writeFileSync(STAPLES, `${JSON.stringify(filled, null, 2)}\n`);
}

/** Prints nothing about any one card, so that the scores stay blind. */
export function checkStaples(folder: string): void {
  const cards = readCardsByName(folder);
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
