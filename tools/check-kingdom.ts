// Checks src/dominion/cards/kingdom.json against reference data that the repository does not ship.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import Papa from "papaparse";
import { kingdom } from "../src/dominion/cards/kingdom.ts";
import type { Pile } from "../src/dominion/cards/pile.ts";
import { runCommand } from "./command.ts";

const USAGE = `Usage: npx tsx tools/check-kingdom.ts FOLDER

Checks the Kingdom piles against three files in FOLDER:
  kingdom-cards.csv  every fact must agree, and every set-up entry must be among the needs
  card-text.json     a summary must have the card's bonuses and numbers, and none of its sentences
  rankings.csv       prints the Spearman correlation of the model-labelled tiers, by set

Exits 1 on any mismatch. A low correlation is reported, not failed.`;

const FACT_COLUMNS = [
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
const RANK_COLUMNS = ["name", "set", "rank_in_set", "year"] as const;
type FactRow = Record<(typeof FACT_COLUMNS)[number], string>;
type RankRow = Record<(typeof RANK_COLUMNS)[number], string>;

/** The shortest run of words that counts as copied. */
const COPIED_RUN = 7;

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

/** Amounts that a summary rightly lacks or adds, next to the reference text. An unused entry fails. */
const EXPLAINED: Record<string, { lacks?: string[]; adds?: string[]; why: string }> = {
  Apprentice: { adds: ["$1"], why: "the reference has a blank for the $1" },
  Augurs: { adds: ["2"], why: 'Sibyl puts back "a card" and "another"' },
  Bishop: { adds: ["$2"], why: "half the cost is 1 VP per $2" },
  "Border Guard": { adds: ["3"], why: "tells what the Lantern does" },
  Butcher: { lacks: ["2"], adds: ["$1"], why: "old wording, with coin tokens" },
  Capital: { lacks: ["$6"], adds: ["+$6"], why: "the Treasure's value is not marked up" },
  Castles: { adds: ["$3", "$10"], why: "the reference lacks the single Castles" },
  "Chariot Race": { adds: ["+1 card"], why: "old wording: the card is now drawn" },
  Exorcist: { adds: ["$2", "$4"], why: "gives the Spirits' costs" },
  Hermit: { adds: ["+2 action"], why: "tells what Madman does" },
  Leprechaun: { adds: ["$6"], why: "tells what a Wish does" },
  "Merchant Guild": { adds: ["+1 buy"], why: "the reference omits it in error" },
  Outpost: { lacks: ["5", "2"], why: "old wording" },
  "Philosopher's Stone": { lacks: ["$1"], adds: ["+$1"], why: "old wording" },
  Pooka: { adds: ["$3"], why: "tells what Cursed Gold does" },
  Remake: { adds: ["$1"], why: "the reference has no coin sign" },
  Storyteller: { lacks: ["+$1"], adds: ["$1"], why: "old wording: the +$1 is now +1 Card" },
  Tracker: { adds: ["+1 buy"], why: "tells what Pouch does" },
  Treasurer: { adds: ["+$1"], why: "tells what the Key does" },
  Vampire: { adds: ["2"], why: "tells what Bat does" },
  "Young Witch": { lacks: ["3"], adds: ["$2", "$3"], why: "the reference has no coin signs" },
};

function read(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    throw new Error(`cannot read ${path} (${(error as NodeJS.ErrnoException).code})`);
  }
}

function readJson(path: string): unknown {
  const source = read(path);
  try {
    return JSON.parse(source);
  } catch {
    throw new Error(`${path} is not valid JSON`);
  }
}

function readTexts(path: string): Map<string, string> {
  const json = readJson(path);
  const entries = json && typeof json === "object" && !Array.isArray(json) ? Object.entries(json) : [];
  if (entries.length === 0 || entries.some(([, text]) => typeof text !== "string")) {
    throw new Error(`${path} must be an object from card names to texts`);
  }
  return new Map(entries);
}

