import { listed } from "../../engine/words.ts";
import type { Card } from "../../magic/cards/card.ts";
import { type CardRecords, joinDealt, joinEntry, lacksFacts } from "../../magic/cards/records.ts";
import { type ListSummary, STARTER_LIST, STARTER_NAME } from "../../protocol/lists.ts";
import { type Failure, fail } from "../../protocol/result.ts";
import { readRecords } from "../../store/cards.ts";
import { changeList, putList, readSavedList, type SavedList } from "../../store/lists.ts";
import type { Dependencies } from "../dependencies.ts";

export const NO_SUCH_LIST: Failure = fail("not-found", "That list is no longer on this device.");
export const STARTER_IS_FIXED: Failure = fail(
  "bad-request",
  "The starter cube stays as it is. Duplicate it to make it your own.",
);

/** A list's entries, and the cards that they make with the card store, in the same order. */
export interface JoinedList {
  readonly entries: readonly Card[];
  readonly records: CardRecords;
  readonly cards: readonly Card[];
}

type Counts = Required<Pick<ListSummary, "size" | "guessed" | "unreadable" | "unasked">>;

async function starterList(): Promise<SavedList> {
  const { starterCube: cards } = await import("../../magic/starter/starter.ts");
  const counts: Counts = { size: cards.length, guessed: 0, unreadable: 0, unasked: 0 };
  return { summary: { id: STARTER_LIST, name: STARTER_NAME, ...counts }, cards };
}

export async function findList(deps: Dependencies, id: string): Promise<SavedList | undefined> {
  return id === STARTER_LIST ? starterList() : readSavedList(await deps.database(), id);
}

/** The starter cube keeps its own words, and takes only pictures. */
export async function joinList(
  deps: Dependencies,
  id: string,
  entries: readonly Card[],
): Promise<JoinedList> {
  const records = await readRecords(await deps.database(), entries);
  if (id === STARTER_LIST)
    return { entries, records, cards: entries.map((card) => joinDealt(card, records)) };
  const { withBuiltInFacts } = await import("../../magic/ratings/staples.ts");
  return { entries, records, cards: entries.map((entry) => joinEntry(entry, records, withBuiltInFacts)) };
}

async function countsOf(deps: Dependencies, id: string, entries: readonly Card[]): Promise<Counts> {
  const { cards } = await joinList(deps, id, entries);
  const { stapleOf } = await import("../../magic/ratings/staples.ts");
  const unreadable = cards.filter(({ text, lookedUp }) => text === undefined && !lookedUp);
  const guessed = unreadable.filter((card) => (card.listRating ?? card.elo ?? stapleOf(card)) === undefined);
  const unasked = cards.filter(lacksFacts);
  return {
    size: cards.length,
    guessed: guessed.length,
    unreadable: unreadable.length,
    unasked: unasked.length,
  };
}

export async function saveList(
  deps: Dependencies,
  about: Omit<ListSummary, keyof Counts>,
  entries: readonly Card[],
): Promise<ListSummary> {
  const summary = { ...about, ...(await countsOf(deps, about.id, entries)) };
  await putList(await deps.database(), { summary, cards: entries });
  return summary;
}

/** Any download may have taught the store a list's cards. It forgets none, so a list that is whole stays so. */
async function recounted(deps: Dependencies, summary: ListSummary): Promise<ListSummary> {
  const list = (summary.unreadable !== 0 || summary.unasked !== 0) && (await findList(deps, summary.id));
  if (!list) return summary;
  const counts = await countsOf(deps, summary.id, list.cards);
  if (counts.unreadable !== summary.unreadable || counts.unasked !== summary.unasked) {
    const isUnedited = ({ cards }: SavedList): boolean =>
      JSON.stringify(cards) === JSON.stringify(list.cards);
    // Saving the counts only spares the next count, so a full disk does no harm.
    await changeList(await deps.database(), summary.id, (now) =>
      isUnedited(now) ? { summary: counts } : {},
    ).catch(() => undefined);
  }
  return { ...list.summary, ...counts };
}

export async function allSummaries(deps: Dependencies): Promise<ListSummary[]> {
  const saved = (await (await deps.database()).getAll("lists")).filter(({ id }) => id !== STARTER_LIST);
  return [
    (await starterList()).summary,
    ...(await Promise.all(saved.map((summary) => recounted(deps, summary)))),
  ];
}

export async function waitingLists(deps: Dependencies): Promise<ListSummary[]> {
  const agreed = (await (await deps.database()).getAll("lists")).filter(
    ({ asksScryfall, unasked }) => asksScryfall && unasked !== 0,
  );
  return (await Promise.all(agreed.map((summary) => recounted(deps, summary)))).filter(
    ({ unasked }) => unasked,
  );
}

/** The cards of one list or of several sets, ready to be dealt. Undefined if any is missing. */
export async function ratedCards(
  deps: Dependencies,
  ids: readonly string[],
): Promise<{ name: string; cards: Card[] } | undefined> {
  const found = await Promise.all([...new Set(ids)].map((id) => findList(deps, id)));
  const lists = found.filter((list) => list !== undefined);
  if (lists.length < found.length) return undefined;
  const { rateCards } = await import("../../magic/ratings/rate.ts");
  const joined = await Promise.all(lists.map(({ summary, cards }) => joinList(deps, summary.id, cards)));
  return {
    name: listed(lists.map(({ summary }) => summary.name)),
    cards: joined.flatMap(({ cards }) => rateCards(cards)),
  };
}
