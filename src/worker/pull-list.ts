import type { DraftCard } from "../magic/cards/card.ts";
import type { Pool } from "../magic/pull/list.ts";
import { peopleOf } from "../protocol/draft.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { decksOf, isMagicDraft } from "./decks.ts";
import type { Dependencies } from "./dependencies.ts";
import type { Session } from "./session.ts";

/**
 * Without consent no deck is read, since even the sum of two decks shows each player the other's. Hidden pools are
 * merged, and wait until every deck is built: a player can still subtract their own.
 */
export async function poolsToPull(
  deps: Dependencies,
  session: Session,
  agreed: boolean,
): Promise<Result<Pool[]>> {
  const { format, summary, state } = session;
  const { players, preparing, toAct } = summary;
  if (!format.coach || !isMagicDraft(session)) return fail("bad-request", "This game has no pull list.");
  if (toAct !== null) return fail("curtain-closed", "The pull list opens once the draft is over.");
  const pools = format.coach.poolsOf(state) as DraftCard[][];

  if (peopleOf(players).length > 1 && !agreed) {
    if (!format.hasSecrets) return ok(pools.map((cards, seat) => ({ seat, cards, deck: null })));
    if (preparing.length > 0)
      return fail("needs-consent", "Until every deck is built, everyone must agree to show their cards.");
    return ok([{ seat: null, cards: pools.flat().sort((a, b) => a.id - b.id), deck: null }]);
  }

  const decks = await decksOf(await deps.database(), session);
  return ok(pools.map((cards, seat) => ({ seat, cards, deck: decks[seat] ?? null })));
}
