import { parseArgs } from "node:util";
import { bots } from "../../src/dominion/play/bots/bots.ts";
import { ListPolicy, readBuyList } from "../../src/dominion/play/bots/list.ts";
import { profileOf } from "../../src/dominion/play/bots/profile.ts";
import { cardNamed, settingOf } from "../../src/dominion/play/cards/catalogue.ts";
import { newGame } from "../../src/dominion/play/core/setup.ts";
import { playOut } from "../../src/dominion/play/core/simulate.ts";
import { format } from "../../src/dominion/play/format.ts";
import { ordinaryOptions, PLAYABLE_SETS } from "../../src/dominion/play/public.ts";
import { range } from "../../src/engine/arrays.ts";
import { type Chance, QuickChance } from "../../src/engine/chance.ts";
import { pilesOfSets, randomKingdom } from "../arena/drafts.ts";
import { runCommand, wholeFlag } from "../command.ts";

const USAGE = `Usage: npm run -s bench:dominion -- [--games N]

Times five batches of N games (100,000) of Smithy against Big Money, and then the
expert's first decision, which includes its planning, in ten random kingdoms. Last come
a tenth as many games between two engines with Durations, and how often the expert's plan
is an engine, in fifty kingdoms. All in CPU time.`;

const KINGDOM = "Cellar,Market,Merchant,Militia,Mine,Moat,Remodel,Smithy,Village,Workshop".split(",");
const LISTS = ["Province,Gold,Smithy*1,Silver", "Province,Gold,Silver"];
const ENGINE_KINGDOM = "Bazaar,Caravan,Fishing Village,Lighthouse,Wharf".split(",");
const ENGINE = "Province+10,Gold*1,Wharf*3,Bazaar*2,Gold,Caravan*3,Fishing Village*3,Silver*2,Lighthouse*1";
const BATCHES = 5;
const KINGDOMS = 50;
const { game } = format;

function slowestPlanning(players: number, chance: Chance): number {
  const pool = pilesOfSets(PLAYABLE_SETS.join());
  const times = range(10).map(() => {
    const options = {
      ...ordinaryOptions(players, randomKingdom([], pool, chance)),
      colonies: chance.below(2) === 0,
    };
    const state = game.setup({ players, options, cards: [] }, chance);
    const started = process.cpuUsage();
    bots.expert.choose(game.knowledge(state, 0), game.legalMoves(state), chance);
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000;
  });
  return Math.max(...times);
}

function shareOfEngines(chance: Chance): number {
  const pool = pilesOfSets(PLAYABLE_SETS.join());
  const engines = range(KINGDOMS).filter(() => {
    const options = ordinaryOptions(2, randomKingdom([], pool, chance));
    return profileOf(options, bots.expert.prepare(options, 0).policy.plan).isEngine;
  });
  return engines.length / KINGDOMS;
}

function timeBatch(
  kingdom: readonly string[],
  lists: readonly string[],
  games: number,
  chance: Chance,
): string {
  const setting = settingOf(ordinaryOptions(2, kingdom.map(cardNamed)));
  const policies = lists.map((list) => new ListPolicy(readBuyList(list)));
  const seatings = [policies, policies.toReversed()];
  const started = process.cpuUsage();
  let turns = 0;
  for (let played = 0; played < games; played++) {
    turns += playOut(newGame(setting, chance), seatings[played % 2] ?? policies).players[0]?.turns ?? 0;
  }
  const { user, system } = process.cpuUsage(started);
  const speed = Math.round((games * 1e6) / (user + system)).toLocaleString("en");
  const memory = (process.memoryUsage.rss() / 2 ** 20).toFixed(0);
  return `${speed} games a second, ${(turns / games).toFixed(2)} turns a game, ${memory} MB resident`;
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({ options: { games: { type: "string", default: "100000" } } });
  const games = wholeFlag("--games", values.games, 1, 100_000_000);
  const chance = new QuickChance(1);
  for (let batch = 0; batch < BATCHES; batch++) console.log(timeBatch(KINGDOM, LISTS, games, chance));
  for (const players of [2, 4]) {
    console.log(
      `Planning for ${players} players takes at most ${slowestPlanning(players, chance).toFixed(0)} ms`,
    );
  }
  console.log(
    `Engines with Durations: ${timeBatch(ENGINE_KINGDOM, [ENGINE, ENGINE], Math.ceil(games / 10), chance)}`,
  );
  console.log(`The expert's plan is an engine in ${(100 * shareOfEngines(chance)).toFixed(0)}% of kingdoms`);
});
