import type { GenericSchema } from "valibot";
import type { Refusal } from "../protocol/result.ts";
import type { Chance } from "./chance.ts";
import { oneOf } from "./chance.ts";
import type { Coach } from "./coach.ts";
import type { Game, GameTypes, Setup } from "./game.ts";

export interface Bot<T extends GameTypes = GameTypes> {
  /** A bot that thinks for long reports how far it has come, from 0 to 1. */
  choose(
    knowledge: T["knowledge"],
    moves: readonly T["move"][],
    chance: Chance,
    onProgress?: (share: number) => void,
  ): T["move"];
}

/** A game with all that the table needs to host it. */
export interface Format<T extends GameTypes = GameTypes, State = unknown> {
  readonly game: Game<T, State>;
  /** Raised whenever an old log would replay differently. */
  readonly rulesVersion: number;
  readonly playerCounts: readonly number[];
  /** Whether people need a curtain between them. */
  readonly hasSecrets: boolean;
  /** `casual` is also the quick policy that moves when the bots' worker does not. */
  readonly bots: { readonly casual: Bot<T>; readonly [name: string]: Bot<T> };
  /** Absent from a format that has no hints and no replay. */
  readonly coach?: Coach<T, State>;
  readonly schemas: {
    readonly options: GenericSchema<unknown, T["options"]>;
    readonly card: GenericSchema<unknown, T["card"]>;
    /** Null when the seats have nothing to prepare after the game. */
    readonly seatNote: GenericSchema<unknown, T["seatNote"]> | null;
    readonly tableNote: GenericSchema<unknown, T["tableNote"]>;
  };
  /** Why this set-up cannot be played, if it cannot. */
  refuse(setup: Setup<T>): Refusal | null;
  /** How far the game has come, from 0 to 1. */
  progress(table: T["tableView"]): number;
  /** Whether a move showed its maker, or the table, a card not seen before. If not, it may be undone freely. */
  reveals(before: State, after: State): boolean;
}

export const randomBot = {
  choose: <Move>(_knowledge: unknown, moves: readonly Move[], chance: Chance): Move => oneOf(moves, chance),
};
