import { entryOf } from "../formats.ts";
import type { DraftCard } from "../magic/cards/card.ts";
import type { Deck } from "../magic/deck/deck.ts";
import type { DeckNote } from "../magic/deck/notes.ts";
import { botDeck, deckOf } from "../magic/deck/saved.ts";
import type { Database } from "../store/database.ts";
import { readNotes } from "../store/drafts.ts";
import { detailsFor } from "./card-details.ts";
import type { Session } from "./session.ts";

export function isMagicDraft({ format, summary }: Session): boolean {
  return entryOf(summary.format)?.game === "magic" && format.coach !== undefined;
}

export async function poolsIn(database: Database, session: Session): Promise<DraftCard[][]> {
  const withDetails = await detailsFor(database, session);
  return withDetails(session.format.coach?.poolsOf(session.state) ?? []) as DraftCard[][];
}

/** Each seat's deck after a Magic draft, as its builder shows it. Null while it is unfinished. */
export async function decksOf(database: Database, session: Session): Promise<(Deck<DraftCard> | null)[]> {
  const { id, players, preparing } = session.summary;
  const pools = await poolsIn(database, session);
  const notes = await readNotes(database, id);
  return pools.map((pool, seat) => {
    if (players[seat]?.bot) return deckOf(botDeck(pool, players), pool);
    const note = notes.find(({ owner }) => owner === seat)?.note as DeckNote | undefined;
    return note && !preparing.includes(seat) ? deckOf(note, pool) : null;
  });
}
