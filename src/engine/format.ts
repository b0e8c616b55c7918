import type { GenericSchema } from "valibot";
import type { Refusal } from "../protocol/result.ts";
import type { Chance } from "./chance.ts";
import { oneOf } from "./chance.ts";
import type { Coach, GameCoach } from "./coach.ts";
import type { AnyMove, GameResult, GameTypes, OnProgress, Rules, Setup } from "./game.ts";

export interface Bot<T extends GameTypes = GameTypes> {
  choose(
    knowledge: T["knowledge"],
    moves: readonly T["move"][],
    chance: Chance,
    onProgress?: OnProgress,
  ): T["move"];
}

/** A game with all that the table needs to host it. */
export interface Format<T extends GameTypes = GameTypes, State = unknown> extends Rules<T, State> {
  /** Raised whenever an old log would replay differently. */
  readonly rulesVersion: number;
  /** By version. A game is played to its end under the rules that it was dealt under. */
  readonly earlierRules?: Readonly<Record<number, Rules<T, State>>>;
  readonly playerCounts: readonly number[];
  /** Whether people need a curtain between them. */
  readonly hasSecrets: boolean;
  /** `casual` is also the quick policy that moves when the bots' worker does not. */
  readonly bots: { readonly casual: Bot<T>; readonly [name: string]: Bot<T> };
  /** The kinds of move that decide nothing. A bot's are committed and shown with the move before or after. */
  readonly routineMoves?: readonly T["move"]["kind"][];
  /** Hints and a replay, for a Magic draft. */
  readonly coach?: Coach<T, State>;
  /** Hints in any other format, and the turns that swung a game. It loads when first asked. */
  loadGameCoach?(): Promise<GameCoach<T, State>>;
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
  /** Null until the game is over. Absent from a draft, which nobody wins. */
  result?(table: T["tableView"]): GameResult | null;
  /** Each seat's colours or piles, the chief first, as far as the whole table knows them. Undefined until the end. */
  decks?(table: T["tableView"]): string[][] | undefined;
  /** The same for one seat's private deck. */
  deckIn?(view: T["seatView"], note: T["seatNote"]): string[];
  /** What a saved note holds that an undo would spoil, such as "a deck". Null for one that is blank. */
  workIn?(note: T["seatNote"] | T["tableNote"], players: number): string | null;
  /** Whether a person may make this move with the curtain down, since making it needs no hidden card. */
  isPublicMove?(state: State, move: AnyMove): boolean;
  /** Whether a move showed its maker, or the table, a card not seen before. If not, it may be undone freely. */
  reveals(before: State, after: State): boolean;
}

/** The format under the rules of one version. Undefined if it has no such rules. */
export function atRulesVersion(format: Format, version: number): Format | undefined {
  if (version === format.rulesVersion) return format;
  const rules = format.earlierRules?.[version];
  return rules && { ...format, game: rules.game, join: rules.join };
}

export const randomBot = {
  choose: <Move>(_knowledge: unknown, moves: readonly Move[], chance: Chance): Move => oneOf(moves, chance),
};
