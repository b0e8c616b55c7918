import type { GameTypes, Seat } from "../../../engine/game.ts";
import type { Pile } from "../../cards/pile.ts";
import type { Verb } from "../core/card.ts";
import type { Turn } from "../core/log.ts";
import type { PlayOptions } from "../core/options.ts";
import type { Phase, Standing } from "../core/state.ts";
import type { PlayKnowledge } from "./knowledge.ts";

/** The last Buy ends the turn by itself. */
export type PlayMove =
  /** `play-and-buy` is `play-treasures` and then `buy`, but keeps back a Treasure that would bar the card. */
  | { readonly kind: "play" | "buy" | "play-and-buy"; readonly card: string }
  /** `play-treasures` plays those that ask nothing. Any other is played by itself. */
  | { readonly kind: "play-treasures" | "end-turn" }
  /** Answers a decision about cards. Of cards that go onto a deck, the first ends on top. */
  | { readonly kind: "choose"; readonly cards: readonly string[] }
  /** Answers a decision among options, which are counted from 0. */
  | { readonly kind: "option"; readonly options: readonly number[] }
  /** In a game for two, on one's own turn, while no card is asking. */
  | { readonly kind: "concede" }
  /** Sets a standing answer, whenever the seat is to act. If that card is asking, this answers it too. */
  | { readonly kind: "stand"; readonly card: string; readonly answer: Standing };

/** A choice of `least` to `most` of `cards`, or of `options` where there are any. */
export interface Decision {
  /** The card that asks. Empty when the question is which of several cards acts first. */
  readonly card: string;
  /** In an `order`, the cards are chosen from the top down, and the last goes without saying. */
  readonly verb: Verb | "option";
  readonly question: string;
  /** Whose cards it concerns: a victim's, for Spy and Thief. */
  readonly target: Seat;
  /** A name for each copy. Beside options, these are only to be looked at. */
  readonly cards: readonly string[];
  /** Where the cards lie. Any other place, such as the trash or the top of a deck, is `elsewhere`. */
  readonly from: "hand" | "supply" | "elsewhere";
  readonly options: readonly string[];
  readonly least: number;
  readonly most: number;
  /** Whether choosing nothing will do. It may, although `least` is above 0. */
  readonly canDecline: boolean;
  /** The label for choosing the one card on offer, and for choosing nothing. */
  readonly yes: string;
  readonly no: string;
  /** What the standing answer "always" would do in place of this question. Null if it takes none. */
  readonly always: string | null;
}

export interface CardCount {
  readonly name: string;
  readonly copies: number;
}

export interface PileView {
  readonly name: string;
  /** As it is now, which may be less than the printed cost. */
  readonly cost: number;
  readonly left: number;
  readonly size: number;
  readonly countsToEnd: boolean;
  /** By the card that put them there, such as Embargo. */
  readonly tokens: readonly CardCount[];
}

/** Cards that lie apart from a deck. */
export interface MatView {
  readonly name: string;
  readonly size: number;
  /** Empty if they lie face down. */
  readonly cards: readonly string[];
}

export interface SeatAtPlay {
  readonly piles: readonly PileView[];
  readonly hand: number;
  readonly deck: number;
  readonly discard: number;
  readonly topDiscard: string | null;
  readonly inPlay: readonly string[];
  /** Those of the cards in play that the next Clean-up leaves there: Durations, and what played them. */
  readonly staying: readonly string[];
  /** Face up for the moment, as by Bandit or Library. */
  readonly revealed: readonly string[];
  /** Only those that hold cards. */
  readonly mats: readonly MatView[];
  readonly pointTokens: number;
  /** Other tokens, by the card that gave them. */
  readonly tokens: readonly CardCount[];
  /** Gains and trashings are public, so anyone can count these. Null once cards have been passed in secret. */
  readonly points: number | null;
  readonly turns: number;
}

export interface Outcome {
  readonly winners: readonly Seat[];
  readonly endedBy: "provinces" | "colonies" | "piles" | "turn-limit" | "concession";
  readonly seats: readonly {
    /** Dearest first, each with the points that all its copies score. */
    readonly deck: readonly (CardCount & { readonly points: number })[];
    /** With the tokens. */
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
  /** Tokens on a mat that all share, by the card that uses them. */
  readonly tokens: readonly CardCount[];
  /** As counted towards `PILES_TO_END`. */
  readonly emptyPiles: number;
  /** Towards the nearer ending, from 0 to 1. It never falls. */
  readonly progress: number;
  /** Whose turn it is, which is not always who must act. */
  readonly active: Seat;
  readonly phase: Phase;
  readonly actions: number;
  readonly buys: number;
  readonly coins: number;
  /** Cards that may not be bought this turn. */
  readonly barred: readonly string[];
  /** Who is being asked, and by which card. */
  readonly deciding: { readonly seat: Seat; readonly card: string } | null;
  /** Every turn so far, the present one last. */
  readonly log: readonly Turn[];
  readonly outcome: Outcome | null;
}

/** A card that can be bought now, once the Treasures that ask nothing are played. */
export interface Purchase {
  readonly card: string;
  readonly cost: number;
  readonly move: PlayMove;
  /** Whether it would end the game with this seat behind. */
  readonly loses: boolean;
}

export interface StandingAnswer {
  readonly card: string;
  /** What `always` does, such as "Show it against every Attack". */
  readonly always: string;
  /** Null until it is set. The seat is then asked on its own turn, and on others' as the set-up says. */
  readonly answer: Standing | null;
}

export interface PlaySeatView {
  /** Actions, then Treasures, then the rest, each dearest first. */
  readonly hand: readonly string[];
  /** All that the seat owns, wherever it lies. */
  readonly owned: readonly CardCount[];
  readonly points: number;
  /** The seat's mats, face up. */
  readonly mats: readonly MatView[];
  /** The top of its deck, as far down as it has seen. */
  readonly topOfDeck: readonly string[];
  readonly decision: Decision | null;
  /** The coins that `play-treasures` would leave to spend, were nothing being asked. 0 on the turns of others. */
  readonly coinsInReach: number;
  /** The Treasures that could be played now, and that `play-treasures` leaves in the hand. */
  readonly playedAlone: readonly string[];
  readonly purchases: readonly Purchase[];
  /** For each card of this game that takes one. */
  readonly standing: readonly StandingAnswer[];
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
