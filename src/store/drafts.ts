import type { DraftSummary } from "../protocol/draft.ts";
import { type Database, type DealRecord, type LogRecord, type NoteRecord, write } from "./database.ts";

export interface SavedDraft {
  readonly summary: DraftSummary;
  readonly deal: DealRecord | undefined;
  readonly log: readonly LogRecord[];
}

/** An array sorts after every number and string, so this spans all of a draft's compound keys. */
function keysOf(draft: string): IDBKeyRange {
  return IDBKeyRange.bound([draft], [draft, []]);
}

export async function readDraft(database: Database, draft: string): Promise<SavedDraft | undefined> {
  const transaction = database.transaction(["drafts", "deals", "log"]);
  const [summary, deal, log] = await Promise.all([
    transaction.objectStore("drafts").get(draft),
    transaction.objectStore("deals").get(draft),
    transaction.objectStore("log").getAll(keysOf(draft)),
    transaction.done,
  ]);
  return summary && { summary, deal, log };
}

export function addDraft(database: Database, summary: DraftSummary, deal: DealRecord): Promise<void> {
  return write(database, ["drafts", "deals"], async (transaction) => {
    await transaction.objectStore("drafts").add(summary);
    await transaction.objectStore("deals").add(deal);
  });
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

export function removeDraft(database: Database, draft: string): Promise<void> {
  return write(database, ["drafts", "deals", "log", "notes"], async (transaction) => {
    await transaction.objectStore("drafts").delete(draft);
    await transaction.objectStore("deals").delete(draft);
    await transaction.objectStore("log").delete(keysOf(draft));
    await transaction.objectStore("notes").delete(keysOf(draft));
  });
}
