import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { runCommand } from "./command.ts";
import { check } from "./ratings/check.ts";
import { readData } from "./ratings/data.ts";
import { fitModel } from "./ratings/fit.ts";
import { checkStaples, fillInStaples } from "./ratings/staples.ts";

const USAGE = `Usage: npx tsx tools/fit-ratings.ts FOLDER [--staples] [--check]

Fits the rating model and writes src/magic/ratings/weights.json. With --check it writes nothing, and
prints how well the ratings agree with cards left out of the fit. docs/ratings.md describes the folder.

With --staples it fills in the facts of staples.json instead, or with --check prints how well the app's ratings
agree with the powered cube's pick order.`;

const WEIGHTS = new URL("../src/magic/ratings/weights.json", import.meta.url);

await runCommand(USAGE, () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { check: { type: "boolean" }, staples: { type: "boolean" } },
  });
  const [folder, ...extra] = positionals;
  if (!folder || extra.length > 0) throw new Error("Name one folder of data. See --help.");
  if (values.staples) return values.check ? checkStaples(folder) : fillInStaples(folder);
  const data = readData(folder);
  if (values.check) {
    for (const line of check(data)) console.log(line);
  } else {
    const weights = `${JSON.stringify(fitModel(data))}\n`;
    writeFileSync(WEIGHTS, weights);
    console.log(`Wrote the weights: ${(gzipSync(weights).length / 1000).toFixed(1)} kB gzip.`);
  }
});
