import { DRAFTS } from "../formats.ts";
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

function joined(value: unknown, known: CachedRecords): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => joined(item, known));
  if (isDraftCard(value)) return withGains(value, known);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, joined(part, known)]));
}

/**
 * Gives the cards in a view the text and pictures that the device has learnt since the deal. It adds no card to a
 * view, and the game never sees the result. The store is read once for all of a draft's cards, so no tap waits.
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
  return <View>(view: View) => (known.records.size > 0 ? (joined(view, known) as View) : view);
}
