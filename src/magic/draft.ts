import type { GameTypes, Seat } from "../engine/game.ts";
import { count } from "../engine/words.ts";
import type { Refusal } from "../protocol/result.ts";
import type { Card, DraftCard } from "./cards/card.ts";
import { coloursNeeded } from "./cards/mana.ts";
import type { DeckNote, MatchNote } from "./deck/notes.ts";

/** What every Magic format shows the table. */
export interface MagicTable {
  readonly firstSeat: Seat;
  readonly poolSizes: readonly number[];
}

/** What the deck builder, the match and the replay need of any Magic format. */
export interface MagicDraft extends GameTypes {
  readonly card: Card;
  readonly tableView: MagicTable;
  readonly seatView: { readonly pool: readonly DraftCard[] };
  readonly seatNote: DeckNote;
  readonly tableNote: MatchNote;
}

export const CARDS_PER_PLAYER = { usual: 45, least: 5, most: 120 } as const;

export function shortage(cards: number, players: number, needed: number): Refusal | null {
  if (cards >= needed) return null;
  const message = `This list is ${count(needed - cards, "card")} short: ${players} players need ${needed}, and it has ${cards}.`;
  return { code: "too-few-cards", message };
}

export function deckIn({ pool }: MagicDraft["seatView"], { cards }: DeckNote): string[] {
  return coloursNeeded(pool.filter(({ id }) => cards.includes(id)));
}
