import { range } from "../../engine/arrays.ts";
import { type Chance, drawAtRandom } from "../../engine/chance.ts";
import { standardPool } from "../cards/kingdom.ts";
import { victoryPileSize } from "../table/layout.ts";
import { cardNamed } from "./cards/catalogue.ts";
import type { PlayOptions } from "./public.ts";

export const KINGDOM_SIZE = 10;

/** A game with no draft, whose piles are all shared. */
export function ordinaryOptions(players: number, kingdom: readonly string[]): PlayOptions {
  return {
    firstSeat: 0,
    seats: range(players).map(() => ({ piles: [], opening: "shuffled", alwaysShowMoat: true })),
    shared: kingdom.map((name) => ({
      name,
      copies: cardNamed(name).isVictory ? victoryPileSize(players) : 10,
    })),
    colonies: false,
    ending: "usual",
  };
}

/** The cards asked for, made up to ten from the second edition. */
export function randomKingdom(required: readonly string[], chance: Chance): string[] {
  const others = standardPool.map(({ name }) => name).filter((name) => !required.includes(name));
  return [...required, ...drawAtRandom(others, KINGDOM_SIZE - required.length, chance)];
}
