import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { at } from "../src/engine/arrays.ts";
import { QuickChance } from "../src/engine/chance.ts";
import { count } from "../src/engine/words.ts";
import { runCommand, wholeFlag } from "./command.ts";
import { fit, ratingsIn } from "./judge/fit.ts";
import { GAMES_A_LEAGUE, type League, playLeague } from "./judge/games.ts";
import { WEIGHT_NAMES, weightsIn } from "./judge/model.ts";
import { CONDITIONS, KINDS } from "./judge/prior.ts";

const USAGE = `Usage: npx tsx tools/fit-judge.ts [--games N] [--log FILE] [--check]

Plays games between casual bots with varied decks of the starter cube, and fits the deck judge's weights and the
cube's ratings to them. It starts from the labels in tools/judge/labels.json, and writes
src/magic/deck/weights.json and src/magic/starter/cube.json.

  --games N    how many games, rounded up to whole leagues of ${GAMES_A_LEAGUE} (84000)
  --log FILE   keeps the games, so that another fit plays only those that are missing
  --check      prints the fit, and writes nothing else`;

const WEIGHTS_FILE = new URL("../src/magic/deck/weights.json", import.meta.url);
const CUBE_FILE = new URL("../src/magic/starter/cube.json", import.meta.url);

function leaguesIn(log: string): League[] {
  const lines = existsSync(log) ? readFileSync(log, "utf8").split("\n").filter(Boolean) : [];
  return lines.map((line, place) => {
    if (line.startsWith('{"decks":') && line.endsWith("}]}")) return JSON.parse(line);
    throw new Error(`Line ${place + 1} of ${log} is not a league that this command logged.`);
  });
}

/** A league's seed is its place. */
function leaguesOf(amount: number, log: string | undefined): League[] {
  const leagues = log ? leaguesIn(log).slice(0, amount) : [];
  while (leagues.length < amount) {
    leagues.push(playLeague(new QuickChance(leagues.length)));
    if (log) appendFileSync(log, `${JSON.stringify(leagues.at(-1))}\n`);
    if (process.stderr.isTTY) process.stderr.write(`League ${leagues.length} of ${amount}\r`);
  }
  return leagues;
}

function write(values: readonly number[]): void {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(2)) : value;
  writeFileSync(WEIGHTS_FILE, `${JSON.stringify(weightsIn(values), rounded, 2)}\n`);
  const ratings = ratingsIn(values);
  let place = 0;
  const cube = readFileSync(CUBE_FILE, "utf8");
  writeFileSync(
    CUBE_FILE,
    cube.replace(/(?<="rating":)[\d.]+/g, () => at(ratings, place++).toFixed(1)),
  );
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({
    options: {
      games: { type: "string", default: "84000" },
      log: { type: "string" },
      check: { type: "boolean", default: false },
    },
  });
  const leagues = leaguesOf(
    Math.ceil(wholeFlag("--games", values.games, 1, 10_000_000) / GAMES_A_LEAGUE),
    values.log,
  );
  const beliefs = fit(leagues);
  console.log(`${count(leagues.length * GAMES_A_LEAGUE, "game")}: each value, and its standard error`);
  const names = [...Object.keys(CONDITIONS), ...WEIGHT_NAMES, ...KINDS.map(({ name }) => `kind: ${name}`)];
  for (const [place, name] of names.entries())
    console.log(name.padEnd(20), ...at(beliefs, place).map((value) => value.toFixed(3).padStart(7)));
  if (!values.check) write(beliefs.map(([mean]) => mean));
});
