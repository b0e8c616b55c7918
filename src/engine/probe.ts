import { at, range } from "./arrays.ts";
import { type Chance, drawAtRandom } from "./chance.ts";
import type { GameTypes, Seat, Setup } from "./game.ts";

/** What the conformance suite must know about a game. Each format's folder has a `probe.ts`. */
export interface Probe<T extends GameTypes = GameTypes, State = unknown> {
  /** A playable set-up with random options, and a different name on every card. */
  setup(players: number, chance: Chance): Setup<T>;
  /** Every card in every zone, once for each place where it lies. */
  census(state: State): number[];
  /** Moves the cards that the seat cannot know among their places. For null, every private card. */
  disguise(state: State, seat: Seat | null, chance: Chance): void;
}

/** Gives each unseen card in these zones a random unseen stand-in, from among all `cards` ids. */
export function swapUnseen(
  zones: readonly number[][],
  cards: number,
  seen: ReadonlySet<number>,
  chance: Chance,
): void {
  const unseen = range(cards).filter((id) => !seen.has(id));
  const standIns = drawAtRandom(unseen, unseen.length, chance);
  const standIn = new Map(unseen.map((id, index) => [id, at(standIns, index)]));
  for (const zone of zones) zone.splice(0, zone.length, ...zone.map((id) => standIn.get(id) ?? id));
}
