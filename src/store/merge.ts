import * as v from "valibot";
import { bestOf, groupBy } from "../engine/arrays.ts";
import { hashOf } from "../engine/words.ts";
import { type Database, type Transaction, write } from "./database.ts";
import { summarySchema } from "./draft-schemas.ts";
import { findDraft, replaceDraft, type SavedDraft, type WholeDraft } from "./drafts.ts";
import type { SavedList } from "./lists.ts";
import type { Preference } from "./preference-schemas.ts";

const STORES = ["drafts", "deals", "log", "notes", "lists", "listCards", "preferences"] as const;
type Merging = Transaction<typeof STORES, "readwrite">;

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
  return `${id.slice(0, 70)}-${hashOf(canonical(content)).toString(36)}`;
}

function renamed({ summary, deal, log, notes }: WholeDraft, draft: string): WholeDraft {
  return {
    summary: { ...summary, id: draft },
    deal: { ...deal, draft },
    log: log.map((entry) => ({ ...entry, draft })),
    notes: notes.map((note) => ({ ...note, draft })),
  };
}

/** Where two saves of one draft part ways, or null if one can stand for both. */
function partingOf(ours: SavedDraft, theirs: WholeDraft): number | null {
  const isSound = v.is(summarySchema, ours.summary) && ours.summary.sequence === ours.log.length;
  if (!isSound || canonical(ours.deal) !== canonical(theirs.deal)) return 0;
  const [shorter, longer] = ours.log.length < theirs.log.length ? [ours, theirs] : [theirs, ours];
  const parting = shorter.log.findIndex((entry, place) => canonical(entry) !== canonical(longer.log[place]));
  if (parting >= 0) return parting;
  // Decks and scores rest on the ending that they were made for.
  return shorter.notes.length > 0 && shorter.log.length < longer.log.length ? shorter.log.length : null;
}

/** Each device may hold another player's deck. Where both hold one, the later save wins. */
function withNotesJoined(ours: SavedDraft, theirs: WholeDraft): WholeDraft | null {
  const versions = groupBy([...ours.notes, ...theirs.notes], ({ owner }) => owner);
  const notes = [...versions.values()].map((same) => bestOf(same, ({ savedAt }) => savedAt));
  const taken = notes.filter((note) => theirs.notes.includes(note)).map(({ owner }) => owner);
  if (taken.length === 0) return null;
  const preparing = ours.summary.players.flatMap((_, seat) =>
    (taken.includes(seat) ? theirs : ours).summary.preparing.includes(seat) ? [seat] : [],
  );
  const updatedAt = Math.max(ours.summary.updatedAt, theirs.summary.updatedAt);
  return { ...theirs, summary: { ...ours.summary, preparing, updatedAt }, notes };
}

/** Keeps the save that has gone further, or both where they have parted ways. Answers whether it wrote. */
async function mergeDraft(transaction: Merging, theirs: WholeDraft): Promise<boolean> {
  const { id } = theirs.summary;
  const ours = await findDraft(transaction, id);
  const parting = ours ? partingOf(ours, theirs) : null;
  if (parting !== null)
    return mergeDraft(transaction, renamed(theirs, forkId(id, [id, theirs.log.slice(0, parting + 1)])));
  const lead = theirs.log.length - (ours?.log.length ?? -1);
  const merged = ours && lead === 0 ? withNotesJoined(ours, theirs) : lead > 0 && theirs;
  if (merged) await replaceDraft(transaction, merged);
  return !!merged;
}

async function mergeList(transaction: Merging, { summary, cards }: SavedList): Promise<boolean> {
  const ours = await transaction.objectStore("listCards").get(summary.id);
  if (ours && canonical(ours.cards) === canonical(cards)) return false;
  if (ours)
    return mergeList(transaction, {
      summary: { ...summary, id: forkId(summary.id, [summary.id, cards]) },
      cards,
    });
  await transaction.objectStore("lists").put(summary);
  await transaction.objectStore("listCards").put({ list: summary.id, cards });
  return true;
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
export function merge(database: Database, backup: Checked): Promise<{ drafts: number; lists: number }> {
  return write(database, STORES, async (transaction) => {
    const added = { drafts: 0, lists: 0 };
    for (const draft of backup.drafts) added.drafts += Number(await mergeDraft(transaction, draft));
    for (const list of backup.lists) added.lists += Number(await mergeList(transaction, list));
    const preferences = transaction.objectStore("preferences");
    for (const theirs of backup.preferences) {
      const ours = await preferences.get(theirs.key);
      await preferences.put({ key: theirs.key, value: mergedPreference(ours?.value, theirs) });
    }
    return added;
  });
}
