import type { Seat } from "../engine/game.ts";
import type { DraftCard } from "../magic/cards/card.ts";
import type { DeckNote } from "../magic/deck/notes.ts";
import { deckOf, firstSuggestion, type SavedDeck } from "../magic/deck/saved.ts";
import type { Pool } from "../magic/pull/list.ts";
import { peopleOf } from "../protocol/draft.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { readNotes } from "../store/drafts.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Session } from "./session.ts";

/**
 * Without consent no deck is read, since even the sum of two decks shows each player the other's. Hidden pools are
 * merged, and wait until every deck is built: a player can still subtract their own.
 */
export async function poolsToPull(
  deps: Dependencies,
  { format, summary, state }: Session,
  agreed: boolean,
): Promise<Result<Pool[]>> {
  const { id, players, preparing, toAct } = summary;
  if (!format.coach) return fail("bad-request", "This game has no pull list.");
  if (toAct !== null) return fail("curtain-closed", "The pull list opens once the draft is over.");
  const pools = format.coach.poolsOf(state) as DraftCard[][];

  if (peopleOf(players).length > 1 && !agreed) {
    if (!format.hasSecrets) return ok(pools.map((cards, seat) => ({ seat, cards, deck: null })));
    if (preparing.length > 0)
      return fail("needs-consent", "Until every deck is built, everyone must agree to show their cards.");
    return ok([{ seat: null, cards: pools.flat().sort((a, b) => a.id - b.id), deck: null }]);
  }

  const notes = await readNotes(await deps.database(), id);
  const savedBy = (seat: Seat, pool: readonly DraftCard[]): SavedDeck | undefined => {
    if (players[seat]?.bot) return firstSuggestion(pool);
    if (preparing.includes(seat)) return undefined;
    return notes.find(({ owner }) => owner === seat)?.note as DeckNote | undefined;
  };
  return ok(
    pools.map((cards, seat) => {
      const saved = savedBy(seat, cards);
      return { seat, cards, deck: saved ? deckOf(saved, cards) : null };
    }),
  );
}
