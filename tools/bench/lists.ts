import { at, range } from "../../src/engine/arrays.ts";
import type { Card } from "../../src/magic/cards/card.ts";
import { EXPORT_FORMATS } from "../../src/magic/exports/write.ts";
import { copiesOf, readListFile } from "../../src/magic/lists/read.ts";
import { starterCube } from "../../src/magic/starter/starter.ts";
import { runCommand } from "../command.ts";

const USAGE = `Usage: npx tsx tools/bench/lists.ts

Times the reading of lists of different cards, from bytes to boards, in each format that we write.
Prints milliseconds: the first read of 5,400 cards, then the median of 15 reads at each size.
Other work on the machine lengthens them.`;

const SIZES = [5_400, 10_800, 20_000];
const READS = 15;

/** The starter cube over and over, each card under a name and number of its own. */
function cubeOf(size: number): Card[] {
  return range(size).map((index) => {
    const card = at(starterCube, index % starterCube.length);
    const name = `${card.name} ${String(index).replace(/\d/g, (digit) => "abcdefghij".charAt(Number(digit)))}`;
    return { ...card, name, set: "cub", collectorNumber: String(index) };
  });
}

async function timeRead(file: Blob, size: number): Promise<number> {
  const start = performance.now();
  const list = await readListFile(file);
  const time = performance.now() - start;
  if (!list.ok || copiesOf(list.value.main).length !== size) throw new Error("The list was misread.");
  return time;
}

await runCommand(USAGE, async () => {
  console.log(["format", "first", ...SIZES].join("\t"));
  for (const { label, write } of Object.values(EXPORT_FORMATS)) {
    const figures: number[] = [];
    for (const size of SIZES) {
      const file = new Blob([write({ name: "Benchmark", main: cubeOf(size), side: [] })]);
      if (figures.length === 0) figures.push(await timeRead(file, size));
      const times: number[] = [];
      for (const _ of range(READS)) times.push(await timeRead(file, size));
      figures.push(
        at(
          times.toSorted((a, b) => a - b),
          READS >> 1,
        ),
      );
    }
    console.log([label, ...figures.map(Math.round)].join("\t"));
  }
});
