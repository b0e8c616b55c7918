import * as v from "valibot";
import { type DraftSummary, FORMAT_VERSION } from "../protocol/draft.ts";
import {
  type Database,
  type DealRecord,
  type LogRecord,
  type LogRun,
  type NoteRecord,
  read,
  type Spanning,
  type StoredDeal,
  write,
} from "./database.ts";
import { summarySchema } from "./draft-schemas.ts";
import { fingerprint } from "./fingerprint.ts";

/** The records of one draft, as found. */
export interface StoredDraft {
  readonly summary: DraftSummary;
  readonly deal: StoredDeal | undefined;
  readonly log: readonly LogRecord[];
  readonly notes: readonly NoteRecord[];
}

/** The same, with its cards. It has no deal if they are missing. */
export interface SavedDraft extends StoredDraft {
  readonly deal: DealRecord | undefined;
}

export interface WholeDraft extends SavedDraft {
  readonly deal: DealRecord;
}

export const DRAFT_STORES = ["drafts", "deals", "draftCards", "log", "notes"] as const;
type DraftStore = (typeof DRAFT_STORES)[number];
type Writing = Spanning<DraftStore>;
type Reading = Spanning<DraftStore, "readonly" | "readwrite">;

/** An array sorts after every number and string, so this spans all of a draft's compound keys. */
function keysOf(draft: string): IDBKeyRange {
  return IDBKeyRange.bound([draft], [draft, []]);
}

/** A summary of any version in today's shape, or undefined if it is damaged. */
export function summaryFrom(record: unknown): DraftSummary | undefined {
  const parsed = v.safeParse(summarySchema, record);
  return parsed.success ? parsed.output : undefined;
}

/** A summary that cannot be read still gets a line, so that its draft can be saved to a file or deleted. */
export function summaryOrStandIn(record: { readonly id: string }): DraftSummary {
  return (
    summaryFrom(record) ?? {
      id: record.id,
      formatVersion: FORMAT_VERSION,
      format: "",
      players: [{ name: "Damaged draft", bot: null }],
      cardsName: "",
      createdAt: 0,
      updatedAt: 0,
      sequence: 0,
      toAct: null,
      progress: 0,
      result: null,
      undos: 0,
      hints: 0,
      preparing: [],
    }
  );
}

/** A deal as it is stored: naming its cards, not holding them. */
export function withoutCards(deal: StoredDeal): StoredDeal {
  const { cards, ...setup } = deal.setup;
  return cards ? { ...deal, formatVersion: FORMAT_VERSION, setup, cardsId: fingerprint(cards) } : deal;
}

export function entriesIn(records: readonly (LogRecord | LogRun)[]): LogRecord[] {
  return records.flatMap((record) => ("entries" in record ? record.entries : record));
}

export async function findDraft(transaction: Reading, draft: string): Promise<StoredDraft | undefined> {
  const [summary, deal, log, notes] = await Promise.all([
    transaction.objectStore("drafts").get(draft),
    transaction.objectStore("deals").get(draft),
    transaction.objectStore("log").getAll(keysOf(draft)),
    transaction.objectStore("notes").getAll(keysOf(draft)),
  ]);
  return summary && { summary, deal, log: entriesIn(log), notes };
}

export function readDraft(database: Database, draft: string): Promise<SavedDraft | undefined> {
  return read(database, DRAFT_STORES, async (transaction) => {
    const stored = await findDraft(transaction, draft);
    if (!stored?.deal) return stored && { ...stored, deal: undefined };
    const { cardsId, ...deal } = stored.deal;
    const cards = cardsId
      ? (await transaction.objectStore("draftCards").get(cardsId))?.cards
      : deal.setup?.cards;
    return { ...stored, deal: cards && { ...deal, setup: { ...deal.setup, cards } } };
  });
}

/** The games that are played with a draft's cards. */
export async function readGames(database: Database, draft: string): Promise<DraftSummary[]> {
  return (await database.getAllFromIndex("drafts", "follows", draft)).map(summaryOrStandIn);
}

export function readNotes(database: Database, draft: string): Promise<NoteRecord[]> {
  return database.getAll("notes", keysOf(draft));
}