function readCsv<Column extends string>(path: string, columns: readonly Column[]): Record<Column, string>[] {
  const { data, errors, meta } = Papa.parse<Record<Column, string>>(read(path), {
    header: true,
    delimiter: ",",
    skipEmptyLines: true,
  });
  const absent = columns.find((column) => !meta.fields?.includes(column));
  if (absent) throw new Error(`${path} has no column "${absent}"`);
  if (errors[0]) throw new Error(`${path} is not valid CSV: ${errors[0].message}`);
  if (data.length === 0) throw new Error(`${path} has no rows`);
  return data;
}

const list = (cell: string): string[] => (cell ? cell.split("|") : []);
const slug = (name: string): string => name.toLowerCase().replace(/[^a-z0-9]+/g, "-");

function checkFacts(pile: Pile, row: FactRow): string[] {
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

/** Lower case without markup, with coins as "$2" and a Treasure's value as "+$2". */
function plain(text: string): string {
  return text
    .replace(/(\d+) <\*COIN\*>/g, "+$$$1")
    .replace(/<\*?VP\*?>/g, "VP")
    .replace(/<[^>]*>/g, " ")
    .replace(/(\d+) coins?\b/gi, "$$$1")
    .replace(/SunToken/g, "Sun")
    .replace(/’/g, "'")
    .toLowerCase()
    .trim();
}

const BONUS = /\+\$\d+|\+\d+ (?:card|action|buy|vp|coffer|villager|favor|debt|sun)s?\b/g;
const LEADING_BONUSES = new RegExp(`^(?:(?:${BONUS.source})(?! per)[\\s,.]*)+`);
const NUMBER_WORDS: Record<string, string> = { two: "2", twice: "2", three: "3", third: "3" };

const bonuses = (text: string): string[] => (text.match(BONUS) ?? []).map((bonus) => bonus.replace(/s$/, ""));
const leadingBonuses = (text: string): string[] => bonuses(text.match(LEADING_BONUSES)?.[0] ?? "");

/** A bare 1 is usually written "a", and $0 is mostly the reminder that costs stop there. */
const UNCHECKED = ["1", "$0", "+$0"];

/** Bonuses ("+2 card"), sums ("$4") and other numbers. */
function amounts(text: string): Set<string> {
  const rest = text.replace(BONUS, " ").replace(/no two|[a-z]+/g, (word) => NUMBER_WORDS[word] ?? " ");
  return new Set(
    [...bonuses(text), ...(rest.match(/\$?\d+/g) ?? [])].filter((amount) => !UNCHECKED.includes(amount)),
  );
}

function runs(text: string): string[] {
  const words = text.replace(BONUS, " ").match(/[a-z0-9$']+/g) ?? [];
  return words.slice(COPIED_RUN - 1).map((_, start) => words.slice(start, start + COPIED_RUN).join(" "));
}

function checkSummary(pile: Pile, texts: Map<string, string>): string[] {
  const sources = [pile.name, ...(pile.members ?? [])].flatMap((name) => texts.get(name) ?? []).map(plain);
  if (sources.length === 0) return ["has no card text to check against"];
  const summary = plain(pile.text);
  const problems: string[] = [];

  const published = new Set(sources.flatMap(runs));
  const copied = runs(summary).find((run) => published.has(run));
  if (copied) problems.push(`shares "${copied}" with the card`);

  // An older wording in square brackets repeats the card, and is no source of amounts.
  const source = sources.join(" ").replace(/\[.*?\]/g, " ");
  // The reference has neither the costs of a mixed pile's cards, "($4)", nor their counts, "5 Rocks".
  const ours = amounts(pile.members ? summary.replace(/\(\$\d[^)]*\)|(?:^|then )5 /g, " ") : summary);
  const theirs = amounts(source);
  // Four or more different cards cannot be told in full, but what is told must be right.
  const lacks = (pile.members?.length ?? 0) > 2 ? [] : [...theirs].filter((amount) => !ours.has(amount));
  const adds = [...ours].filter((amount) => !theirs.has(amount));
  const explained = EXPLAINED[pile.name];
  for (const [verb, found] of [["lacks", lacks] as const, ["adds", adds] as const]) {
    const expected = explained?.[verb] ?? [];
    for (const amount of found) if (!expected.includes(amount)) problems.push(`summary ${verb} "${amount}"`);
    for (const amount of expected)
      if (!found.includes(amount)) problems.push(`summary no longer ${verb} "${amount}"`);
  }

  if (!pile.members) {
    const first = leadingBonuses(summary);
    for (const bonus of leadingBonuses(source)) {
      if (ours.has(bonus) && !first.includes(bonus)) problems.push(`summary does not open with "${bonus}"`);
    }
  }
  return problems;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Ranks less their mean; ties share a rank. */
function centredRanks(values: number[]): number[] {
  return values.map((value) => values.reduce((sum, other) => sum + Math.sign(value - other), 0) / 2);
}

function spearman(xs: number[], ys: number[]): number {
  const dot = (p: number[], q: number[]): number => p.reduce((sum, value, i) => sum + value * (q[i] ?? 0), 0);
  const a = centredRanks(xs);
  const b = centredRanks(ys);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/**
 * Ranks compare only within one list. Cards dropped from a second edition come from an older list of
 * their set, which gets its own line and stays out of the mean.
 */
function reportTiers(piles: Map<string, Pile>, ranks: RankRow[]): void {
  const newest: number[] = [];
  console.log("Set                   List  Piles  Spearman");
  for (const set of new Set([...piles.values()].map((pile) => pile.set))) {
    const rows = ranks.filter((row) => row.set === set && piles.has(row.name));
    const years = [...new Set(rows.map((row) => row.year))].sort().reverse();
    for (const year of years) {
      const listed = rows.filter((row) => row.year === year);
      const rho = spearman(
        listed.map((row) => piles.get(row.name)?.tier ?? 0),
        listed.map((row) => -Number(row.rank_in_set)),
      );
      if (year === years[0]) newest.push(rho);
      const label = year === years[0] ? set : "  dropped cards";
      console.log(
        `${label.padEnd(22)}${year}${String(listed.length).padStart(7)}${rho.toFixed(3).padStart(10)}`,
      );
    }
  }
  console.log(`Mean of ${newest.length} sets`.padEnd(33) + mean(newest).toFixed(3).padStart(10));
}

function main(args: string[]): void {
  const option = args.find((arg) => arg.startsWith("-"));
  if (option) throw new Error(`unknown option ${option}; see --help`);
  const [folder] = args;
  if (!folder || args.length > 1) throw new Error("give exactly one FOLDER; see --help");

  const facts = readCsv(join(folder, "kingdom-cards.csv"), FACT_COLUMNS);
  const texts = readTexts(join(folder, "card-text.json"));
  const ranks = readCsv(join(folder, "rankings.csv"), RANK_COLUMNS);
  const unranked = ranks.find((row) => !(Number(row.rank_in_set) > 0));
  if (unranked) throw new Error(`rankings.csv has no valid rank for ${unranked.name}`);

  const piles = new Map(kingdom.map((pile) => [pile.name, pile]));
  const rows = new Map(facts.map((row) => [row.name, row]));
  const problems: string[] = [];
  for (const name of new Set([...rows.keys(), ...ranks.map((row) => row.name)])) {
    if (!piles.has(name)) problems.push(`${name}: is missing`);
  }
  for (const pile of kingdom) {
    const row = rows.get(pile.name);
    const found = row ? [...checkFacts(pile, row), ...checkSummary(pile, texts)] : ["is not in the csv"];
    if (piles.get(pile.name) !== pile) found.push("is listed again");
    problems.push(...found.map((problem) => `${pile.name}: ${problem}`));
  }

  reportTiers(piles, ranks);
  for (const problem of problems) console.error(problem);
  console.log(`Piles: ${kingdom.length}. Mismatches: ${problems.length}.`);
  if (problems.length > 0) process.exitCode = 1;
}

await runCommand(USAGE, () => main(process.argv.slice(2)));
