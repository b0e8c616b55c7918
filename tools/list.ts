import { parseArgs } from "node:util";
import { at, groupBy, sumOf } from "../src/engine/arrays.ts";
import type { Entry } from "../src/magic/lists/list.ts";
import { readListFile } from "../src/magic/lists/read.ts";
import { readInput, runCommand } from "./command.ts";

const USAGE = `Usage: npm run -s list -- FILE

Reads a card list as the app does, with no network, and prints its boards and warnings as JSON.`;

/** One entry for each name, with the facts of its first printing. */
function named(entries: readonly Entry[]): object[] {
  return [...groupBy(entries, (entry) => entry.card.name)].map(([name, same]) => {
    const printings = same.map(({ card: { set, collectorNumber, scryfallId, picture }, count }) => {
      return { count, set, collectorNumber, scryfallId, picture };
    });
    const { name: _, ...facts } = at(same, 0).card;
    const count = sumOf(same, (entry) => entry.count);
    return { name, count, ...facts, printings: same.length > 1 ? printings : undefined };
  });
}

await runCommand(USAGE, async () => {
  const [path, ...extra] = parseArgs({ allowPositionals: true }).positionals;
  if (!path || extra.length > 0) throw new Error("Name one file to read. See --help.");
  const list = await readListFile(new Blob([readInput(path)]));
  if (!list.ok) throw new Error(list.error.message);
  const { main, side, maybe, warnings } = list.value;
  console.log(JSON.stringify({ main: named(main), side: named(side), maybe: named(maybe), warnings }));
});
