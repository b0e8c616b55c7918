import type { Card } from "../magic/cards/card.ts";
import { isSameList } from "../magic/lists/revise.ts";
import type { ListSummary } from "../protocol/lists.ts";
import { type Database, type Spanning, write } from "./database.ts";
import { forkId } from "./fingerprint.ts";

export interface SavedList {
  readonly summary: ListSummary;
  /** One entry for each copy. Those that version 1 saved also hold what Scryfall answered. */
  readonly cards: readonly Card[];
}

export async function readSavedList(database: Database, list: string): Promise<SavedList | undefined> {
  const transaction = database.transaction(["lists", "listCards"]);
  const [summary, record] = await Promise.all([
    transaction.objectStore("lists").get(list),
    transaction.objectStore("listCards").get(list),
    transaction.done,
  ]);
  return summary && record && { summary, cards: record.cards };
}

export function putList(database: Database, { summary, cards }: SavedList): Promise<void> {
  return write(database, ["lists", "listCards"], async (transaction) => {
    await transaction.objectStore("lists").put(summary);
    await transaction.objectStore("listCards").put({ list: summary.id, cards });
  });
}

/** Changes a list as it now stands, so that nothing done meanwhile is undone. False if it is gone. */
export function changeList(
  database: Database,
  list: string,
  change: (saved: SavedList) => { summary?: Partial<ListSummary>; cards?: readonly Card[] },
): Promise<boolean> {
  return write(database, ["lists", "listCards"], async (transaction) => {
    const before = await transaction.objectStore("lists").get(list);
    const record = await transaction.objectStore("listCards").get(list);
    if (!before || !record) return false;
    const { summary, cards } = change({ summary: before, cards: record.cards });
    await transaction.objectStore("lists").put({ ...before, ...summary });
    if (cards) await transaction.objectStore("listCards").put({ list, cards });
    return true;
  });
}

/** Adds a list that this device lacks, or both versions of one that has changed. Answers whether it wrote. */
export async function mergeList(
  transaction: Spanning<"lists" | "listCards">,
  { summary, cards }: SavedList,
): Promise<boolean> {
  const ours = await transaction.objectStore("listCards").get(summary.id);
  if (ours && isSameList(ours.cards, cards)) return false;
  if (ours)
    return mergeList(transaction, {
      summary: { ...summary, id: forkId(summary.id, [summary.id, cards]) },
      cards,
    });
  await transaction.objectStore("lists").put(summary);
  await transaction.objectStore("listCards").put({ list: summary.id, cards });
  return true;
}
