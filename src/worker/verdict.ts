/** The decks after a Magic draft, once the table agrees to show them, and games between them. */
import { at } from "../engine/arrays.ts";
import { PLAYS_MAGIC } from "../formats.ts";
import { deckOf, firstSuggestion } from "../magic/deck/saved.ts";
import { isPlayable } from "../magic/starter/starter.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { type DeckLists, GAMES_A_BATCH, type ShownDeck } from "../protocol/review.ts";
import { inTime, SILENT, whyClosed } from "./coach.ts";
import { decksOf, isMagicDraft, poolsIn } from "./decks.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Session } from "./session.ts";

/** The builder's first suggestion stands in for a deck that is not finished. */
export async function shownDecks(
  deps: Dependencies,
  session: Session,
  agreed: boolean,
): Promise<Result<ShownDeck[]>> {
  if (!isMagicDraft(session)) return fail("bad-request", "Only a Magic draft has decks to show.");
  const refusal = whyClosed(session, agreed);
  if (refusal) return refusal;
  const database = await deps.database();
  const pools = await poolsIn(database, session);
  return ok(
    (await decksOf(database, session)).map((built, seat) => {
      const pool = at(pools, seat);
      const deck = built ?? deckOf(firstSuggestion(pool), pool);
      return { deck, isFinished: built !== null, isPlayable: PLAYS_MAGIC && deck.cards.every(isPlayable) };
    }),
  );
}

export async function simulateBatch(
  deps: Dependencies,
  decks: DeckLists,
  batch: number,
): Promise<Result<number>> {
  const lacking = decks.flat().find((name) => !isPlayable({ name }));
  if (lacking !== undefined) return fail("bad-request", `${lacking} cannot be played here.`);
  const wins = await inTime(deps.bots.simulate(decks, GAMES_A_BATCH, batch));
  return wins === null ? SILENT : ok(wins);
}
