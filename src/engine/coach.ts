import type { Chance } from "./chance.ts";
import type { GameTypes, OnProgress, Seat } from "./game.ts";

export interface Advice<Move = GameTypes["move"]> {
  readonly move: Move;
  /** One sentence, which names only cards that the seat has seen. */
  readonly reason: string;
  /** How much better the move is than the next best. 0 if it is forced. */
  readonly margin: number;
}

export interface Hint {
  /** The move in words. */
  readonly advice: string;
  readonly reason: string;
  /** The Supply pile that it says to take from, by name. */
  readonly pile?: string;
}

/** A turn that did much to decide a game. */
export interface Swing {
  readonly turn: number;
  /** Whom it favoured. */
  readonly seat: Seat;
  /** That seat's chance of winning before the turn and after it, from 0 to 1, if the coach can estimate it. */
  readonly odds?: readonly [before: number, after: number];
  /** The whole table reads it, so it rests on public facts alone. */
  readonly story: string;
}

/** A coach with no replay, for a game or a Dominion draft. It puts its own moves into words. */
export interface GameCoach<T extends GameTypes = GameTypes, State = unknown> {
  /** What the expert would do, knowing only what this seat knows. */
  hint(knowledge: T["knowledge"], chance: Chance, moves: readonly T["move"][], onProgress?: OnProgress): Hint;
  /**
   * From each position of a finished game, in order. `names` is by seat, with "You" for someone who plays alone.
   * Long work awaits `pause` often, which lets the thread answer taps.
   */
  swings?(
    positions: Iterable<State>,
    names: readonly string[],
    pause: () => Promise<void>,
  ): Swing[] | Promise<Swing[]>;
}

/** What a seat's drafted piles want to do. */
export interface PoolPlan {
  readonly sentence: string;
  /** Such as "2 Smithies", with the turn of the first where games have shown it. */
  readonly order: readonly { readonly cards: string; readonly turn: number | null }[];
  /** If not, it is a guess from the cards' roles. */
  readonly isSimulated: boolean;
}

export interface Zone<Card = unknown> {
  readonly name: string;
  readonly cards: readonly Card[];
  /** Whether the move is about these cards. */
  readonly inHand: boolean;
}

/** What hints and replays need of a draft. */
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
