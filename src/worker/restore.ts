import * as v from "valibot";
import { count, listed } from "../engine/words.ts";
import { RESTORING, type RestoreReport } from "../protocol/api.ts";
import { FORMAT_VERSION } from "../protocol/draft.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { type Backup, readBackup } from "../store/backup.ts";
import { copyOldLists } from "../store/cards.ts";
import type { StoredDeal } from "../store/database.ts";
import { backedUpDraftSchema } from "../store/draft-schemas.ts";
import type { WholeDraft } from "../store/drafts.ts";
import { cardRecordSchema, savedListSchema } from "../store/list-schemas.ts";
import { merge } from "../store/merge.ts";
import { preferenceSchema } from "../store/preference-schemas.ts";
import type { Dependencies } from "./dependencies.ts";
import { replayDraft } from "./session.ts";
import { checkSetup } from "./setup.ts";

function malformed(issues: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): string {
  return `Its ${v.getDotPath(issues[0]) ?? "record"} is malformed.`;
}

type CardFinder = (deal: StoredDeal) => readonly unknown[] | undefined;

/** Finds a deal's cards. Version 1 has a copy in each deal, and equal copies are given as one. */
function cardFinder({ draftCards }: Backup): CardFinder {
  const schema = v.object({ id: v.string(), cards: v.custom<unknown[]>(Array.isArray) });
  const shared = new Map(
    draftCards.flatMap((record) => (v.is(schema, record) ? [[record.id, record.cards]] : [])),
  );
  const copies = new Map<string, readonly unknown[]>();
  return ({ cardsId = "", setup: { cards } }) => {
    if (!cards) return shared.get(cardsId);
    const text = JSON.stringify(cards);
    const first = copies.get(text) ?? cards;
    copies.set(text, first);
    return first;
  };
}

/** A draft from a file is held to all that the table would ask of it, and played through. */
async function checkDraft(record: unknown, cardsOf: CardFinder): Promise<Result<WholeDraft>> {
  const parsed = v.safeParse(backedUpDraftSchema, record, { abortEarly: true });
  if (!parsed.success) return fail("bad-backup", malformed(parsed.issues));
  const { summary, deal, log, notes } = parsed.output;
  const isWhole =
    deal.setup.players === summary.players.length &&
    [deal, ...log, ...notes].every(({ draft }) => draft === summary.id) &&
    log.every(({ sequence, seat }, index) => sequence === index && seat in summary.players) &&
    summary.preparing.every((seat) => seat in summary.players);
  if (!isWhole) return fail("bad-backup", "Its parts do not belong together.");

  const cards = cardsOf(deal);
  if (!cards) return fail("bad-backup", "Its cards are missing.");
  const checked = await checkSetup({ ...summary, options: deal.setup.options }, cards);
  if (!checked.ok) return checked;
  const { format, setup } = checked.value;
  const { draft, rulesVersion, chance } = deal;
  const whole = {
    summary,
    deal: { draft, formatVersion: FORMAT_VERSION, rulesVersion, setup, chance },
    log,
    notes,
  };
  const session = await replayDraft(whole);
  if (!session.ok) return session;

  const { tableNote, seatNote } = format.schemas;
  const sound = notes.flatMap((saved) => {
    const note = v.safeParse(saved.owner === "table" ? tableNote : (seatNote ?? v.never()), saved.note);
    return note.success ? [{ ...saved, note: note.output }] : [];
  });
  if (sound.length < notes.length) return fail("bad-backup", "A deck or score in it is malformed.");
  return ok({ ...whole, summary: { ...session.value.summary, formatVersion: FORMAT_VERSION }, notes: sound });
}

function isStackOverflow(error: unknown): boolean {
  // Firefox has a name of its own for it.
  return error instanceof Error && (error.name === "RangeError" || error.name === "InternalError");
}

function titleOf(record: unknown, place: number): string {
  const named = v.object({ summary: v.object({ players: v.array(v.object({ name: v.string() })) }) });
  return `Draft ${place + 1}${v.is(named, record) ? ` (${listed(record.summary.players.map(({ name }) => name)).slice(0, 90)})` : ""}`;
}

export async function restore(deps: Dependencies, file: Blob): Promise<Result<RestoreReport>> {
  const backup = await readBackup(file);
  if (!backup.ok) return backup;
  const skipped: string[] = [];
  const drafts: WholeDraft[] = [];
  const cardsOf = cardFinder(backup.value);
  // Each draft is two steps: checking it, and writing it.
  const steps = 2 * backup.value.drafts.length;
  let done = 0;
  const step = (): void => {
    if (++done % Math.ceil(steps / 100) === 0) deps.report({ task: RESTORING, share: done / steps });
  };
  for (const [place, record] of backup.value.drafts.entries()) {
    // Data nested deeper than the stack allows fails its own draft, and no other.
    const draft = await checkDraft(record, cardsOf).catch((error: unknown) => {
      if (!isStackOverflow(error)) throw error;
      return fail("bad-backup", "It is nested too deeply to be read.");
    });
    step();
    if (draft.ok) drafts.push(draft.value);
    else skipped.push(`${titleOf(record, place)}: ${draft.error.message}`);
  }
  const lists = backup.value.lists.flatMap((record, place) => {
    const list = v.safeParse(savedListSchema, record, { abortEarly: true });
    if (!list.success) skipped.push(`List ${place + 1}: ${malformed(list.issues)}`);
    return list.success ? [list.output] : [];
  });
  const cards = backup.value.cards.flatMap((record) => {
    const card = v.safeParse(cardRecordSchema, record, { abortEarly: true });
    return card.success ? [card.output] : [];
  });
  const unsound = backup.value.cards.length - cards.length;
  if (unsound > 0) skipped.push(`The details of ${count(unsound, "card")}: they are malformed.`);
  // Whatever else a device remembers is of use only on that device.
  const preferences = backup.value.preferences.flatMap((record) => {
    const preference = v.safeParse(preferenceSchema, record);
    return preference.success ? [preference.output] : [];
  });
  const sound = drafts.length + lists.length;
  if (sound + cards.length + preferences.length === 0 && skipped.length > 0)
    return fail("bad-backup", `Nothing in this backup can be restored. ${skipped[0]}`);
  const database = await deps.database();
  await copyOldLists(database);
  const added = await merge(database, { drafts, lists, cards, preferences }, step);
  return ok({ ...added, alreadyHere: sound - added.drafts - added.lists, skipped });
}
