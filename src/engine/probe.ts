import { at, range } from "./arrays.ts";
import { type Chance, drawAtRandom } from "./chance.ts";
import type { AnyMove, GameTypes, Seat, Setup } from "./game.ts";
import type { GridTable } from "./grid.ts";

/** What the conformance suite must know about a game. Each format's folder has a `probe.ts`. */
export interface Probe<T extends GameTypes = GameTypes, State = unknown> {
  /** A playable set-up with random options, and a different name on every card. */
  setup(players: number, chance: Chance): Setup<T>;
  /** Every card in every zone, once for each place where it lies. */
  census(state: State): number[];
  /** Moves that the rules forbid here, worked out from the views and not from the game's own check. */
  illegalMoves(table: T["tableView"], view: T["seatView"]): AnyMove[];
  /** Moves the cards that the seat cannot know among their places. For null, every private card. */
  disguise(state: State, seat: Seat | null, chance: Chance): void;
  /** Bots that search for so long that they are tried on fewer positions. */
  readonly slowBots?: readonly string[];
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

/** Lines that are not on a grid, or that have no card left. */
export function illegalLines({ cells }: GridTable<unknown>): AnyMove[] {
  const rows = range(3).map((row) => range(3).map((column) => cells[3 * row + column]));
  const columns = range(3).map((column) => rows.map((row) => row[column]));
  const emptied = [...rows, ...columns].flatMap((line, place) => (line.some(Boolean) ? [] : [place]));
  return [-1, 0.5, 6, ...emptied].map((line) => ({ kind: "line", line }));
}
