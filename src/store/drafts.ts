import * as v from "valibot";
import type { DraftSummary } from "../protocol/draft.ts";
import {
  type Database,
  type DealRecord,
  type LogRecord,
  type NoteRecord,
  type Transaction,
  write,
} from "./database.ts";
import { summarySchema } from "./draft-schemas.ts";

/** All the records of one draft, as found. */
export interface SavedDraft {
  readonly summary: DraftSummary;
  readonly deal: DealRecord | undefined;
  readonly log: readonly LogRecord[];
  readonly notes: readonly NoteRecord[];
}

export interface WholeDraft extends SavedDraft {
  readonly deal: DealRecord;
}

const STORES = ["drafts", "deals", "log", "notes"] as const;
type DraftWriting = Pick<Transaction<typeof STORES, "readwrite">, "objectStore">;
type DraftReading = Pick<Transaction<typeof STORES, "readonly" | "readwrite">, "objectStore">;

/** An array sorts after every number and string, so this spans all of a draft's compound keys. */
function keysOf(draft: string): IDBKeyRange {
  return IDBKeyRange.bound([draft], [draft, []]);
}

/** A summary that cannot be read still gets a line, so that its draft can be exported or deleted. */
export async function readSummaries(database: Database): Promise<DraftSummary[]> {
  const standIn = {
    format: "",
    cardsName: "",
    createdAt: 0,
    updatedAt: 0,
    sequence: 0,
    toAct: null,
    progress: 0,
    preparing: [],
  };
  const summaries = await database.getAll("drafts");
  return summaries.map((summary) => {
    const { id } = summary;
    return v.is(summarySchema, summary)
      ? summary
      : { ...standIn, id, players: [{ name: "Damaged draft", bot: null }] };
  });
}

export async function findDraft(transaction: DraftReading, draft: string): Promise<SavedDraft | undefined> {
  const [summary, deal, log, notes] = await Promise.all([
    transaction.objectStore("drafts").get(draft),
    transaction.objectStore("deals").get(draft),
    transaction.objectStore("log").getAll(keysOf(draft)),
    transaction.objectStore("notes").getAll(keysOf(draft)),
  ]);
  return summary && { summary, deal, log, notes };
}

export async function readDraft(database: Database, draft: string): Promise<SavedDraft | undefined> {
  const transaction = database.transaction(STORES);
  const [saved] = await Promise.all([findDraft(transaction, draft), transaction.done]);
  return saved;
}

async function clearDraft(transaction: DraftWriting, draft: string): Promise<void> {
  await transaction.objectStore("drafts").delete(draft);
  await transaction.objectStore("deals").delete(draft);
  await transaction.objectStore("log").delete(keysOf(draft));
  await transaction.objectStore("notes").delete(keysOf(draft));
}

export async function replaceDraft(
  transaction: DraftWriting,
  { summary, deal, log, notes }: SavedDraft,
): Promise<void> {
  await clearDraft(transaction, summary.id);
  await Promise.all([
    transaction.objectStore("drafts").add(summary),
    deal && transaction.objectStore("deals").add(deal),
    ...log.map((entry) => transaction.objectStore("log").add(entry)),
    ...notes.map((note) => transaction.objectStore("notes").put(note)),
  ]);
}

export function putDraft(database: Database, draft: SavedDraft): Promise<void> {
  return write(database, STORES, (transaction) => replaceDraft(transaction, draft));
}

export function removeDraft(database: Database, draft: string): Promise<void> {
  return write(database, STORES, (transaction) => clearDraft(transaction, draft));
}

/** False when another entry took this place in the log first, or the draft is gone. */
export function appendToLog(database: Database, entry: LogRecord, summary: DraftSummary): Promise<boolean> {
  return write(database, ["drafts", "log"], async (transaction) => {
    const saved = await transaction.objectStore("drafts").get(entry.draft);
    if (saved?.sequence !== entry.sequence) return false;
    await transaction.objectStore("log").add(entry);
    await transaction.objectStore("drafts").put(summary);
    return true;
  });
}

/** Saves the note and its effect on the summary together. Does nothing if the draft is gone. */
export function putNote(database: Database, note: NoteRecord, change: Partial<DraftSummary>): Promise<void> {
  return write(database, ["drafts", "notes"], async (transaction) => {
    const saved = await transaction.objectStore("drafts").get(note.draft);
    if (!saved) return;
    await transaction.objectStore("notes").put(note);
    await transaction.objectStore("drafts").put({ ...saved, ...change });
  });
}

export async function hasNotes(database: Database, draft: string): Promise<boolean> {
  return (await database.count("notes", keysOf(draft))) > 0;
}
