import { at, groupBy } from "../../engine/arrays.ts";
import type { GameTypes, Seat } from "../../engine/game.ts";
import { byPrice, isFiveTwo, type Pile } from "../cards/pile.ts";
import type { DraftOptions } from "../pool.ts";
import type { TableNote } from "./score.ts";

/** The size of a private pile after a rotisserie or booster draft, Gardens included. */
const PRIVATE_PILE = 6;

export const PILES_TO_END = 3;

export interface PileCount {
  readonly pile: Pile;
  readonly copies: number;
}

export interface SeatLayout {
  readonly piles: readonly PileCount[];
  readonly opening: "4/3" | "5/2";
}

/** What a finished draft lays on the table, beside the usual Treasure, Victory and Curse piles. */
export interface Layout {
  readonly firstSeat: Seat;
  readonly seats: readonly SeatLayout[];
  readonly shared: readonly PileCount[];
  readonly colonies: boolean;
  /** The grid draft counts only Victory piles towards the end. */
  readonly ending: "usual" | "grid";
}

/** What every Dominion draft shows the table. */
export interface DraftTable {
  readonly firstSeat: Seat;
  /** Null until the draft is over. */
  readonly layout: Layout | null;
}

export interface DominionDraft extends GameTypes {
  readonly options: DraftOptions;
  readonly card: Pile;
  readonly tableView: DraftTable;
  readonly seatNote: never;
  readonly tableNote: TableNote;
}

export function victoryPileSize(players: number): number {
  return players === 2 ? 8 : 12;
}

/** Each drafted card is worth `each` copies. */
export function pileCountsOf(drafted: readonly Pile[], each: number): PileCount[] {
  const piles = drafted.filter((pile) => !isFiveTwo(pile)).sort(byPrice);
  return [...groupBy(piles, ({ name }) => name).values()].map((same) => ({
    pile: at(same, 0),
    copies: same.length * each,
  }));
}

export function pileDraftLayout(
  drafted: readonly (readonly Pile[])[],
  firstSeat: Seat,
  colonies: boolean,
): Layout {
  const seats = drafted.map(
    (hand): SeatLayout => ({
      piles: pileCountsOf(hand, PRIVATE_PILE),
      opening: hand.some(isFiveTwo) ? "5/2" : "4/3",
    }),
  );
  return { firstSeat, seats, shared: [], colonies, ending: "usual" };
}

/** The size of each basic pile that is in use, in the order they are laid out. */
export function basicSupply(players: number, colonies: boolean): Record<string, number> {
  const victory = victoryPileSize(players);
  return {
    Copper: 60 - 7 * players,
    Silver: 40,
    Gold: 30,
    ...(colonies && { Platinum: 12 }),
    Estate: victory,
    Duchy: victory,
    Province: victory,
    ...(colonies && { Colony: victory }),
    Curse: 10 * (players - 1),
  };
}

/** Our rulings that both the rules pages and the set-up sheet give. */
export const RULINGS = {
  ownPiles:
    "You buy, gain and name only from the shared piles and your own, even with cards such as Workshop or Remodel. A gain from another player’s pile fails.",
  emptyPiles:
    "Every private pile counts towards the three-pile ending, and for Poacher, City and other cards that count empty piles.",
  gridEmptyPiles:
    "Poacher, City and other cards that count empty piles use the same count as the ending. The half-gone pile counts once, not once each for Provinces and Colonies.",
  heirlooms:
    "An Heirloom takes a Copper’s place in whichever half of the starting deck its owner likes, even if that changes the opening.",
} as const;

/** Each seat's own piles, the dearest first. */
export function decks({ layout }: DraftTable): string[][] | undefined {
  return layout?.seats.map(({ piles }) => piles.map(({ pile }) => pile.name).reverse());
}
/** Our rulings in a game played here, for the cards that reach into others' piles. With the box they are suggestions. */
export const CARD_RULINGS: Readonly<Record<string, string>> = {
  Thief: "may steal any Treasure, since it is gained from the shared trash.",
  Lurker: "trashes only from the shared piles and your own, but gains any Action in the trash.",
  Masquerade: "may pass a private card, which gives no access to its pile.",
  Swindler: "gives a card from the shared piles or the victim’s own, and nothing if no cost matches.",
  Ambassador:
    "returns cards to the shared piles or your own. Opponents gain only from the shared piles or their own.",
  Embargo: "puts its token only on a shared pile or one of your own.",
  Smugglers: "copies only a card of the shared piles or your own.",
  "Trade Route": "has a token on each private Victory pile too, which moves when its owner gains from it.",
  Duchess: "comes with a Duchy only to a player with a Duchess pile within reach.",
};
