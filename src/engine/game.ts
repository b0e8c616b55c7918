import type { Chance } from "./chance.ts";

/** A place at the table, counted from 0. */
export type Seat = number;

/** Moves are flat data, so that they can be saved, sent and compared. */
export type AnyMove = { readonly kind: string; readonly [detail: string]: string | number };

/** The types of a game that may leave the engine. Its state is not among them. */
export interface GameTypes {
  readonly options: unknown;
  readonly card: unknown;
  readonly move: AnyMove;
  readonly tableView: unknown;
  readonly seatView: unknown;
  readonly knowledge: unknown;
  /** What a seat keeps to itself beside the game, such as a deck. */
  readonly seatNote: unknown;
  /** What the whole table keeps beside the game, such as a score. */
  readonly tableNote: unknown;
}

export interface Setup<T extends GameTypes = GameTypes> {
  readonly players: number;
  readonly options: T["options"];
  readonly cards: readonly T["card"][];
}

/**
 * The rules of one game. One seat acts at a time: a simultaneous pick is a run of hidden ones.
 * The three projections are built up from what may be known, and share nothing mutable with the state.
 */
export interface Game<T extends GameTypes = GameTypes, State = unknown> {
  setup(setup: Setup<T>, chance: Chance): State;
  /** Null once the game is over. */
  toAct(state: State): Seat | null;
  /** The moves of the seat to act: at least one until the game is over. */
  legalMoves(state: State): T["move"][];
  /** Changes the state in place. The move must be legal. */
  apply(state: State, move: T["move"], chance: Chance): void;
  clone(state: State): State;
  /** What anyone may see. */
  tableView(state: State): T["tableView"];
  /** What this seat may look at now, beyond the table. */
  seatView(state: State, seat: Seat): T["seatView"];
  /** All that this seat has ever seen. Bots decide from this alone. */
  knowledge(state: State, seat: Seat): T["knowledge"];
}

/** The legal move equal to an unchecked one, if there is any. */
export function findLegal<Move extends AnyMove>(
  legal: readonly Move[],
  unchecked: unknown,
): Move | undefined {
  if (typeof unchecked !== "object" || unchecked === null) return undefined;
  const details = Object.entries(unchecked);
  return legal.find(
    (move) =>
      Object.keys(move).length === details.length &&
      details.every(([key, value]) => Object.hasOwn(move, key) && move[key] === value),
  );
}
