import type { Chance } from "./chance.ts";
import type { GameTypes } from "./game.ts";

export interface Advice<Move = GameTypes["move"]> {
  readonly move: Move;
  /** One sentence, which names only cards that the seat has seen. */
  readonly reason: string;
  /** How much better the move is than the next best. 0 if it is forced. */
  readonly margin: number;
}

export interface Zone<Card = unknown> {
  readonly name: string;
  readonly cards: readonly Card[];
  /** Whether the move is about these cards. */
  readonly inHand: boolean;
}

/** What hints and replays need of a format. */
export interface Coach<T extends GameTypes = GameTypes, State = unknown> {
  /** What the expert would do, knowing only what this seat knows. */
  advise(knowledge: T["knowledge"], moves: readonly T["move"][], chance: Chance): Advice<T["move"]>;
  /** A smaller margin is a matter of taste, which a replay does not mention. */
  readonly notable: number;
  /** A move as an order, such as "Take pile 2". */
  describe(table: T["tableView"], move: T["move"]): string;
  /** The table with every face up, just before a move. Only the replay of a finished game may ask. */
  expose(state: State, move: T["move"]): Zone<T["card"]>[];
  poolsOf(state: State): (readonly T["card"][])[];
}
