import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import type { Seat } from "../engine/game.ts";
import type { Deal } from "../engine/replay.ts";
import type { LogEntry } from "../engine/undo.ts";
import type { Card } from "../magic/cards/card.ts";
import type { DraftSummary } from "../protocol/draft.ts";
import type { ListSummary } from "../protocol/lists.ts";

/** The version of the database and of every record in it. See docs/saves.md before raising it. */
export const FORMAT_VERSION = 1;

export interface DealRecord extends Deal {
  readonly draft: string;
  readonly formatVersion: number;
  readonly rulesVersion: number;
}

export type LogRecord = LogEntry & { readonly draft: string; readonly sequence: number };

export interface NoteRecord {
  readonly draft: string;
  readonly owner: Seat | "table";
  readonly note: unknown;
  readonly savedAt: number;
}

interface Schema extends DBSchema {
  drafts: { key: string; value: DraftSummary };
  deals: { key: string; value: DealRecord };
  log: { key: [draft: string, sequence: number]; value: LogRecord };
  notes: { key: [draft: string, owner: Seat | "table"]; value: NoteRecord };
  lists: { key: string; value: ListSummary };
  listCards: { key: string; value: { readonly list: string; readonly cards: readonly Card[] } };
  preferences: { key: string; value: { readonly key: string; readonly value: unknown } };
}

export type Database = IDBPDatabase<Schema>;

/** Gives the open connection. Opens one if there is none, or if the old one is not to be trusted. */
export type Connect = (how?: "afresh") => Promise<Database>;

export type Transaction<
  Stores extends readonly StoreNames<Schema>[],
  Mode extends IDBTransactionMode,
> = IDBPTransaction<Schema, Stores, Mode>;

/** Does all of `work` or none of it, and answers once it is on the disk. */
export async function write<const Stores extends readonly StoreNames<Schema>[], T>(
  database: Database,
  stores: Stores,
  work: (transaction: Transaction<Stores, "readwrite">) => Promise<T>,
): Promise<T> {
  const transaction = database.transaction(stores, "readwrite", { durability: "strict" });
  const working = work(transaction).catch((error: unknown) => {
    // A failed request aborts the transaction by itself, but a throw between requests does not.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result, done] = await Promise.allSettled([working, transaction.done]);
  if (result.status === "rejected") throw transaction.error ?? result.reason;
  if (done.status === "rejected") throw done.reason;
  return result.value;
}

function createStores(database: Database): void {
  database.createObjectStore("drafts", { keyPath: "id" });
  database.createObjectStore("deals", { keyPath: "draft" });
  database.createObjectStore("log", { keyPath: ["draft", "sequence"] });
  database.createObjectStore("notes", { keyPath: ["draft", "owner"] });
  database.createObjectStore("lists", { keyPath: "id" });
  database.createObjectStore("listCards", { keyPath: "list" });
  database.createObjectStore("preferences", { keyPath: "key" });
}

export function connectTo(name: string): Connect {
  let opening: Promise<Database> | undefined;
  const forget = (): void => {
    opening = undefined;
  };
  const stepAside = (): void => {
    opening?.then((database) => database.close(), forget);
    forget();
  };
  return (how) => {
    if (how === "afresh") stepAside();
    opening ??= openDB<Schema>(name, FORMAT_VERSION, {
      upgrade: createStores,
      blocking: stepAside,
      terminated: forget,
    }).catch((error: unknown) => {
      forget();
      throw error;
    });
    return opening;
  };
}
