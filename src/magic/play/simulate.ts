/** Plays two decks against each other, with the quick policy on both sides. */
import { range, sumOf } from "../../engine/arrays.ts";
import { type Chance, seededChance } from "../../engine/chance.ts";
import type { Seat } from "../../engine/game.ts";
import { bots } from "./bots/bots.ts";
import { cardNamed } from "./cards/catalogue.ts";
import { apply } from "./core/moves.ts";
import { newGame, run, type Seating, toAct } from "./core/run.ts";
import { knowledge } from "./knowledge.ts";

type Pair<T> = readonly [T, T];

function winnerOf(seats: Pair<Seating>, chooser: Seat, chance: Chance): Seat | null {
  const game = newGame(seats, chooser, chance, false);
  run(game);
  for (let seat = toAct(game); seat !== null; seat = toAct(game))
    apply(game, bots.casual.choose(knowledge(game, seat), [], chance));
  return game.ending?.winner ?? null;
}

/** How many games the first deck wins. A draw counts as half, and the decks take turns to start. */
export function simulate([first, second]: Pair<readonly string[]>, games: number, seed: number): number {
  const seating = (names: readonly string[]): Seating => ({ deck: names.map(cardNamed), isBot: true });
  const seats = [seating(first), seating(second)] as const;
  const chance = seededChance(seed);
  return sumOf(range(games), (game) => 1 - (winnerOf(seats, game % 2, chance) ?? 0.5));
}
