import { parseArgs } from "node:util";
import { simulator } from "../../src/dominion/bots/simulator.ts";
import { standardPool } from "../../src/dominion/cards/kingdom.ts";
import { FIVE_TWO, type Pile } from "../../src/dominion/cards/pile.ts";
import { ListPolicy, readBuyList } from "../../src/dominion/play/bots/list.ts";
import { settingOf } from "../../src/dominion/play/cards/catalogue.ts";
import { province } from "../../src/dominion/play/core/basic.ts";
import { winnersOf } from "../../src/dominion/play/core/ending.ts";
import { newGame } from "../../src/dominion/play/core/setup.ts";
import { playTurn } from "../../src/dominion/play/core/simulate.ts";
import { owns, playerAt } from "../../src/dominion/play/core/state.ts";
import { endTurn } from "../../src/dominion/play/core/turn.ts";
import { ordinaryOptions } from "../../src/dominion/play/public.ts";
import { range, sumOf } from "../../src/engine/arrays.ts";
import { drawAtRandom, QuickChance } from "../../src/engine/chance.ts";
import { runCommand, wholeFlag } from "../command.ts";

const USAGE = `Usage: npm run -s bench:dominion-edges -- [--games N]

Measures, over N games (20,000) each, what the seats and the 5/2 card are worth between random hands
that follow the book's plans, and over five times as many how soon a lone list has four Provinces.`;

const chance = new QuickChance(1);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Each seat's share of the wins. */
function shares(games: number, deal: () => Pile[][], firstSeat: (game: number) => number): number[] {
  const wins: number[] = [];
  for (let game = 0; game < games; game++) {
    const hands = deal();
    const winners = winnersOf(simulator(hands, "piles", firstSeat(game))(chance));
    for (const seat of range(hands.length))
      wins[seat] = (wins[seat] ?? 0) + Number(winners.includes(seat)) / winners.length;
  }
  return wins.map((won) => won / games);
}

function randomHands(players: number): Pile[][] {
  const dealt = drawAtRandom(standardPool, 6 * players, chance);
  return range(players).map(() => dealt.splice(0, 6));
}

function turnsToFourProvinces(list: string, games: number): number {
  const setting = settingOf(
    ordinaryOptions(
      2,
      standardPool.filter(({ name }) => name === "Smithy"),
    ),
  );
  const policies = [new ListPolicy(readBuyList(list)), new ListPolicy([])];
  const turns = (): number => {
    const state = newGame(setting, chance);
    const player = playerAt(state, 0);
    while (owns(player, province) < 4) {
      playTurn(state, policies);
      endTurn(state);
    }
    return player.turns;
  };
  return sumOf(range(games), turns) / games;
}

await runCommand(USAGE, () => {
  const { values } = parseArgs({ options: { games: { type: "string", default: "20000" } } });
  const games = wholeFlag("--games", values.games, 1, 10_000_000);
  for (const players of [2, 3, 4]) {
    console.log(
      `Seats of ${players}: ${shares(
        games,
        () => randomHands(players),
        () => 0,
      )
        .map(percent)
        .join(", ")}`,
    );
  }
  const swaps: Record<string, (hand: Pile[]) => Pile[]> = {
    "for nothing": (hand) => [...hand, FIVE_TWO],
    "in place of a random card": (hand) => hand.with(0, FIVE_TWO),
  };
  for (const [how, swap] of Object.entries(swaps)) {
    const deal = (): Pile[][] => randomHands(2).map((hand, seat) => (seat === 0 ? swap(hand) : hand));
    console.log(`The 5/2 card ${how}: ${percent(shares(games, deal, (game) => game % 2)[0] ?? 0)}`);
  }
  for (const list of ["Province,Gold,Silver", "Province,Gold,Smithy*1,Silver"]) {
    console.log(`${list} alone: four Provinces in ${turnsToFourProvinces(list, 5 * games).toFixed(2)} turns`);
  }
});
