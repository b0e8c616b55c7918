import type { Card } from "../magic/cards/card.ts";
import type { ListSummary } from "../protocol/lists.ts";
import { type Database, write } from "./database.ts";

export interface SavedList {
  readonly summary: ListSummary;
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

export function removeList(database: Database, list: string): Promise<void> {
  return write(database, ["lists", "listCards"], async (transaction) => {
    await transaction.objectStore("lists").delete(list);
    await transaction.objectStore("listCards").delete(list);
  });
}
