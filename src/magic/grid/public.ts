import type { Seat } from "../../engine/game.ts";
import type { GridMove, GridTable } from "../../engine/grid.ts";
import type { DraftCard } from "../cards/card.ts";
import type { PackedTraits } from "../cards/traits.ts";
import type { DealOptions } from "../deal.ts";
import type { MagicDraft, MagicTable } from "../draft.ts";

export const PACKS = { usual: 18, least: 2, most: 30 } as const;

export interface MagicGridOptions extends DealOptions {
  readonly packs: number;
  /** Null draws lots. */
  readonly firstSeat: Seat | null;
}

export type MagicGridTable = GridTable<DraftCard> & MagicTable;

export interface MagicGridKnowledge {
  readonly seat: Seat;
  readonly table: MagicGridTable;
  /** The list being drafted from, by id. Which of its cards were dealt is not known. */
  readonly list: readonly PackedTraits[];
}

export interface MagicGrid extends MagicDraft {
  readonly options: MagicGridOptions;
  readonly move: GridMove;
  readonly tableView: MagicGridTable;
  readonly knowledge: MagicGridKnowledge;
}
