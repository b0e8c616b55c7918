import { at, range } from "../../src/engine/arrays.ts";
import { QuickChance } from "../../src/engine/chance.ts";
import { greedyMove } from "../../src/magic/play/bots/greedy.ts";
import { copyGame } from "../../src/magic/play/core/copy.ts";
import { apply } from "../../src/magic/play/core/moves.ts";
import { newGame, run, toAct } from "../../src/magic/play/core/run.ts";
import type { Game } from "../../src/magic/play/core/state.ts";
import { randomDeck } from "../../src/magic/play/probe.ts";
import { runCommand } from "../command.ts";

const BATCHES = 5;
const GAMES = 2000;
const COPIES = 100_000;

const chance = new QuickChance(1);
const decks = range(200).map(() => randomDeck(chance));

function play(number: number, lastTurn = Number.POSITIVE_INFINITY): Game {
  const seating = (place: number) => ({ deck: at(decks, place % decks.length), isBot: true }) as const;
  const game = newGame([seating(number), seating(7 * number + 1)], 0, chance, false);
  run(game);
  for (let seat = toAct(game); seat !== null && game.turn <= lastTurn; seat = toAct(game))
    apply(game, greedyMove(game, seat));
  return game;
}

/** By the processor's time, which a busy machine disturbs less than the clock. */
function perSecond(times: number, work: (number: number) => unknown): number {
  const before = process.cpuUsage();
  for (let number = 0; number < times; number++) work(number);
  const { user, system } = process.cpuUsage(before);
  return Math.round((1e6 * times) / (user + system));
}

await runCommand(
  "Times games of Magic between greedy bots, with random decks of the starter cube.",
  async () => {
    perSecond(GAMES, play);
    for (const batch of range(BATCHES)) {
      const speed = perSecond(GAMES, play);
      console.log(
        `Batch ${batch + 1}: ${speed} games a second, in ${Math.round(process.memoryUsage().rss / 2 ** 20)} MB`,
      );
    }
    const game = play(0, 12);
    console.log(`${perSecond(COPIES, () => copyGame(game))} copies a second of a game in its 13th turn`);
  },
);
