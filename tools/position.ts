import { parseArgs } from "node:util";
import { playPosition as playDominion } from "../src/dominion/play/position/script.ts";
import { IllegalStep } from "../src/engine/position.ts";
import { textOf } from "../src/engine/text.ts";
import { listed } from "../src/engine/words.ts";
import { outcomeOf } from "../src/magic/play/position/outcome.ts";
import { playPosition } from "../src/magic/play/position/script.ts";
import { readInput, runCommand } from "./command.ts";

const USAGE = `Usage: npm run -s position -- FILE.jsonl

Sets up the position on each line, plays its script by the real rules, and prints one line of JSON for
each: the outcome, or an error that names the illegal step or the malformed line. For example:

{"game":"magic","seats":[{"hand":["Lightning Bolt"],"battlefield":["Mountain"]},{}],"script":[{"seat":0,"cast":"Lightning Bolt","targets":["seat 1"]},{"resolve":"all"}]}
{"game":"dominion","kingdom":["Throne Room","Smithy"],"seats":[{"hand":["Throne Room","Smithy"],"answers":["Smithy"]},{}],"script":[{"play":"Throne Room"}]}

docs/magic-play.md and docs/dominion-play.md describe seats, steps and answers.`;

const GAMES = new Map<unknown, (position: unknown) => object>([
  ["magic", (position) => outcomeOf(playPosition(position))],
  ["dominion", playDominion],
]);

function outcomeOfLine(line: string): object {
  const position: unknown = JSON.parse(line);
  const play = GAMES.get(Object(position).game);
  if (!play)
    throw new Error(
      `A position needs a "game", and these are known: ${listed([...GAMES.keys()].map(String))}.`,
    );
  return play(position);
}

await runCommand(USAGE, () => {
  const [path, ...extra] = parseArgs({ allowPositionals: true }).positionals;
  if (!path || extra.length > 0) throw new Error("Name one file of positions. See --help.");
  const lines = [
    ...textOf(readInput(path))
      .split(/\r\n?|\n/)
      .entries(),
  ].filter(([, line]) => line.trim() !== "");
  const faults: string[] = [];
  for (const [place, line] of lines) {
    try {
      console.log(JSON.stringify(outcomeOfLine(line.trim())));
    } catch (error) {
      const { message } = error as Error;
      const fault = `line ${place + 1}: ${error instanceof SyntaxError ? "It is not JSON. " : ""}${message}`;
      if (!(error instanceof IllegalStep)) faults.push(fault);
      console.log(JSON.stringify({ error: error instanceof IllegalStep ? message : fault }));
    }
  }
  if (faults.length === lines.length)
    throw new Error(`${path} holds no position. ${faults[0] ?? "It is empty."}`);
});
