import { at } from "../../../engine/arrays.ts";
import type { QuickChance } from "../../../engine/chance.ts";
import type { WinstonKnowledge } from "../public.ts";
import { Catalogue } from "./catalogue.ts";
import { drafted } from "./drafter.ts";
import { type Recollection, recall } from "./recall.ts";
import { Rival } from "./rivals.ts";
import { blend, pairOdds, pairTastes, type Taste } from "./taste.ts";

/** What a seat makes of the table before it looks ahead. */
export interface Reading extends Recollection {
  readonly catalogue: Catalogue;
  /** The seat's own taste. */
  readonly taste: Taste;
  /** By seat, and null for its own. */
  readonly rivals: readonly (Rival | null)[];
}

/** A seat that does not watch its rivals remembers cards, but draws no conclusions from what was done with them. */
export function readingOf(knowledge: WinstonKnowledge, watchesRivals: boolean, luck: QuickChance): Reading {
  const { seat: own, table } = knowledge;
  const catalogue = new Catalogue(knowledge, luck);
  const { piles, pools } = recall(knowledge, (cards) => catalogue.numbered(cards));
  const lots = [piles, ...pools].flat();
  if (!watchesRivals) for (const lot of lots) lot.looks = [];

  const pairs = pairTastes(catalogue, drafted(table));
  const pool = at(pools, own).flatMap(({ known }) => [...known]);
  return {
    catalogue,
    piles,
    pools,
    taste: blend(pairs, pairOdds(pool, catalogue, drafted(table))),
    rivals: pools.map((_, seat) => (seat === own ? null : new Rival(seat, lots, pairs))),
  };
}
