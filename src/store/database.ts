import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB, type StoreNames } from "idb";
import type { Seat, Setup } from "../engine/game.ts";
import type { Deal } from "../engine/replay.ts";
import type { LogEntry } from "../engine/undo.ts";
import type { Card } from "../magic/cards/card.ts";
import type { CardRecord } from "../magic/cards/records.ts";
import type { Deleted, Named } from "../protocol/deleted.ts";
import { type DraftSummary, FORMAT_VERSION } from "../protocol/draft.ts";
import type { ListSummary } from "../protocol/lists.ts";

export interface DealRecord extends Deal {
  readonly draft: string;
  readonly formatVersion: number;
  readonly rulesVersion: number;
}

/** Drafts dealt from the same cards share one copy, in `draftCards`. A deal of version 1 holds its own. */
export interface StoredDeal extends Omit<DealRecord, "setup"> {
  readonly setup: Omit<Setup, "cards"> & Partial<Setup>;
  readonly cardsId?: string;
}

export interface DraftCardsRecord {
  readonly id: string;
  readonly cards: readonly unknown[];
}

/** A deleted draft or list is its summary, moved here. Its other records stay where they are. */
export interface DeletedRecord extends Deleted {
  readonly value: DraftSummary | ListSummary | Named;
  /** The records of a draft's games, which were deleted with it and share its fate. */
  readonly games?: readonly string[];
}

export type LogRecord = LogEntry & { readonly draft: string; readonly sequence: number };

/** A restored log is one record: writing a backup's moves one by one would take minutes on a phone. */
export interface LogRun {
  readonly draft: string;
  readonly sequence: 0;
  readonly entries: readonly LogRecord[];
}

export interface NoteRecord {
  readonly draft: string;
  readonly owner: Seat | "table";
  readonly note: unknown;
  readonly savedAt: number;
}

interface Schema extends DBSchema {
  drafts: { key: string; value: DraftSummary; indexes: { follows: string } };
  deals: { key: string; value: StoredDeal };
  draftCards: { key: string; value: DraftCardsRecord };
  log: { key: [draft: string, sequence: number]; value: LogRecord | LogRun };
  notes: { key: [draft: string, owner: Seat | "table"]; value: NoteRecord };
  lists: { key: string; value: ListSummary };
  listCards: { key: string; value: { readonly list: string; readonly cards: readonly Card[] } };
  preferences: { key: string; value: { readonly key: string; readonly value: unknown } };
  cards: { key: string; value: CardRecord };
  deleted: { key: string; value: DeletedRecord };
}

export type Database = IDBPDatabase<Schema>;

/** Gives the open connection. Opens one if there is none, or if the old one is not to be trusted. */
export type Connect = (how?: "afresh") => Promise<Database>;

/** Any transaction that spans at least these stores. */
export interface Spanning<Store extends StoreNames<Schema>, Mode extends IDBTransactionMode = "readwrite"> {
  objectStore<Name extends Store>(name: Name): IDBPObjectStore<Schema, StoreNames<Schema>[], Name, Mode>;
}

/** Does all of `work` or none of it, and answers once it is on the disk. */
export async function write<Store extends StoreNames<Schema>, T>(
  database: Database,
  stores: readonly Store[],
  work: (transaction: Spanning<Store>) => Promise<T>,
): Promise<T> {
  const transaction = database.transaction<StoreNames<Schema>[], "readwrite">([...stores], "readwrite", {
    durability: "strict",
  });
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

/** Reads several stores as they stand at one moment. */
export async function read<Store extends StoreNames<Schema>, T>(
  database: Database,
  stores: readonly Store[],
  work: (transaction: Spanning<Store, "readonly">) => Promise<T>,
): Promise<T> {
  const transaction = database.transaction<StoreNames<Schema>[]>([...stores]);
  const [result] = await Promise.all([work(transaction), transaction.done]);
  return result;
}

/**
 * The step to each version from the one before. They run in one transaction, so a kill undoes them all.
 * They only add stores and indexes, which takes no time: records are upgraded afterwards, one at a time.
 */
const UPGRADES: readonly ((database: Database, transaction: Spanning<"drafts", "versionchange">) => void)[] =
  [
    (database) => {
      database.createObjectStore("drafts", { keyPath: "id" });
      database.createObjectStore("deals", { keyPath: "draft" });
      database.createObjectStore("log", { keyPath: ["draft", "sequence"] });
      database.createObjectStore("notes", { keyPath: ["draft", "owner"] });
      database.createObjectStore("lists", { keyPath: "id" });
      database.createObjectStore("listCards", { keyPath: "list" });
      database.createObjectStore("preferences", { keyPath: "key" });
    },
    (database, transaction) => {
      transaction.objectStore("drafts").createIndex("follows", "follows");
      database.createObjectStore("draftCards", { keyPath: "id" });
      database.createObjectStore("cards", { keyPath: "key" });
      database.createObjectStore("deleted", { keyPath: "id" });
    },
  ];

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
      upgrade(database, from, _to, transaction): void {
        // A failure reaches the caller through `openDB`.
        transaction.done.catch(() => undefined);
        for (const step of UPGRADES.slice(from)) step(database, transaction);
      },
      blocking: stepAside,
      terminated: forget,
    }).catch((error: unknown) => {
      forget();
      throw error;
    });
    return opening;
  };
}
