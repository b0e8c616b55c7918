import type { Seat, Setup } from "../../engine/game.ts";
import type { Refusal } from "../../protocol/result.ts";
import type { Pile } from "../cards/pile.ts";
import { type PileDraftOptions, pileShortage } from "../pool/selection.ts";
import type { DominionDraft, DraftTable } from "../table/layout.ts";
import { schedule, type Turn } from "./schedule.ts";

export interface RotisserieOptions extends PileDraftOptions {
  /** Whether the second half repeats the order of the first, rather than mirroring it. */
  readonly repeat: boolean;
}

export type RotisserieMove = { readonly kind: Turn["kind"]; readonly card: string };

/** Nothing in a rotisserie is hidden. */
export interface RotisserieTable extends DraftTable {
  readonly cards: readonly Pile[];
  readonly schedule: readonly Turn[];
  /** The card chosen at each turn so far, as its place in `cards`. */
  readonly chosen: readonly number[];
  readonly drafted: readonly (readonly Pile[])[];
}

export interface Rotisserie extends DominionDraft {
  readonly options: RotisserieOptions;
  readonly move: RotisserieMove;
  readonly tableView: RotisserieTable;
  readonly seatView: null;
  readonly knowledge: { readonly seat: Seat; readonly table: RotisserieTable };
}

export function rotisserieShortage({ players, cards, options }: Setup<Rotisserie>): Refusal | null {
  return pileShortage(cards, options, schedule(players, 0, false).length);
}