export async function clearDraft(transaction: Writing, draft: string): Promise<void> {
  await Promise.all([
    transaction.objectStore("drafts").delete(draft),
    transaction.objectStore("deals").delete(draft),
    transaction.objectStore("log").delete(keysOf(draft)),
    transaction.objectStore("notes").delete(keysOf(draft)),
  ]);
}

/** Removes the shared cards that no deal names any longer. */
export async function clearUnusedCards(transaction: Writing): Promise<void> {
  const unused = new Set(await transaction.objectStore("draftCards").getAllKeys());
  for await (const { value } of transaction.objectStore("deals")) unused.delete(value.cardsId ?? "");
  for (const id of unused) await transaction.objectStore("draftCards").delete(id);
}

async function putDeal(transaction: Writing, deal: DealRecord): Promise<void> {
  const { cards } = deal.setup;
  const id = fingerprint(cards);
  const shared = transaction.objectStore("draftCards");
  if ((await shared.getKey(id)) === undefined) await shared.add({ id, cards });
  await transaction.objectStore("deals").put(withoutCards(deal));
}

export async function replaceDraft(
  transaction: Writing,
  { summary, deal, log, notes }: WholeDraft,
): Promise<void> {
  await clearDraft(transaction, summary.id);
  await putDeal(transaction, deal);
  await Promise.all([
    transaction.objectStore("drafts").add(summary),
    log.length > 0 && transaction.objectStore("log").add({ draft: summary.id, sequence: 0, entries: log }),
    ...notes.map((note) => transaction.objectStore("notes").put(note)),
  ]);
}

export function putDraft(database: Database, draft: WholeDraft): Promise<void> {
  return write(database, DRAFT_STORES, (transaction) => replaceDraft(transaction, draft));
}

/** False, with nothing written, if the draft's games are no longer those `known`. */
export function addGame(
  database: Database,
  draft: string,
  game: WholeDraft,
  known: readonly DraftSummary[],
): Promise<boolean> {
  const outline = (games: readonly DraftSummary[]): string =>
    games.map(({ id, toAct }) => [id, toAct === null]).join();
  return write(database, DRAFT_STORES, async (transaction) => {
    const games = await transaction.objectStore("drafts").index("follows").getAll(draft);
    if (outline(games.map(summaryOrStandIn)) !== outline(known)) return false;
    await replaceDraft(transaction, game);
    return true;
  });
}

/** Adds a daily deal, unless that day's is here already. Answers with the id of the one that stands. */
export function addDaily(database: Database, draft: WholeDraft): Promise<string> {
  const { id, daily, format } = draft.summary;
  return write(database, DRAFT_STORES, async (transaction) => {
    const saved = await transaction.objectStore("drafts").getAll();
    const earlier = saved.find((summary) => summary.daily === daily && summary.format === format);
    if (!earlier) await replaceDraft(transaction, draft);
    return earlier?.id ?? id;
  });
}

/** Changes the summary as it now stands, unless the draft is gone or its log is no longer `sequence` long. */
async function changeSummary(
  transaction: Spanning<"drafts">,
  { id, sequence }: DraftSummary,
  change: Partial<DraftSummary>,
): Promise<DraftSummary | null> {
  const saved = summaryFrom(await transaction.objectStore("drafts").get(id));
  if (saved?.sequence !== sequence) return null;
  const changed = { ...saved, ...change };
  await transaction.objectStore("drafts").put(changed);
  return changed;
}

/** What is written together with a change of the summary. */
interface Additions {
  readonly log?: readonly LogRecord[];
  readonly note?: NoteRecord;
  readonly deal?: DealRecord;
}

/** Answers with the new summary. Null, with nothing written, when the draft has moved on or is gone. */
export function updateDraft(
  database: Database,
  summary: DraftSummary,
  change: Partial<DraftSummary>,
  { log = [], note, deal }: Additions = {},
): Promise<DraftSummary | null> {
  return write(database, DRAFT_STORES, async (transaction) => {
    const changed = await changeSummary(transaction, summary, change);
    if (!changed) return null;
    await Promise.all(log.map((entry) => transaction.objectStore("log").add(entry)));
    if (note) await transaction.objectStore("notes").put(note);
    if (deal) await putDeal(transaction, deal);
    return changed;
  });
}
