import { parseArgs } from "node:util";
import { at } from "../src/engine/lists.ts";
import { count, listed } from "../src/engine/words.ts";
import { loadFormat } from "../src/formats.ts";
import type { Contest } from "./arena/contest.ts";
import { dominionDraftContest } from "./arena/dominion-drafts.ts";
import { magicContest } from "./arena/magic.ts";
import { playGames } from "./arena/play.ts";
import { jsonLine, scoreLine, type Tally } from "./arena/report.ts";
import { runCommand, wholeNumber } from "./command.ts";

const CONTESTS = new Map<string, (cardFile: string | undefined) => Contest>([
  ["winston", magicContest],
  ["winchester", magicContest],
  ["magic-grid", magicContest],
  ["rotisserie", dominionDraftContest],
  ["booster", dominionDraftContest],
  ["grid", dominionDraftContest],
]);
const FORMATS = [...CONTESTS.keys()].join(", ");

const USAGE = `Usage: npm run -s arena -- FORMAT --bot A --bot B [--bot …] [options]

Plays bots against each other, rotating seats over the same deals.

  FORMAT         ${FORMATS}
  --bot NAME     one for each seat: random, casual, strong or expert; in Winston also dice, size or surplus
  --games N      how many games (200)
  --seed S       the same seed gives the same games (1)
  --cards FILE   Magic cards in Scryfall's field names, one a line (the starter cube)
  --json         one line for each game, instead of the scores`;

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      bot: { type: "string", multiple: true, default: [] },
      games: { type: "string", default: "200" },
      seed: { type: "string", default: "1" },
      cards: { type: "string" },
      json: { type: "boolean", default: false },
    },
  });
  const id = positionals.join(" ");
  const format = await loadFormat(id);
  const contest = CONTESTS.get(id)?.(values.cards);
  if (!format || !contest) throw new Error(`Name one format: ${FORMATS}.`);
  const bots = values.bot;
  if (!format.playerCounts.includes(bots.length)) {
    throw new Error(`Give one --bot for each seat: ${id} seats ${listed(format.playerCounts)}.`);
  }
  const stranger = bots.find((bot) => !Object.hasOwn(format.bots, bot));
  if (stranger !== undefined)
    throw new Error(`No bot "${stranger}" plays ${id}. There are ${listed(Object.keys(format.bots))}.`);
  const games = wholeNumber("--games", values.games, 1, 10_000_000);
  const seed = wholeNumber("--seed", values.seed, 0, 2 ** 32 - 1);

  const tallies = bots.map((): Tally[] => []);
  let played = 0;
  for (const game of playGames(format, contest, bots, games, seed)) {
    if (values.json) console.log(jsonLine(game));
    else
      for (const { entrant, share, milliseconds } of game.seats)
        at(tallies, entrant).push({ share, milliseconds });
    if (process.stderr.isTTY && !values.json) process.stderr.write(`${++played} of ${games}\r`);
  }
  if (values.json) return;
  console.log(`${id}, ${count(games, "game")}, seed ${seed}: how often each bot ${contest.measure}`);
  for (const [entrant, bot] of bots.entries()) console.log(scoreLine(bot, at(tallies, entrant)));
});
