import { parseArgs } from "node:util";
import { kingdom } from "../src/dominion/cards/kingdom.ts";
import { groupBy } from "../src/engine/arrays.ts";
import { mean } from "../src/magic/ratings/scale.ts";
import { runCommand } from "./command.ts";
import { spearman } from "./reference/compare.ts";
import { readCsv } from "./reference/read.ts";

const USAGE = `Usage: npx tsx tools/check-tiers.ts RANKINGS.csv

Prints the Spearman correlation of the model-labelled Dominion tiers with a ranking, set by set.
The file has the columns name, set, rank_in_set and year.`;

function line(label: string, correlation: number): string {
  return `${label.padEnd(40)}${correlation.toFixed(3)}`;
}

await runCommand(USAGE, () => {
  const [path, ...extra] = parseArgs({ allowPositionals: true }).positionals;
  if (!path || extra.length > 0) throw new Error("Name one file of rankings. See --help.");
  const ranks = readCsv(path, ["name", "set", "rank_in_set", "year"]).map((row) => {
    const pile = kingdom.find(({ name }) => name === row.name);
    if (!pile) throw new Error(`${row.name} is not a Kingdom pile.`);
    if (!(Number(row.rank_in_set) > 0)) throw new Error(`${row.name} has no valid rank.`);
    return { ...row, tier: pile.tier };
  });

  const correlations = [...groupBy(ranks, ({ set }) => set)].map(([set, rows]) => {
    // Ranks compare only within one list, so cards that the set's newest list lacks are left out.
    const newest = Math.max(...rows.map(({ year }) => Number(year)));
    const listed = rows.filter(({ year }) => Number(year) === newest);
    const correlation = spearman(
      listed.map(({ tier }) => tier),
      listed.map((row) => -Number(row.rank_in_set)),
    );
    console.log(line(`${set} (${newest}, ${listed.length} piles)`, correlation));
    return correlation;
  });
  console.log(line(`Mean of ${correlations.length} sets`, mean(correlations)));
});
