import * as v from "valibot";
import { listed } from "../engine/words.ts";
import type { RestoreReport } from "../protocol/api.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { readBackup } from "../store/backup.ts";
import { wholeDraftSchema } from "../store/draft-schemas.ts";
import type { WholeDraft } from "../store/drafts.ts";
import { savedListSchema } from "../store/list-schemas.ts";
import { merge } from "../store/merge.ts";
import { preferenceSchema } from "../store/preference-schemas.ts";
import type { House } from "./house.ts";
import { checkSetup } from "./setup.ts";
import { replayDraft, standing } from "./sitting.ts";

function malformed(issues: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): string {
  return `Its ${v.getDotPath(issues[0]) ?? "record"} is malformed.`;
}

/** A draft from a file is held to all that the table would ask of it, and played through. */
async function checkDraft(record: unknown): Promise<Result<WholeDraft>> {
  const parsed = v.safeParse(wholeDraftSchema, record, { abortEarly: true });
  if (!parsed.success) return fail("bad-backup", malformed(parsed.issues));
  const { summary, deal, log, notes } = parsed.output;
  const isWhole =
    deal.setup.players === summary.players.length &&
    [deal, ...log, ...notes].every(({ draft }) => draft === summary.id) &&
    log.every(({ sequence, seat }, index) => sequence === index && seat in summary.players) &&
    summary.preparing.every((seat) => seat in summary.players);
  if (!isWhole) return fail("bad-backup", "Its parts do not belong together.");

  const setup = await checkSetup({ ...summary, options: deal.setup.options }, deal.setup.cards);
  if (!setup.ok) return setup;
  const draft = { summary, deal: { ...deal, setup: setup.value.setup }, log, notes };
  const sitting = await replayDraft(draft);
  if (!sitting.ok) return sitting;
  const { format, state } = sitting.value;
  const { tableNote, seatNote } = format.schemas;
  if (
    !notes.every(({ owner, note }) => v.is(owner === "table" ? tableNote : (seatNote ?? v.never()), note))
  ) {
    return fail("bad-backup", "A deck or score in it is malformed.");
  }
  return ok({ ...draft, summary: { ...summary, ...standing(format, state) } });
}

function titleOf(record: unknown, place: number): string {
  const named = v.object({ summary: v.object({ players: v.array(v.object({ name: v.string() })) }) });
  return `Draft ${place + 1}${v.is(named, record) ? ` (${listed(record.summary.players.map(({ name }) => name)).slice(0, 90)})` : ""}`;
}

export async function restore(house: House, file: Blob): Promise<Result<RestoreReport>> {
  const backup = await readBackup(file);
  if (!backup.ok) return backup;
  const skipped: string[] = [];
  const drafts: WholeDraft[] = [];
  for (const [place, record] of backup.value.drafts.entries()) {
    const draft = await checkDraft(record);
    if (draft.ok) drafts.push(draft.value);
    else skipped.push(`${titleOf(record, place)}: ${draft.error.message}`);
  }
  const lists = backup.value.lists.flatMap((record, place) => {
    const list = v.safeParse(savedListSchema, record, { abortEarly: true });
    if (!list.success) skipped.push(`List ${place + 1}: ${malformed(list.issues)}`);
    return list.success ? [list.output] : [];
  });
  // Whatever else a device remembers is of use only on that device.
  const preferences = backup.value.preferences.flatMap((record) => {
    const preference = v.safeParse(preferenceSchema, record);
    return preference.success ? [preference.output] : [];
  });
  const sound = drafts.length + lists.length;
  if (sound === 0 && skipped.length > 0)
    return fail("bad-backup", `Nothing in this backup can be restored. ${skipped[0]}`);
  const added = await merge(await house.database(), { drafts, lists, preferences });
  return ok({ ...added, alreadyHere: sound - added.drafts - added.lists, skipped });
}
