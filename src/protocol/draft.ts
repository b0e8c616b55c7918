import type { GameResult, GameTypes, Seat } from "../engine/game.ts";
import type { Undo } from "../engine/undo.ts";

/** The version of the database, its records and backup files. See docs/saves.md before raising it. */
export const FORMAT_VERSION = 2;

export type GameId = "magic" | "dominion";

export const LONGEST_NAME = 20;

/** The bots that a person can choose, the weakest first. */
export const BOT_LEVELS = ["casual", "strong", "expert"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface Player {
  readonly name: string;
  /** The bot's level, or null for a person. */
  readonly bot: string | null;
}

/** A saved list or the lists of some sets, by id, or cards given outright. */
export type CardSource =
  | { readonly list: string }
  | { readonly sets: readonly string[] }
  | { readonly name: string; readonly cards: readonly unknown[] };

export interface DraftRequest {
  readonly format: string;
  readonly players: readonly Player[];
  readonly options: unknown;
  readonly source: CardSource;
  /** The draft whose cards this game is played with. */
  readonly follows?: string;
}

export const BEST_OF: readonly number[] = [1, 3];

/** A game's place in a match between two drafters. */
export interface MatchPlace {
  /** The same in each game of the match. */
  readonly id: string;
  /** The draft's seats that are 0 and 1 in the game. */
  readonly seats: readonly [Seat, Seat];
  readonly bestOf: number;
  /** From 1. */
  readonly game: number;
  /** Several people drafted, so a hand is behind the curtain even against a bot. */
  readonly isShared?: boolean;
}

/** The public facts that list a draft without replaying it. */
export interface DraftSummary {
  readonly id: string;
  /** Below `FORMAT_VERSION` until the draft's records have been upgraded. */
  readonly formatVersion: number;
  readonly format: string;
  readonly players: readonly Player[];
  readonly cardsName: string;
  readonly follows?: string;
  readonly match?: MatchPlace;
  /** The date, as "2026-12-29", whose daily deal this is. */
  readonly daily?: string;
  /** Each seat's colours or piles, the chief first. Empty for a seat whose deck is a secret. */
  readonly decks?: readonly (readonly string[])[];
  readonly createdAt: number;
  readonly updatedAt: number;
  /** How many entries the log holds. Each move names it, so a repeated or late one is stale. */
  readonly sequence: number;
  readonly toAct: Seat | null;
  readonly progress: number;
  /** Null for a draft, and for a game that is not over. */
  readonly result: GameResult | null;
  /** How many moves were taken back, and how many hints given. */
  readonly undos: number;
  readonly hints: number;
  /** The people who have still to finish their part after the game, such as a deck. */
  readonly preparing: readonly Seat[];
}

/** A game that is played with a draft's cards. */
export interface GameOfDraft {
  readonly summary: DraftSummary;
  /** Its public options, which tell whether it was dealt from the draft as it now stands. */
  readonly options: unknown;
}

/** What only the person holding the phone may see. */
export interface Own<T extends GameTypes = GameTypes> {
  readonly seat: Seat;
  readonly view: T["seatView"];
  readonly moves: readonly T["move"][];
  readonly note: T["seatNote"] | null;
}

export interface UndoOffer {
  /** Whose move would be taken back. */
  readonly seat: Seat;
  readonly needsConsent: boolean;
  /** What rests on the finished draft or game and so bars the undo, such as "a deck". */
  readonly barredBy: readonly string[];
}

export const GAME_STANDS = "This game stands, because the next one has begun.";

/** All that a screen is told about a draft. */
export interface Scene<T extends GameTypes = GameTypes> {
  readonly draft: DraftSummary;
  readonly options: T["options"];
  readonly table: T["tableView"];
  readonly tableNote: T["tableNote"] | null;
  /** Whether this table keeps a curtain between its people. */
  readonly curtained: boolean;
  /** Whether the game has a coach, for hints and the turns that swung it. */
  readonly hasGameCoach: boolean;
  /** Null while the curtain is down. */
  readonly own: Own<T> | null;
  /** The undo on offer, if any. */
  readonly undo: UndoOffer | null;
  /** The undos that came after something was revealed. */
  readonly undone: readonly Undo[];
  /** Set by `playBot` on a bot that failed to move, so that `casual` moved for it. */
  readonly overruled?: Seat;
}

export function peopleOf(players: readonly Player[]): Seat[] {
  return players.flatMap((player, seat) => (player.bot === null ? [seat] : []));
}
