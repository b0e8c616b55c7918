import type { GameTypes, Seat } from "../../../engine/game.ts";
import type { DraftCard } from "../../../magic/cards/card.ts";
import type { DeckNote, MatchNote } from "../../../magic/deck/notes.ts";

/** What the screens after a draft need of any Magic format. */
export interface MagicDraft extends GameTypes {
  readonly tableView: { readonly firstSeat: Seat; readonly pools: readonly number[] };
  readonly seatView: { readonly pool: readonly DraftCard[] };
  readonly seatNote: DeckNote;
  readonly tableNote: MatchNote;
}
