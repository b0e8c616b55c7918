import type { GameTypes, Seat } from "../../engine/game.ts";
import type { Pile } from "../cards/pile.ts";
import type { Turn } from "./account.ts";
import type { PlayKnowledge } from "./knowledge.ts";
import type { PlayOptions } from "./request.ts";

export { PILES_TO_END } from "../table/layout.ts";
export { runsOf, type Turn } from "./account.ts";
export { BASIC_FACES } from "./faces.ts";
export {
  canBePlayed,
  type Opening,
  type PileOrder,
  type PlayOptions,
  playSetup,
  unplayableCards,
} from "./request.ts";

/** Ruling: a game that nobody can finish is scored once every seat has had this many turns. */
export const TURN_LIMIT = 100;

/** A Treasure ends the Action phase, and a purchase ends the playing of Treasures. */
export type Phase = "action" | "treasure" | "buy" | "over";

/** `choose` answers a decision. `play-and-buy` plays every Treasure first. The last Buy ends the turn by itself. */
export type PlayMove =
  | { readonly kind: "play" | "buy" | "play-and-buy"; readonly card: string }
  | { readonly kind: "choose"; readonly cards: readonly string[] }
  | { readonly kind: "play-treasures" | "end-turn" };

export type Verb = "discard" | "trash" | "gain" | "play" | "topdeck" | "set-aside" | "show" | "discard-deck";

export const VERB_LABELS: Readonly<Record<Verb, string>> = {
  discard: "Discard",
  trash: "Trash",
  gain: "Gain",
  play: "Play",
  topdeck: "Put back",
  "set-aside": "Set aside",
  show: "Show",
  "discard-deck": "Discard",
};

/** A choice of `least` to `most` of `cards`. */
export interface Decision {
  /** The card that asks. */
  readonly card: string;
  readonly verb: Verb;
  readonly question: string;
  /** Whose cards it concerns: a victim's, for Spy and Thief. */
  readonly target: Seat;
  /** A name for each copy. */
  readonly cards: readonly string[];
  readonly least: number;
  readonly most: number;
  /** The label for choosing the one card on offer, and for choosing none. */
  readonly yes: string;
  readonly no: string;
}

export interface PileView {
  readonly name: string;
  readonly cost: number;
  readonly left: number;
  readonly size: number;
  readonly countsToEnd: boolean;
}

export interface SeatAtPlay {
  readonly piles: readonly PileView[];
  readonly hand: number;
  readonly deck: number;
  readonly topDiscard: string | null;
  /** Face up for the moment, as by Bandit or Library. */
  readonly revealed: readonly string[];
  /** Anyone can count these, since every gain and trashing is public. */
  readonly points: number;
  readonly turns: number;
}

export interface CardCount {
  readonly name: string;
  readonly copies: number;
}

export interface Outcome {
  readonly winners: readonly Seat[];
  readonly endedBy: "provinces" | "colonies" | "piles" | "turn-limit";
  readonly seats: readonly {
    /** Dearest first, each with the points that all its copies score. */
    readonly deck: readonly (CardCount & { readonly points: number })[];
    readonly points: number;
    readonly turns: number;
    /** At the start, then after each round, of which the last may be cut short. */
    readonly pointsByTurn: readonly number[];
  }[];
}

export interface PlayTable {
  /** Every card of this game, the basic ones included. */
  readonly faces: readonly Pile[];
  readonly shared: readonly PileView[];
  readonly seats: readonly SeatAtPlay[];
  readonly trash: readonly CardCount[];
  /** As counted towards `PILES_TO_END`. */
  readonly emptyPiles: number;
  /** Whose turn it is, which is not always who must act. */
  readonly active: Seat;
  readonly phase: Phase;
  readonly actions: number;
  readonly buys: number;
  readonly coins: number;
  readonly inPlay: readonly string[];
  /** Who is being asked, and by which card. */
  readonly deciding: { readonly seat: Seat; readonly card: string } | null;
  /** Every turn so far, the present one last. */
  readonly account: readonly Turn[];
  readonly outcome: Outcome | null;
}

export interface PlaySeatView {
  /** Actions, then Treasures, then the rest, each dearest first. */
  readonly hand: readonly string[];
  /** All that the seat owns, wherever it lies. */
  readonly owned: readonly CardCount[];
  readonly decision: Decision | null;
  /** The coins that playing every Treasure would leave to spend. 0 on the turns of others. */
  readonly coinsInReach: number;
  /** What ending the turn now would plainly waste, as a sentence. */
  readonly leftToDo: string | null;
}

export interface DominionPlay extends GameTypes {
  readonly options: PlayOptions;
  readonly card: Pile;
  readonly move: PlayMove;
  readonly tableView: PlayTable;
  readonly seatView: PlaySeatView;
  readonly knowledge: PlayKnowledge;
  readonly seatNote: never;
  readonly tableNote: never;
}
