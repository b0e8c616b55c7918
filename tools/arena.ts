import { parseArgs } from "node:util";
import { canBePlayed } from "../src/dominion/play/public.ts";
import type { DominionDraft } from "../src/dominion/table/layout.ts";
import { at } from "../src/engine/arrays.ts";
import type { Format } from "../src/engine/format.ts";
import { count, listed } from "../src/engine/words.ts";
import { entryOf, formatIds } from "../src/formats.ts";
import { loadFormat } from "../src/load-format.ts";
import { dominionRunner, draftAndPlayRunner } from "./arena/dominion.ts";
import { dominionSpec, magicSpec, pilesOfSets } from "./arena/drafts.ts";
import { draftAndMatchRunner, magicRunner } from "./arena/magic.ts";
import { draftRunner, type GameRunner, playGames } from "./arena/play.ts";
import { jsonLine, scoreLine, seatsLine, type Tally } from "./arena/report.ts";
import { runCommand, wholeFlag } from "./command.ts";

const FORMATS = formatIds.join(", ");

const USAGE = `Usage: npm run -s arena -- FORMAT --bot A --bot B [--bot …] [options]

Plays bots against each other, rotating seats over the same deals.

  FORMAT         ${FORMATS}
  --bot NAME     one for each seat: random, casual, strong, expert, or a baseline:
                 dice, size or surplus in Winston, greedy in Winchester, Grid and a game of Magic, ranked in a
                 Dominion draft, and a list such as buy:Province,Duchy@4,Gold,Smithy*1,Silver in its game
  --games N      how many games (200)
  --seed S       the same seed gives the same games (1)
  --cards FILE   Magic cards in Scryfall's field names, one a line (the starter cube)
  --kingdom A,B  piles that a dominion game must hold, beside those in the lists
  --sets A,B     Dominion sets to draw a kingdom or a pool from, in their latest editions (Base)
  --play         after a draft, play the game too; --bot A/B drafts as A and plays as B
  --json         one line for each game, instead of the scores`;

function runnerFor(
  id: string,
  format: Format,
  flags: { bot: string[]; cards?: string; kingdom?: string; sets?: string; play: boolean },
): GameRunner {
  const isMagic = entryOf(id)?.game === "magic";
  if (isMagic && flags.sets !== undefined) throw new Error("--sets is for Dominion.");
  const pool = pilesOfSets(flags.sets ?? "Base");
  const boxed = pool.find((pile) => !canBePlayed(pile));
  if (boxed && (flags.play || id === "dominion"))
    throw new Error(`${boxed.set} can be drafted, but not played here.`);
  if (id === "dominion") return dominionRunner(flags.kingdom, flags.bot, pool);
  if (flags.kingdom !== undefined) throw new Error("--kingdom is for the format dominion.");
  if (id === "magic") return magicRunner(flags.cards);
  if (!flags.play) return draftRunner(format, isMagic ? magicSpec(flags.cards) : dominionSpec(pool));
  if (isMagic) return draftAndMatchRunner(format, flags.cards);
  return draftAndPlayRunner(format as Format<DominionDraft>, pool);
}

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      bot: { type: "string", multiple: true, default: [] },
      games: { type: "string", default: "200" },
      seed: { type: "string", default: "1" },
      cards: { type: "string" },
      kingdom: { type: "string" },
      sets: { type: "string" },
      play: { type: "boolean", default: false },
      json: { type: "boolean", default: false },
    },
  });
  const id = positionals.join(" ");
  const format = await loadFormat(id);
  if (!format) throw new Error(`Name one format: ${FORMATS}.`);
  const bots = values.bot;
  if (!format.playerCounts.includes(bots.length)) {
    throw new Error(`Give one --bot for each seat: ${id} seats ${listed(format.playerCounts)}.`);
  }
  const runner = runnerFor(id, format, values);
  const games = wholeFlag("--games", values.games, 1, 10_000_000);
  const seed = wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1);

  const tallies = bots.map((): Tally[] => []);
  const winsBySeat = bots.map(() => 0);
  let [played, turns] = [0, 0];
  for (const game of playGames(runner, bots, games, seed)) {
    if (values.json) {
      console.log(jsonLine(game));
      continue;
    }
    for (const [seat, { entrant, share, milliseconds }] of game.seats.entries()) {
      at(tallies, entrant).push({ share, milliseconds });
      winsBySeat[seat] = at(winsBySeat, seat) + share;
    }
    turns += game.seats[0]?.played?.turns ?? 0;
    if (process.stderr.isTTY) process.stderr.write(`${++played} of ${games}\r`);
  }
  if (values.json) return;
  console.log(`${id}, ${count(games, "game")}, seed ${seed}: how often each bot ${runner.measure}`);
  const width = Math.max(9, ...bots.map(({ length }) => length));
  for (const [entrant, bot] of bots.entries()) console.log(scoreLine(bot, width, at(tallies, entrant)));
  console.log(seatsLine(winsBySeat, turns, games));
});
