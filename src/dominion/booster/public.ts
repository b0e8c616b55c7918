import type { Seat, Setup } from "../../engine/game.ts";
import type { Refusal } from "../../protocol/result.ts";
import type { Pile } from "../cards/pile.ts";
import { type PileDraftOptions, pileShortage } from "../pool.ts";
import type { DominionDraft, DraftTable } from "../table/layout.ts";

export const DEALT = 24;
export const ROUNDS = 2;
export const PICKS_PER_ROUND = 3;

/** Two players take one card and discard another; at a larger table there is no `discard`. */
export type BoosterMove =
  | { readonly kind: "pick"; readonly card: string }
  | { readonly kind: "pick"; readonly card: string; readonly discard: string };

export interface BoosterTable extends DraftTable {
  readonly round: number;
  /** How many times the packs have been passed in this round. */
  readonly passes: number;
  /** The seats that have still to pick before the packs are passed, in order. */
  readonly waiting: readonly Seat[];
  readonly handSizes: readonly number[];
  readonly packSizes: readonly number[];
  /** Who made each move so far. */
  readonly history: readonly Seat[];
  /** Null until the draft is over. */
  readonly revealed: {
    readonly drafted: readonly (readonly Pile[])[];
    readonly discarded: readonly (readonly Pile[])[];
  } | null;
}

export interface BoosterSeatView {
  /** Empty on the others' turns. */
  readonly pack: readonly Pile[];
  readonly hand: readonly Pile[];
  readonly discarded: readonly Pile[];
}

export interface BoosterKnowledge extends BoosterSeatView {
  readonly seat: Seat;
  readonly table: BoosterTable;
  /** Each pack as this seat passed it on, in order. */
  readonly passed: readonly (readonly Pile[])[];
}

export interface Booster extends DominionDraft {
  readonly options: PileDraftOptions;
  readonly move: BoosterMove;
  readonly tableView: BoosterTable;
  readonly seatView: BoosterSeatView;
  readonly knowledge: BoosterKnowledge;
}

export function boosterShortage({ cards, options }: Setup<Booster>): Refusal | null {
  return pileShortage(cards, options, DEALT);
}
