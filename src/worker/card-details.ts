import { DRAFTS, PLAYS_MAGIC } from "../formats.ts";
import type { DraftCard } from "../magic/cards/card.ts";
import { type CardRecords, joinDealt } from "../magic/cards/records.ts";
import type { DraftSummary } from "../protocol/draft.ts";
import { cardsRevision, namedCards, readRecords } from "../store/cards.ts";
import type { Database, DealRecord } from "../store/database.ts";

export interface CachedRecords {
  readonly revision: number;
  readonly records: CardRecords;
  /** What each card gains, by its id, worked out when it is first shown. */
  readonly gains: Map<number, object>;
}

function isDraftCard(value: object): value is DraftCard {
  return "name" in value && typeof value.name === "string" && "id" in value && typeof value.id === "number";
}

function withGains(card: DraftCard, { records, gains }: CachedRecords): DraftCard {
  const gain =
    gains.get(card.id) ??
    Object.fromEntries(
      Object.entries(joinDealt(card, records)).filter(
        ([key, value]) => value !== card[key as keyof DraftCard],
      ),
    );
  gains.set(card.id, gain);
  return { ...card, ...gain };
}

function withEachCard(value: unknown, change: (card: DraftCard) => DraftCard): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withEachCard(item, change));
  if (isDraftCard(value)) return change(value);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withEachCard(part, change)]));
}

/**
 * Gives the cards in a view the text and pictures that the device has learnt since the deal. It adds no card to a
 * view, and the game never sees the result. The store is read once for all of a draft's cards, so no tap waits.
 * After the draft, it also marks the cards that cannot be played here.
 */
export async function detailsFor(
  database: Database,
  session: { readonly summary: DraftSummary; readonly deal: DealRecord; known?: CachedRecords },
): Promise<<View>(view: View) => View> {
  if (DRAFTS.find(({ id }) => id === session.summary.format)?.game !== "magic") return (view) => view;
  const revision = cardsRevision();
  if (session.known?.revision !== revision) {
    const records = await readRecords(database, namedCards(session.deal.setup.cards));
    session.known = { revision, records, gains: new Map() };
  }
  const { known } = session;
  const starter =
    session.summary.toAct === null && PLAYS_MAGIC && (await import("../magic/starter/starter.ts"));
  if (known.records.size === 0 && !starter) return (view) => view;
  const detailed = (dealt: DraftCard): DraftCard => {
    const card = withGains(dealt, known);
    return starter && !starter.isPlayable(card) ? { ...card, unplayable: true } : card;
  };
  return <View>(view: View) => withEachCard(view, detailed) as View;
}
