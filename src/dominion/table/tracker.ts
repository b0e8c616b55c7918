import { type Layout, PILES_TO_END, victoryPileSize } from "./layout.ts";
import type { Tracker } from "./note.ts";

export function freshTracker(layout: Layout): Tracker {
  const size = victoryPileSize(layout.seats.length);
  return { provinces: size, colonies: size, empty: [] };
}

/** The piles that count when empty, besides Provinces and Colonies. */
export function countedPiles({ shared }: Layout): string[] {
  return [
    "Estate",
    "Duchy",
    ...shared.filter(({ pile }) => pile.types.includes("Victory")).map(({ pile }) => pile.name),
  ];
}

export interface Ending {
  readonly halfGone: boolean;
  readonly emptyPiles: number;
  readonly isOver: boolean;
}

/** Ruling: half of the Provinces or of the Colonies gone counts as one empty pile, not one for each. */
export function gridEnding(layout: Layout, { provinces, colonies, empty }: Tracker): Ending {
  const fewest = layout.colonies ? Math.min(provinces, colonies) : provinces;
  const halfGone = fewest <= victoryPileSize(layout.seats.length) / 2;
  const emptyPiles = empty.length + Number(halfGone);
  return { halfGone, emptyPiles, isOver: fewest === 0 || emptyPiles >= PILES_TO_END };
}
