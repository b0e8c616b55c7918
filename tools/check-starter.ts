import { parseArgs } from "node:util";
import * as v from "valibot";
import { cardSchema } from "../src/magic/cards/schema.ts";
import { starterCube } from "../src/magic/starter/starter.ts";
import { runCommand } from "./command.ts";
import { COPIED_RUN } from "./reference/compare.ts";
import { readCardLines, readJson } from "./reference/read.ts";
import { mismatches, sourceSchema } from "./reference/starter-cards.ts";

const USAGE = `Usage: npx tsx tools/check-starter.ts CARDS.jsonl [--cube CUBE.json]

Checks the starter cube against real cards in Scryfall's field names, and exits 1 on any mismatch:
  facts      name, cost, mana value, colours, type, stats and the colours produced
  summaries  every number, cost and keyword of the Oracle text is accounted for, none is invented,
             and no sentence or run of ${COPIED_RUN} words is copied

  --cube CUBE.json  check this file instead of src/magic/starter/cube.json`;

await runCommand(USAGE, () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { cube: { type: "string" } },
  });
  const [path, ...extra] = positionals;
  if (!path || extra.length > 0) throw new Error("Name one file of cards. See --help.");
  const cube = values.cube ? readJson(values.cube, v.array(cardSchema)) : starterCube;
  const exact = readCardLines(path, sourceSchema).filter((card) => card._approx === undefined);
  if (exact.length === 0) throw new Error(`${path} holds no cards.`);
  const sources = new Map(exact.map((card) => [card.name, card]));

  const problems = cube.flatMap((card) =>
    mismatches(card, sources.get(card.name)).map((problem) => `${card.name}: ${problem}`),
  );
  for (const problem of problems) console.log(problem);
  console.log(`Cards: ${cube.length}. Mismatches: ${problems.length}.`);
  if (problems.length > 0) process.exitCode = 1;
});
