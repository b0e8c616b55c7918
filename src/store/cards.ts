import { groupBy } from "../engine/arrays.ts";
import type { Card, ListEntry } from "../magic/cards/card.ts";
import { nameKey } from "../magic/cards/names.ts";
import {
  type CardRecord,
  type CardRecords,
  mergedRecord,
  nameMiss,
  recordsInOldList,
} from "../magic/cards/records.ts";
import { type Database, read, type Spanning, write } from "./database.ts";
import { canonical } from "./fingerprint.ts";

/** The preference that marks the lists of version 1 as copied. */
const COPIED = "old lists copied";
const COPIED_AT_ONCE = 1_000;

let revision = 0;

/** Changes whenever this worker writes to the card store, so that a cache can tell when it is stale. */
export function cardsRevision(): number {
  return revision;
}

/** Adds to the card store and removes nothing. Answers with how many of its records changed. */
export async function mergeRecords(
  transaction: Spanning<"cards">,
  records: readonly CardRecord[],
): Promise<number> {
  const store = transaction.objectStore("cards");
  const changes = [...groupBy(records, ({ key }) => key)].map(async ([key, theirs]) => {
    const ours = await store.get(key);
    const merged = mergedRecord(key, ours ? [ours, ...theirs] : theirs);
    return canonical(merged) !== canonical(ours) && store.put(merged);
  });
  const changed = (await Promise.all(changes)).filter(Boolean).length;
  if (changed > 0) revision++;
  return changed;
}

export async function saveRecords(database: Database, records: readonly CardRecord[]): Promise<void> {
  if (records.length > 0)
    await write(database, ["cards"], (transaction) => mergeRecords(transaction, records));
}

/** Has Scryfall asked about this spelling again. It may have added the card since. */
export function forgetMiss(database: Database, entry: ListEntry): Promise<void> {
  return write(database, ["cards"], async (transaction) => {
    const record = await transaction.objectStore("cards").get(nameKey(entry.name));
    const misses = record?.misses.filter((miss) => miss !== nameMiss(entry)) ?? [];
    if (record) await transaction.objectStore("cards").put({ ...record, misses });
  });
}

async function copy(database: Database): Promise<void> {
  if (await database.getKey("preferences", COPIED)) return;
  const lists = await database.getAllKeys("listCards");
  for (const list of lists) {
    const records = recordsInOldList((await database.get("listCards", list))?.cards ?? []);
    while (records.length > 0) await saveRecords(database, records.splice(0, COPIED_AT_ONCE));
  }
  if (lists.length > 0) await database.put("preferences", { key: COPIED, value: true });
}

const copying = new WeakMap<Database, Promise<void>>();

/**
 * Copies Scryfall's answers from the lists of version 1 into the card store, once. The lists stay as they are,
 * so after a kill or on a full disk they are still whole, and the next launch goes on.
 */
export function copyOldLists(database: Database): Promise<void> {
  const copied = copying.get(database) ?? copy(database).catch(() => undefined);
  copying.set(database, copied);
  return copied;
}

/** The records that these cards' names lead to. */
export async function readRecords(database: Database, cards: readonly ListEntry[]): Promise<CardRecords> {
  await copyOldLists(database);
  const keys = new Set(cards.map(({ name }) => nameKey(name)));
  const records = await read(database, ["cards"], async (transaction) => {
    const store = transaction.objectStore("cards");
    // One request for the whole store is quicker than one each for a good part of it.
    const wantsMost = keys.size * 4 > (await store.count());
    return wantsMost ? store.getAll() : Promise.all([...keys].map((key) => store.get(key)));
  });
  return new Map(records.flatMap((record) => (record && keys.has(record.key) ? [[record.key, record]] : [])));
}

/** Those of a deal's cards that have a name to look up. A damaged deal may hold anything. */
export function namedCards(cards: readonly unknown[]): Card[] {
  return cards.filter((card): card is Card => typeof (card as Partial<Card> | null)?.name === "string");
}
