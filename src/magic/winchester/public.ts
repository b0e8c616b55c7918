import type { Seat } from "../../engine/game.ts";
import type { DraftCard } from "../cards/card.ts";
import type { PackedTraits } from "../cards/traits.ts";
import type { DealOptions } from "../deal.ts";
import type { MagicDraft, MagicTable } from "../draft.ts";

export const PILES = 4;

export interface WinchesterOptions extends DealOptions {
  readonly cardsPerPlayer: number;
  /** Null draws lots. */
  readonly firstSeat: Seat | null;
}

export type WinchesterMove = { readonly kind: "take"; readonly pile: number };

export interface WinchesterEvent<Card> {
  readonly seat: Seat;
  readonly pile: number;
  readonly cards: readonly Card[];
}

/** All of a Winchester draft is public but the stack. */
export interface WinchesterTable extends MagicTable {
  readonly dealt: number;
  readonly stack: number;
  readonly piles: readonly (readonly DraftCard[])[];
  readonly drafted: readonly (readonly DraftCard[])[];
  readonly history: readonly WinchesterEvent<DraftCard>[];
}

export interface WinchesterKnowledge {
  readonly seat: Seat;
  readonly table: WinchesterTable;
  /** The list being drafted from, by id. Which of its cards were dealt is not known. */
  readonly list: readonly PackedTraits[];
}

export interface Winchester extends MagicDraft {
  readonly options: WinchesterOptions;
  readonly move: WinchesterMove;
  readonly tableView: WinchesterTable;
  readonly knowledge: WinchesterKnowledge;
}
