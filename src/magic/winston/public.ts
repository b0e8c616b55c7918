import { sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import type { DraftCard } from "../cards/card.ts";
import type { PackedTraits } from "../cards/traits.ts";
import type { DealOptions } from "../deal.ts";
import { CARDS_PER_PLAYER, type MagicDraft, type MagicTable } from "../draft.ts";

export interface WinstonOptions extends DealOptions {
  readonly cardsPerPlayer: number;
  readonly piles: number;
  /** Null draws lots. */
  readonly firstSeat: Seat | null;
  readonly memoryAid: boolean;
}

export const DEFAULT_OPTIONS: WinstonOptions = {
  cardsPerPlayer: CARDS_PER_PLAYER.usual,
  piles: 3,
  firstSeat: null,
  memoryAid: false,
};

export const PILES = { least: 2, most: 5 } as const;

/** `keep` ends a turn after the blind draw, so that the card is seen before the phone moves on. */
export type WinstonMove = { readonly kind: "take" | "pass" | "keep" };

/** A take or pass, as the whole table saw it. */
export interface WinstonEvent {
  readonly seat: Seat;
  readonly kind: "take" | "pass";
  readonly pile: number;
  /** The size of the pile when it was looked at. */
  readonly size: number;
  /** Whether a card from the stack went on the pile afterwards. */
  readonly grew: boolean;
  /** Whether the pass led to the blind draw. */
  readonly drew: boolean;
}

export interface WinstonTable extends MagicTable {
  readonly dealt: number;
  readonly stack: number;
  readonly pileSizes: readonly number[];
  /** The pile being decided on. Null during the blind draw and after the draft. */
  readonly facing: number | null;
  readonly history: readonly WinstonEvent[];
}

/** The share of the dealt cards that are in pools. */
export function progress({ poolSizes, dealt }: WinstonTable): number {
  return sumOf(poolSizes, (size) => size) / dealt;
}

/** The cards that a seat has seen, by where they must now be. */
export interface Memory {
  readonly piles: readonly (readonly DraftCard[])[];
  readonly pools: readonly (readonly DraftCard[])[];
}

export interface WinstonSeatView {
  readonly pool: readonly DraftCard[];
  /** The pile or the blind draw in front of this seat. Empty on the others' turns. */
  readonly faceUp: readonly DraftCard[];
  /** Null unless the table chose the memory aid. */
  readonly memory: Memory | null;
}

export interface WinstonKnowledge {
  readonly seat: Seat;
  readonly table: WinstonTable;
  readonly memory: Memory;
  /** The whole list that the draft was dealt from, by id. It does not tell which cards were dealt. */
  readonly list: readonly PackedTraits[];
}

export interface Winston extends MagicDraft {
  readonly options: WinstonOptions;
  readonly move: WinstonMove;
  readonly tableView: WinstonTable;
  readonly seatView: WinstonSeatView;
  readonly knowledge: WinstonKnowledge;
}
