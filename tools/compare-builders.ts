import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { at } from "../src/engine/arrays.ts";
import { seededChance } from "../src/engine/chance.ts";
import type { Format } from "../src/engine/format.ts";
import { count } from "../src/engine/words.ts";
import type { Card } from "../src/magic/cards/card.ts";
import { allCards } from "../src/magic/deck/deck.ts";
import type { suggestDecks } from "../src/magic/deck/suggest.ts";
import { format as winston } from "../src/magic/winston/format.ts";
import { magicSpec } from "./arena/drafts.ts";
import { playAfter } from "./arena/magic.ts";
import { type GameResult, type GameRunner, playDraft, playGames, type TimedOutcome } from "./arena/play.ts";
import { interval } from "./arena/report.ts";
import { runCommand, wholeFlag } from "./command.ts";

const USAGE = `Usage: npx tsx tools/compare-builders.ts FOLDER [--drafter BOT] [--player BOT] [--games N] [--seed S]

Plays this checkout's first suggestion against that of the checkout in FOLDER, each with its own starter ratings.
Every Winston draft is played twice, and the builders swap pools.

  --drafter BOT  drafts both pools (surplus, which reads neither judge)
  --player BOT   plays both decks (casual)
  --games N      how many games (1000)
  --seed S       the same seed gives the same games (1)`;

/** From a pool's names to a deck's. */
type Builder = (pool: readonly string[]) => string[];

async function builderIn(folder: string): Promise<Builder> {
  const [suggest, starter] = ["deck/suggest.ts", "starter/starter.ts"].map((file) => {
    const path = resolve(folder, "src/magic", file);
    if (!existsSync(path))
      throw new Error(`${folder} is no checkout of this project: it lacks src/magic/${file}.`);
    return import(pathToFileURL(path).href);
  });
  const build: typeof suggestDecks = (await suggest).suggestDecks;
  const cube: readonly Card[] = (await starter).starterCube;
  return (pool) =>
    allCards(at(build(cube.filter(({ name }) => pool.includes(name))), 0).deck).map(({ name }) => name);
}

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      drafter: { type: "string", default: "surplus" },
      player: { type: "string", default: "casual" },
      games: { type: "string", default: "1000" },
      seed: { type: "string", default: "1" },
    },
  });
  if (positionals.length !== 1) throw new Error("Name the folder of one other checkout. See --help.");
  const games = wholeFlag("--games", values.games, 1, 1_000_000);
  const seed = wholeFlag("--seed", values.seed, 0, 2 ** 32 - 1);
  const [ours, theirs] = [
    await builderIn(resolve(import.meta.dirname, "..")),
    await builderIn(at(positionals, 0)),
  ];
  const spec: ReturnType<typeof magicSpec> = {
    ...magicSpec(undefined),
    outcome: (_table, { pool }) => ({ score: 0, cards: pool.map(({ name }) => name) }),
  };
  const runner: GameRunner = {
    measure: "wins",
    play(names, chance, botChance): GameResult<TimedOutcome> {
      const deal = seededChance(chance.below(2 ** 31));
      const draft = playDraft(winston as Format, spec, [values.drafter, values.drafter], deal, deal);
      const seats = draft.seats.map((drafted, seat) => ({
        ...drafted,
        deck: (names[seat] === "ours" ? ours : theirs)(drafted.cards),
      }));
      return playAfter({ ...draft, seats }, [values.player, values.player], chance, botChance);
    },
  };

  let wins = 0;
  for (const { seats } of playGames(runner, ["ours", "theirs"], games, seed))
    wins += seats.find(({ bot }) => bot === "ours")?.share ?? 0;
  const [share, low, high] = [wins / games, ...interval(wins, games)].map((each) => (100 * each).toFixed(1));
  console.log(`Of ${count(games, "game")}, this checkout's decks win ${share}% (95%: ${low}% to ${high}%)`);
});
