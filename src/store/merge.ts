import { bestOf, groupBy } from "../engine/arrays.ts";
import { type CardRecord, recordsInOldList } from "../magic/cards/records.ts";
import { COLLECTIONS } from "../protocol/deleted.ts";
import { STARTER_LIST } from "../protocol/lists.ts";
import { mergeRecords } from "./cards.ts";
import { type Database, type Spanning, type StoredDeal, write } from "./database.ts";
import { bringBack, DELETING_STORES, deletedId } from "./deleted.ts";
import {
  DRAFT_STORES,
  findDraft,
  replaceDraft,
  type StoredDraft,
  summaryFrom,
  type WholeDraft,
  withoutCards,
} from "./drafts.ts";
import { canonical, forkId } from "./fingerprint.ts";
import { mergeList, type SavedList } from "./lists.ts";
import type { Preference } from "./preference-schemas.ts";
import { changePreference, collectionIn } from "./preferences.ts";

const STORES = [...DRAFT_STORES, ...DELETING_STORES, "listCards", "cards"] as const;
type Merging = Spanning<(typeof STORES)[number]>;

function renamed({ summary, deal, log, notes }: WholeDraft, draft: string): WholeDraft {
  return {
    summary: { ...summary, id: draft },
    deal: { ...deal, draft },
    log: log.map((entry) => ({ ...entry, draft })),
    notes: notes.map((note) => ({ ...note, draft })),
  };
}

function isSameDeal(ours: StoredDeal | undefined, theirs: StoredDeal): boolean {
  return !!ours?.setup && canonical(withoutCards(ours)) === canonical(withoutCards(theirs));
}

/** Where two saves of one draft part ways, or null if one can stand for both. */
function partingOf(ours: StoredDraft, theirs: WholeDraft): number | null {
  const isSound = summaryFrom(ours.summary)?.sequence === ours.log.length;
  if (!isSound || !isSameDeal(ours.deal, theirs.deal)) return 0;
  const [shorter, longer] = ours.log.length < theirs.log.length ? [ours, theirs] : [theirs, ours];
  const parting = shorter.log.findIndex((entry, place) => canonical(entry) !== canonical(longer.log[place]));
  if (parting >= 0) return parting;
  // Decks and scores rest on the ending that they were made for.
  return shorter.notes.length > 0 && shorter.log.length < longer.log.length ? shorter.log.length : null;
}

/** Each device may hold another player's deck. Where both hold one, the later save wins. */
function withNotesJoined(ours: StoredDraft, theirs: WholeDraft): WholeDraft | null {
  const versions = groupBy([...ours.notes, ...theirs.notes], ({ owner }) => owner);
  const notes = [...versions.values()].map((same) => bestOf(same, ({ savedAt }) => savedAt));
  const taken = notes.filter((note) => theirs.notes.includes(note)).map(({ owner }) => owner);
  if (taken.length === 0) return null;
  const preparing = ours.summary.players.flatMap((_, seat) =>
    (taken.includes(seat) ? theirs : ours).summary.preparing.includes(seat) ? [seat] : [],
  );
  const updatedAt = Math.max(ours.summary.updatedAt, theirs.summary.updatedAt);
  const hints = Math.max(ours.summary.hints ?? 0, theirs.summary.hints);
  return { ...theirs, summary: { ...theirs.summary, preparing, updatedAt, hints }, notes };
}

/** Keeps the save that has gone further, or both where they have parted ways. Answers with the id that it has here. */
async function mergeDraft(transaction: Merging, theirs: WholeDraft): Promise<{ id: string; isNew: boolean }> {
  const { id } = theirs.summary;
  // The deleted save may have gone further than the backup's.
  const wasDeleted = await bringBack(transaction, deletedId("draft", id));
  const ours = await findDraft(transaction, id);
  const parting = ours ? partingOf(ours, theirs) : null;
  if (parting !== null)
    return mergeDraft(transaction, renamed(theirs, forkId(id, [id, theirs.log.slice(0, parting + 1)])));
  const lead = theirs.log.length - (ours?.log.length ?? -1);
  const merged = ours && lead === 0 ? withNotesJoined(ours, theirs) : lead > 0 && theirs;
  if (merged) await replaceDraft(transaction, merged);
  return { id, isNew: wasDeleted || !!merged };
}

/** This device's choices stand, and its named things are joined by those that it lacks. Answers whether any was new. */
async function mergePreference(transaction: Merging, { key, value: theirs }: Preference): Promise<boolean> {
  const joined = (ours: object): object => {
    const merged: Record<string, unknown> = { ...theirs, ...ours };
    for (const collection of COLLECTIONS.filter((name) => name in theirs)) {
      const mine = collectionIn(ours, collection);
      const names = new Set(mine.map(({ name }) => name));
      merged[collection] = [
        ...mine,
        ...collectionIn(theirs, collection).filter(({ name }) => !names.has(name)),
      ];
    }
    return merged;
  };
  const before = await changePreference(transaction, key, joined);
  return canonical(before) !== canonical(joined(before));
}

export interface Checked {
  readonly drafts: readonly WholeDraft[];
  readonly lists: readonly SavedList[];
  readonly cards: readonly CardRecord[];
  readonly preferences: readonly Preference[];
}

/** Adds what this device lacks, in one transaction, and removes nothing. Answers how much was new. */
export function merge(
  database: Database,
  backup: Checked,
  onDraft: () => void,
): Promise<{ drafts: number; lists: number; cards: number; settings: boolean }> {
  return write(database, STORES, async (transaction) => {
    const added = { drafts: 0, lists: 0, cards: 0, settings: false };
    // Drafts go before their games, which follow them to any new id.
    const ids = new Map<string | undefined, string>();
    const place = ({ summary }: WholeDraft): number => Number(summary.follows !== undefined);
    for (const draft of backup.drafts.toSorted((a, b) => place(a) - place(b))) {
      const follows = ids.get(draft.summary.follows);
      const { id, isNew } = await mergeDraft(
        transaction,
        follows ? { ...draft, summary: { ...draft.summary, follows } } : draft,
      );
      ids.set(draft.summary.id, id);
      added.drafts += Number(isNew);
      onDraft();
    }
    const inLists = backup.lists.flatMap(({ cards }) => recordsInOldList(cards));
    added.cards = await mergeRecords(transaction, [...backup.cards, ...inLists]);
    // The starter cube comes with the app. Version 1 saved it only for its pictures, which are now merged.
    for (const list of backup.lists.filter(({ summary }) => summary.id !== STARTER_LIST)) {
      const wasDeleted = await bringBack(transaction, deletedId("list", list.summary.id));
      added.lists += Number((await mergeList(transaction, list)) || wasDeleted);
    }
    for (const preference of backup.preferences)
      if (await mergePreference(transaction, preference)) added.settings = true;
    return added;
  });
}
