import { fail, ok, type Result } from "../protocol/result.ts";
import type { Chance } from "./chance.ts";

/** A place at the table, counted from 0. */
export type Seat = number;

type Value = string | number;

/** One value, a list such as the cards to discard, or a list of lists such as blockers with their attackers. */
export type MoveDetail = Value | readonly Value[] | readonly (readonly Value[])[];

/** A move is a whole answer to one decision, as plain data that can be saved and sent. */
export type AnyMove = { readonly kind: string; readonly [detail: string]: MoveDetail };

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
  /**
   * The moves of the seat to act. Where the answers are too many to list, it gives some of them, and
   * only one if there is no other.
   */
  legalMoves(state: State): T["move"][];
  /** The move, if the seat to act may make it. The reason why not names no hidden card. */
  check(state: State, unchecked: unknown): Result<T["move"]>;
  /** Changes the state in place, and runs on to the next decision. The move must be legal. */
  apply(state: State, move: T["move"], chance: Chance): void;
  clone(state: State): State;
  /** What anyone may see. */
  tableView(state: State): T["tableView"];
  /** What this seat may look at now, beyond the table. */
  seatView(state: State, seat: Seat): T["seatView"];
  /** All that this seat has ever seen. Bots decide from this alone. */
  knowledge(state: State, seat: Seat): T["knowledge"];
}

/** The listed move equal to an unchecked one, if there is any. Only a move without lists can be found. */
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

export const ILLEGAL_MOVE = fail("illegal-move", "That move is not allowed now.");

/** The check of a game that lists all of its moves. */
export function amongLegal<State, Move extends AnyMove>(
  legalMoves: (state: State) => Move[],
): (state: State, unchecked: unknown) => Result<Move> {
  return (state, unchecked) => {
    const move = findLegal(legalMoves(state), unchecked);
    return move ? ok(move) : ILLEGAL_MOVE;
  };
}

/** One version of a game's rules. */
export interface Rules<T extends GameTypes = GameTypes, State = unknown> {
  readonly game: Game<T, State>;
  /** Where this version logged a move in parts: the move that they make, or null while more must follow. */
  join?(state: State, parts: readonly AnyMove[]): AnyMove | null;
}

/** A bot that thinks for long reports how far it has come, from 0 to 1. It is answered true if its time is up. */
export type OnProgress = (share: number) => boolean;

/** How a game ended. */
export interface GameResult {
  /** Several in a shared win or a draw. */
  readonly winners: readonly Seat[];
  /** For each seat, its points or the games that it won. */
  readonly scores: readonly number[];
}
