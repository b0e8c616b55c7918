/** All that a screen may know of a game of Magic. */
import type { GameTypes, Seat } from "../../engine/game.ts";
import type { Card as Face } from "../cards/card.ts";
import type { ActionMove, Move } from "./core/moves.ts";
import type { Ending, Id, LogEntry, Question, Step } from "./core/state.ts";
import type { Window } from "./core/stops.ts";
import type { Knowledge } from "./knowledge.ts";
import type { Purpose, Spending } from "./vocabulary/types.ts";

export type { ActionMove, Ending, Id, LogEntry, Move, Purpose, Step, Window };

export interface PlayOptions {
  /** Who says whether they play or draw. */
  readonly chooser: Seat;
  readonly bots: readonly boolean[];
}

/** One card of a seat's deck. The decks are a game's cards, so they stay in the worker. */
export interface DeckCard {
  readonly seat: Seat;
  readonly name: string;
  /** If set, it is in no deck: it is a card of the opponent's that the seat remembers from there. */
  readonly seenIn?: "draft" | "game";
}

/** Ids 0 and 1 are the players. */
export interface CardView {
  readonly id: Id;
  readonly face: Face;
}

export interface PermanentView extends CardView {
  readonly kind: "creature" | "planeswalker" | "land" | "other";
  readonly controller: Seat;
  readonly owner: Seat;
  readonly isToken: boolean;
  readonly tapped: boolean;
  readonly isSummoningSick: boolean;
  /** As they are now. Null unless it is a creature. */
  readonly stats: readonly [power: number, toughness: number] | null;
  readonly damage: number;
  readonly counters: readonly (readonly [counter: string, amount: number])[];
  readonly keywords: readonly string[];
  /** Whatever else is true of it, such as "can't block". */
  readonly notes: readonly string[];
  readonly attachedTo: Id | null;
  /** The player or planeswalker that it attacks, and the attacker that it blocks. */
  readonly attacking: Id | null;
  readonly blocking: Id | null;
  readonly isBlocked: boolean;
  /** The cards that it has exiled. */
  readonly exiled: readonly Id[];
}

export interface StackView extends CardView {
  readonly controller: Seat;
  readonly isAbility: boolean;
  readonly source: Id;
  /** Its mode, or what the ability does. Empty where the card's text says it. */
  readonly label: string;
  readonly way: string;
  readonly x: number | null;
  readonly targets: readonly Id[];
}

export interface ExiledView extends CardView {
  readonly owner: Seat;
  readonly counters: PermanentView["counters"];
  readonly isPlayable: boolean;
}

export interface PlayerView {
  readonly life: number;
  readonly hand: number;
  readonly library: number;
  /** The top card is last. */
  readonly graveyard: readonly CardView[];
  /** The cards in the hand that both players have seen. */
  readonly shown: readonly CardView[];
  readonly emblems: readonly CardView[];
  /** A letter for each unspent mana. */
  readonly pool: readonly string[];
  readonly landsPlayed: number;
  readonly mulligans: number;
  readonly stopsAlways: boolean;
}

/** Answered by the places of some `objects` or of one of the `labels`, or for `divide` by an amount for each object. */
export interface QuestionView
  extends Pick<Question, "kind" | "purpose" | "text" | "labels" | "least" | "most" | "lethal"> {
  readonly source: CardView | null;
  /** The id of a card in a library is only its place here, made negative. */
  readonly objects: readonly CardView[];
  /** For a target, whether it is one to harm or to help. */
  readonly harms: boolean | null;
  readonly shown: readonly CardView[];
}

export interface AttackOptions {
  readonly creatures: readonly {
    readonly id: Id;
    readonly whyNot: string | null;
    readonly must: boolean;
    readonly canExert: boolean;
  }[];
  readonly defenders: readonly Id[];
  /** Whether something of the attacker's happens as combat begins, which may change the attack. */
  readonly hasTriggers: boolean;
}

export interface BlockOption {
  readonly blocker: Id;
  readonly attacker: Id;
  readonly whyNot: string | null;
}

export interface PlayTable {
  /** 0 until the mulligans are over. */
  readonly turn: number;
  readonly active: Seat;
  readonly step: Step;
  readonly players: readonly PlayerView[];
  readonly battlefield: readonly PermanentView[];
  /** The top is last. */
  readonly stack: readonly StackView[];
  readonly exile: readonly ExiledView[];
  /** What is being waited for. A question is given only if both players may see it. */
  readonly waiting: {
    readonly seat: Seat;
    readonly for: "priority" | Purpose;
    readonly window: Window | null;
    readonly question: QuestionView | null;
  } | null;
  /** Set while an attack can be declared, which it can from the first main phase too. */
  readonly attack: AttackOptions | null;
  /** Set while blocks can be chosen, which the defender may do while they still have priority. */
  readonly blocks: readonly BlockOption[] | null;
  readonly log: readonly LogEntry[];
  /** The faces of the cards that the latest turns of the log name or, once the game is over, all of it. */
  readonly faces: Readonly<Record<string, Face>>;
  readonly ending: Ending | null;
}

export interface ActionView {
  /** The move, still without its targets, X and spent objects. */
  readonly move: ActionMove;
  /** Empty for playing a land or casting a spell plainly. */
  readonly label: string;
  /** Such as "{1}{R}, {T}". */
  readonly cost: string;
  /** Null if it can be done now, and only then is the rest filled in. */
  readonly whyNot: string | null;
  readonly targets: readonly {
    readonly ids: readonly Id[];
    readonly least: number;
    readonly most: number;
    readonly divides: number;
    readonly harms: boolean;
  }[];
  readonly greatestX: number | null;
  readonly spending: (Omit<Spending, "filter"> & { readonly ids: readonly Id[] }) | null;
  /** For each X from 0: the sources that would pay, and the life that it would cost in all. */
  readonly payments: readonly { readonly sources: readonly Id[]; readonly life: number }[];
  /** All the sources that could pay. */
  readonly sources: readonly Id[];
}

export interface PlaySeatView {
  readonly hand: readonly CardView[];
  /** Empty unless the seat is to act. */
  readonly actions: readonly ActionView[];
  readonly question: QuestionView | null;
}

export interface MagicPlay extends GameTypes {
  readonly options: PlayOptions;
  readonly card: DeckCard;
  readonly move: Move;
  readonly tableView: PlayTable;
  readonly seatView: PlaySeatView;
  readonly knowledge: Knowledge;
  readonly seatNote: never;
  readonly tableNote: never;
}
