import { at } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import type { DraftCard } from "../../cards/card.ts";
import type { WinstonKnowledge } from "../public.ts";

/** A rival's free choice about a pile. */
export interface Look {
  readonly seat: Seat;
  readonly took: boolean;
  /** The pile's size at the time: the rival saw that many of its first cards. */
  readonly size: number;
  /** The most cards that passing could have led to. */
  readonly later: number;
}

/** Cards that lie together, or were drafted together: a pile from its start until it is taken, or a blind draw. */
export interface Lot {
  size: number;
  /** Its first cards, as far as this seat has seen it. */
  known: Uint16Array;
  looks: Look[];
}

export interface Recollection {
  readonly piles: readonly Lot[];
  /** For each seat, the lots that it has drafted. */
  readonly pools: readonly (readonly Lot[])[];
}

const NOTHING = new Uint16Array();

function newLot(size: number): Lot {
  return { size, known: NOTHING, looks: [] };
}

/** Retells the draft lot by lot, to tie what the rivals did to the cards that they did it with. */
export function recall(
  { seat: own, table, memory }: WinstonKnowledge,
  numbered: (cards: readonly DraftCard[]) => Uint16Array,
): Recollection {
  const piles = table.pileSizes.map(() => newLot(1));
  const pools = table.poolSizes.map((): Lot[] => []);
  const unplaced = memory.pools.map((pool) => [...pool]);
  const seen = new Map<Lot, number>();
  const draft = (lot: Lot, seat: Seat): void => {
    lot.known = numbered(at(unplaced, seat).splice(0, seat === own ? lot.size : (seen.get(lot) ?? 0)));
    at(pools, seat).push(lot);
  };

  for (const { seat, kind, pile, size, grew, drew } of table.history) {
    const lot = at(piles, pile);
    const later = Math.max(Number(grew || drew), ...piles.slice(pile + 1).map((other) => other.size));
    if (seat === own) seen.set(lot, size);
    else if (later > 0) lot.looks.push({ seat, took: kind === "take", size, later });
    if (kind === "take") {
      draft(lot, seat);
      piles[pile] = newLot(Number(grew));
    } else if (grew) lot.size++;
    if (drew) draft(newLot(1), seat);
  }
  for (const [pile, lot] of piles.entries()) lot.known = numbered(at(memory.piles, pile));
  return { piles, pools };
}
