import { sumOf } from "../../engine/arrays.ts";
import type { Seat, Setup } from "../../engine/game.ts";
import { type GridMove, type GridTable, PACK_SIZE } from "../../engine/grid.ts";
import { count } from "../../engine/words.ts";
import type { Refusal } from "../../protocol/result.ts";
import { copiesInBox, type Pile, price } from "../cards/pile.ts";
import { type DraftOptions, nameClash } from "../pool.ts";
import { type DominionDraft, type DraftTable, type PileCount, victoryPileSize } from "../table/layout.ts";

export interface GridOptions extends DraftOptions {
  /** Copies by name, where the players set them. */
  readonly copies: Readonly<Record<string, number>>;
  readonly favourCheap: boolean;
}

export type DominionGridTable = GridTable<Pile> & DraftTable;

export interface DominionGrid extends DominionDraft {
  readonly options: GridOptions;
  readonly move: GridMove;
  readonly tableView: DominionGridTable;
  readonly seatView: null;
  readonly knowledge: {
    readonly seat: Seat;
    readonly table: DominionGridTable;
    readonly shared: readonly Pile[];
  };
}

const PACKS_PER_PLAYER = 4;

export function cardsNeeded(players: number): number {
  return players * PACKS_PER_PLAYER * PACK_SIZE;
}

/** Ruling: a Victory or Treasure pile that is not an Action goes to the shared Supply, never into the packs. */
export function isShared({ types }: Pile): boolean {
  return (types.includes("Victory") || types.includes("Treasure")) && !types.includes("Action");
}

/** The shared piles among these, each at its usual size. */
export function sharedPiles(piles: readonly Pile[], players: number): PileCount[] {
  return piles.filter(isShared).map((pile) => ({
    pile,
    copies: pile.types.includes("Victory") ? victoryPileSize(players) : copiesInBox(pile),
  }));
}

function cheapnessBonus(pile: Pile): number {
  return price(pile) <= 3 ? 2 : price(pile) < 5 ? 1 : 0;
}

export function totalCopies(counts: readonly PileCount[]): number {
  return sumOf(counts, ({ copies }) => copies);
}

/** Ruling: the fewest equal copies that are enough, and never more than the box holds. */
export function packContents({ players, cards, options }: Setup<DominionGrid>): PileCount[] {
  const piles = cards.filter((pile) => !isShared(pile));
  const withEqual = (equal: number): PileCount[] =>
    piles.map((pile) => {
      const set = Object.hasOwn(options.copies, pile.name) ? options.copies[pile.name] : undefined;
      const copies = set ?? equal + (options.favourCheap ? cheapnessBonus(pile) : 0);
      return { pile, copies: Math.min(copies, copiesInBox(pile)) };
    });
  const most = Math.max(1, ...piles.map(copiesInBox));
  let equal = 1;
  while (equal < most && totalCopies(withEqual(equal)) < cardsNeeded(players)) equal++;
  return withEqual(equal);
}

export function gridShortage(setup: Setup<DominionGrid>): Refusal | null {
  const [needed, held] = [cardsNeeded(setup.players), totalCopies(packContents(setup))];
  if (held >= needed) return nameClash(setup.cards);
  const message = `The packs are ${count(needed - held, "card")} short: ${setup.players} players need ${needed}, and these piles give ${held}. Add piles or copies.`;
  return { code: "too-few-cards", message };
}
