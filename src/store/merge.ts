import { type Database, type LogRecord, write } from "./database.ts";
import { readDraft, replaceDraft, type SavedDraft, type WholeDraft } from "./drafts.ts";
import { readSavedList, type SavedList } from "./lists.ts";
import type { Preference } from "./preference-schemas.ts";

/** The same text for equal data, whatever the order of its keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "object" && part !== null && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** An id for a second version of a record. It follows from the content, so restoring twice makes one copy. */
function forkId(id: string, content: unknown): string {
  let hash = 0;
  for (const letter of canonical(content)) hash = Math.imul(hash ^ letter.charCodeAt(0), 16777619);
  return `${id.slice(0, 70)}-${(hash >>> 0).toString(36)}`;
}

function startsWith(longer: readonly LogRecord[], shorter: readonly LogRecord[]): boolean {
  return canonical(longer.slice(0, shorter.length)) === canonical(shorter);
}

function renamed({ summary, deal, log, notes }: WholeDraft, draft: string): WholeDraft {
  return {
    summary: { ...summary, id: draft },
    deal: { ...deal, draft },
    log: log.map((entry) => ({ ...entry, draft })),
    notes: notes.map((note) => ({ ...note, draft })),
  };
}

function isSameGame(ours: SavedDraft, theirs: WholeDraft): boolean {
  const oneLeads = startsWith(ours.log, theirs.log) || startsWith(theirs.log, ours.log);
  return oneLeads && canonical(ours.deal) === canonical(theirs.deal);
}

/** The draft to write, if any: the one that has gone further, or a copy where the two have parted ways. */
async function draftToWrite(database: Database, theirs: WholeDraft): Promise<WholeDraft | null> {
  const ours = await readDraft(database, theirs.summary.id);
  if (!ours) return theirs;
  if (!isSameGame(ours, theirs))
    return draftToWrite(database, renamed(theirs, forkId(theirs.summary.id, theirs.log)));
  const lead = theirs.log.length - ours.log.length;
  if (lead !== 0) return lead > 0 ? theirs : null;
  // Each device may hold another player's deck. Where both hold one, the later save wins.
  const [older, newer] = theirs.summary.updatedAt > ours.summary.updatedAt ? [ours, theirs] : [theirs, ours];
  const added = older.notes.filter(({ owner }) => !newer.notes.some((note) => note.owner === owner));
  if (newer === ours && added.length === 0) return null;
  const isAdded = (seat: number): boolean => added.some(({ owner }) => owner === seat);
  const preparing = newer.summary.preparing.filter(
    (seat) => !isAdded(seat) || older.summary.preparing.includes(seat),
  );
  return { ...theirs, summary: { ...newer.summary, preparing }, notes: [...newer.notes, ...added] };
}

async function listToWrite(database: Database, theirs: SavedList): Promise<SavedList | null> {
  const ours = await readSavedList(database, theirs.summary.id);
  if (!ours) return theirs;
  if (canonical(ours.cards) === canonical(theirs.cards)) return null;
  return listToWrite(database, {
    ...theirs,
    summary: { ...theirs.summary, id: forkId(theirs.summary.id, theirs.cards) },
  });
}

/** This device's choices stand, and its named things are joined by those that it lacks. */
function mergedPreference(ours: unknown, { value: theirs }: Preference): object {
  const merged: Record<string, unknown> = { ...theirs, ...(ours as object) };
  for (const key of ["added", "savedPools"]) {
    const [mine = [], others] = [merged, theirs].map(
      (side) => (side as Record<string, { name: string }[]>)[key],
    );
    if (others)
      merged[key] = [...mine, ...others.filter(({ name }) => !mine.some((thing) => thing.name === name))];
  }
  return merged;
}

export interface Checked {
  readonly drafts: readonly WholeDraft[];
  readonly lists: readonly SavedList[];
  readonly preferences: readonly Preference[];
}

/** Adds what this device lacks, in one transaction, and removes nothing. Answers how much was new. */
export async function merge(database: Database, backup: Checked): Promise<{ drafts: number; lists: number }> {
  const drafts = (await Promise.all(backup.drafts.map((draft) => draftToWrite(database, draft)))).filter(
    (draft) => draft !== null,
  );
  const lists = (await Promise.all(backup.lists.map((list) => listToWrite(database, list)))).filter(
    (list) => list !== null,
  );
  await write(
    database,
    ["drafts", "deals", "log", "notes", "lists", "listCards", "preferences"],
    async (transaction) => {
      for (const draft of drafts) await replaceDraft(transaction, draft);
      for (const { summary, cards } of lists) {
        await transaction.objectStore("lists").put(summary);
        await transaction.objectStore("listCards").put({ list: summary.id, cards });
      }
      const preferences = transaction.objectStore("preferences");
      for (const theirs of backup.preferences) {
        await preferences.put({
          key: theirs.key,
          value: mergedPreference((await preferences.get(theirs.key))?.value, theirs),
        });
      }
    },
  );
  return { drafts: drafts.length, lists: lists.length };
}
