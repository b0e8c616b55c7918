import { isDeepStrictEqual } from "node:util";
import type { Pile } from "../../src/dominion/cards/pile.ts";

export const FACT_COLUMNS = [
  "name",
  "set",
  "editions",
  "cost_coins",
  "cost_potion",
  "cost_debt",
  "cost_mark",
  "types",
  "setup",
  "pile_size",
  "pile_members",
  "box_1e",
  "alias",
] as const;
type FactRow = Record<(typeof FACT_COLUMNS)[number], string>;

/** Set-up entries whose id in extras.json is not just their slug. PILE stands for the pile's slug. */
const SETUP_IDS: [RegExp, string | null][] = [
  [/^Debt tokens \(only/, null], // Possession: the pile that brings Debt lists the tokens.
  [/^Changes a rule/, "PILE-rule"],
  [/^Travellers/, "PILE-upgrades"],
  [/^Zombie/, "zombies"],
  [/^\+/, "bonus-tokens"],
  [/^-\$1/, "minus-coin-tokens"],
  [/^-Card/, "minus-card-tokens"],
  [/^3 Boons/, "druid-boons"],
  [/^Wish$/, "wishes"],
  [/^Madman$/, "madmen"],
  [/^Mercenary$/, "mercenaries"],
  [/^Pirate Ship/, "pirate-ship-mats"],
  [/^Trade Route/, "trade-route-mat"],
  [/^Everyone .* Coffers$/, "starting-coffers"],
  [/^Everyone .* Favors$/, "starting-favors"],
  [/^Ally/, "ally"],
  [/^Prophecy/, "prophecy"],
  [/^Bane/, "bane"],
  [/^Extra unused/, "ferryman-pile"],
  [/^One unused/, "riverboat-card"],
];

const list = (cell: string): string[] => (cell ? cell.split("|") : []);
const slug = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]+/g, "-");

export function checkFacts(pile: Pile, row: FactRow): string[] {
  // "8/12" is a Victory pile: the box holds the larger number.
  const copies = Number(row.pile_size.split("/").at(-1));
  const facts: [string, unknown, unknown][] = [
    ["set", pile.set, row.set],
    ["editions", pile.editions, row.editions === "both" ? [1, 2] : [Number(row.editions)]],
    ["firstBox", pile.firstBox ?? "", row.box_1e],
    ["alias", pile.alias ?? "", row.alias],
    ["cost.coins", pile.cost.coins, Number(row.cost_coins)],
    ["cost.potion", pile.cost.potion ?? 0, Number(row.cost_potion)],
    ["cost.debt", pile.cost.debt ?? 0, Number(row.cost_debt)],
    ["cost.mark", pile.cost.mark ?? "", row.cost_mark],
    ["types", pile.types, list(row.types)],
    ["copies", pile.copies ?? 10, copies],
    ["members", pile.members ?? [], list(row.pile_members)],
  ];
  const problems = facts
    .filter(([, ours, theirs]) => !isDeepStrictEqual(ours, theirs))
    .map(([key, ours, theirs]) => `${key} is ${JSON.stringify(ours)}, not ${JSON.stringify(theirs)}`);

  const unexplained = new Set(pile.needs);
  // The csv leaves out the States that Hexes hand out.
  if (unexplained.has("hexes")) unexplained.delete("hex-states");
  for (const entry of list(row.setup)) {
    const special = SETUP_IDS.find(([pattern]) => pattern.test(entry));
    const id = special ? special[1]?.replace("PILE", slug(pile.name)) : slug(entry.replace("Heirloom: ", ""));
    if (id === undefined) continue;
    const found = pile.needs?.find((need) => need === id || need === `${id}s`);
    if (found) unexplained.delete(found);
    else problems.push(`needs nothing for "${entry}"`);
  }
  for (const need of unexplained) problems.push(`needs "${need}", which the csv does not list`);
  return problems;
}
