import { parseArgs } from "node:util";
import { readBuyList } from "../../src/dominion/play/bots/buy-list.ts";
import { ListPolicy } from "../../src/dominion/play/bots/list-policy.ts";
import { format } from "../../src/dominion/play/format.ts";
import { ordinaryOptions, randomKingdom } from "../../src/dominion/play/ordinary.ts";
import { newGame, settingOf } from "../../src/dominion/play/setting.ts";
import { playOut } from "../../src/dominion/play/simulate.ts";
import { range } from "../../src/engine/arrays.ts";
import { type Chance, QuickChance } from "../../src/engine/chance.ts";
import { runCommand, wholeFlag } from "../command.ts";

const USAGE = `Usage: npm run -s bench:dominion -- [--games N]

Times five batches of N games (100,000) of Smithy against Big Money, and then the
expert's first decision, which includes its planning, in ten random kingdoms. All in CPU time.`;

const KINGDOM = "Cellar,Market,Merchant,Militia,Mine,Moat,Remodel,Smithy,Village,Workshop".split(",");
const LISTS = ["Province,Gold,Smithy*1,Silver", "Province,Gold,Silver"];
const BATCHES = 5;
const { game } = format;

function slowestPlanning(players: number, chance: Chance): number {
  const times = range(10).map(() => {
    const options = {
      ...ordinaryOptions(players, randomKingdom([], chance)),
      colonies: chance.below(2) === 0,
    };
    const state = game.setup({ players, options, cards: [] }, chance);
    const started = process.cpuUsage();
    format.bots.expert?.choose(game.knowledge(state, 0), game.legalMoves(state), chance);
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000;
  });
  return Math.max(...times);
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({ options: { games: { type: "string", default: "100000" } } });
  const games = wholeFlag("--games", values.games, 1, 100_000_000);
  const setting = settingOf(ordinaryOptions(2, KINGDOM));
  const policies = LISTS.map((list) => new ListPolicy(readBuyList(list)));
  const seatings = [policies, policies.toReversed()];
  const chance = new QuickChance(1);
  for (let batch = 0; batch < BATCHES; batch++) {
    const started = process.cpuUsage();
    let turns = 0;
    for (let played = 0; played < games; played++) {
      turns += playOut(newGame(setting, chance), seatings[played % 2] ?? policies).players[0]?.turns ?? 0;
    }
    const { user, system } = process.cpuUsage(started);
    const speed = Math.round((games * 1e6) / (user + system)).toLocaleString("en");
    const memory = (process.memoryUsage.rss() / 2 ** 20).toFixed(0);
    console.log(`${speed} games a second, ${(turns / games).toFixed(2)} turns a game, ${memory} MB resident`);
  }
  for (const players of [2, 4]) {
    console.log(
      `Planning for ${players} players takes at most ${slowestPlanning(players, chance).toFixed(0)} ms`,
    );
  }
});
