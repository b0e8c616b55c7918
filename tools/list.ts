import { parseArgs } from "node:util";
import type { Entry } from "../src/magic/lists/list.ts";
import { readListFile } from "../src/magic/lists/read.ts";
import { readInput, runCommand } from "./command.ts";

const USAGE = `Usage: npm run -s list -- FILE

Reads a card list as the app does, with no network, and prints its boards and warnings as JSON.`;

function named(entries: readonly Entry[]): object[] {
  return entries.map(({ card: { name, ...facts }, count }) => ({ name, count, ...facts }));
}

await runCommand(USAGE, async () => {
  const [path, ...extra] = parseArgs({ allowPositionals: true }).positionals;
  if (!path || extra.length > 0) throw new Error("Name one file to read. See --help.");
  const list = await readListFile(new Blob([readInput(path)]));
  if (!list.ok) throw new Error(list.error.message);
  const { main, side, maybe, warnings } = list.value;
  console.log(JSON.stringify({ main: named(main), side: named(side), maybe: named(maybe), warnings }));
});
