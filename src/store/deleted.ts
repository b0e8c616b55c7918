import { count, listed } from "../engine/words.ts";
import { entryOf } from "../formats.ts";
import type { Collection, Deleted, Named } from "../protocol/deleted.ts";
import type { DraftSummary } from "../protocol/draft.ts";
import type { ListSummary } from "../protocol/lists.ts";
import { type Database, type Spanning, write } from "./database.ts";
import { clearDraft, clearUnusedCards, DRAFT_STORES, summaryOrStandIn } from "./drafts.ts";
import { changeCollection } from "./preferences.ts";

/** The stores that a deleted thing can come back to. */
export const DELETING_STORES = ["deleted", "drafts", "lists", "preferences"] as const;
export type Deleting = Spanning<(typeof DELETING_STORES)[number]>;

export function deletedId(kind: Deleted["kind"], id: string): string {
  return `${kind} ${id}`;
}

/** These answer with the id of the deleted thing, or undefined if it was not there. */
export async function deleteDraft(
  transaction: Deleting,
  id: string,
  deletedAt: number,
  withGames: readonly string[] = [],
): Promise<string | undefined> {
  const value = await transaction.objectStore("drafts").get(id);
  if (!value) return undefined;
  const games: string[] = [];
  for (const game of withGames) {
    const deleted = await deleteDraft(transaction, game, deletedAt);
    if (deleted) games.push(deleted);
  }
  const { players, format, cardsName } = summaryOrStandIn(value);
  const name = listed(players.map((player) => player.name));
  const detail = [entryOf(format)?.title, cardsName, games.length > 0 && count(games.length, "game")]
    .filter(Boolean)
    .join(" · ");
  await transaction.objectStore("drafts").delete(id);
  return transaction
    .objectStore("deleted")
    .put({ id: deletedId("draft", id), kind: "draft", name, detail, deletedAt, value, games });
}

export async function deleteList(
  transaction: Deleting,
  id: string,
  deletedAt: number,
): Promise<string | undefined> {
  const value = await transaction.objectStore("lists").get(id);
  if (!value) return undefined;
  const detail = `List of ${count(value.size, "card")}`;
  await transaction.objectStore("lists").delete(id);
  return transaction
    .objectStore("deleted")
    .put({ id: deletedId("list", id), kind: "list", name: value.name, detail, deletedAt, value });
}

const COLLECTION_NAMES: Readonly<Record<Collection, string>> = {
  savedPools: "Saved pool",
  added: "Added card",
};

export async function deleteNamed(
  transaction: Deleting,
  kind: Collection,
  name: string,
  deletedAt: number,
): Promise<string | undefined> {
  const before = await changeCollection(transaction, kind, (things) =>
    things.filter((thing) => thing.name !== name),
  );
  const value = before.find((thing) => thing.name === name);
  const id = deletedId(kind, `${deletedAt} ${name}`);
  return (
    value &&
    transaction
      .objectStore("deleted")
      .put({ id, kind, name, detail: COLLECTION_NAMES[kind], deletedAt, value })
  );
}

/** "Attacks (2)", if the name has been taken meanwhile. */
function withFreeName(thing: Named, others: readonly Named[]): Named {
  const taken = new Set(others.map(({ name }) => name));
  let { name } = thing;
  for (let number = 2; taken.has(name); number++) name = `${thing.name} (${number})`;
  return { ...thing, name };
}

/** Replaces nothing that is there now. False if there is no such deleted thing. */
export async function bringBack(transaction: Deleting, id: string): Promise<boolean> {
  const record = await transaction.objectStore("deleted").get(id);
  if (!record) return false;
  const { kind, value } = record;
  if (kind === "draft") await transaction.objectStore("drafts").put(value as DraftSummary);
  else if (kind === "list") {
    // A set that was downloaded again has the same id, and is the newer.
    const lists = transaction.objectStore("lists");
    if (!(await lists.getKey((value as ListSummary).id))) await lists.add(value as ListSummary);
  } else
    await changeCollection(transaction, kind, (things) => [...things, withFreeName(value as Named, things)]);
  await transaction.objectStore("deleted").delete(id);
  for (const game of record.games ?? []) await bringBack(transaction, game);
  return true;
}

export function deleteForGood(database: Database, ids: readonly string[]): Promise<void> {
  return write(database, ["deleted", "lists", "listCards", ...DRAFT_STORES], async (transaction) => {
    const pending = [...ids];
    for (const id of pending) {
      const record = await transaction.objectStore("deleted").get(id);
      pending.push(...(record?.games ?? []));
      const own = record && "id" in record.value ? record.value.id : "";
      if (record?.kind === "draft") await clearDraft(transaction, own);
      if (record?.kind === "list" && !(await transaction.objectStore("lists").getKey(own)))
        await transaction.objectStore("listCards").delete(own);
      await transaction.objectStore("deleted").delete(id);
    }
    await clearUnusedCards(transaction);
  });
}
