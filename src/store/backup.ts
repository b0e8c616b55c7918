import * as v from "valibot";
import { FORMAT_VERSION } from "../protocol/draft.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { namedCards, readRecords } from "./cards.ts";
import { type Database, read } from "./database.ts";
import { DRAFT_STORES, findDraft, summaryFrom, withoutCards } from "./drafts.ts";
import { readSavedList } from "./lists.ts";

const APP = "pocket-draft";
const OPENING = `{"app":"${APP}"`;
const MOST_BYTES = 500 * 1024 * 1024;

const records = v.array(v.unknown());
const backupSchema = v.object({
  drafts: records,
  draftCards: v.optional(records, []),
  lists: records,
  cards: v.optional(records, []),
  preferences: records,
});

/** The records of a backup file, each still to be checked. */
export type Backup = v.InferOutput<typeof backupSchema>;

/** A game is saved alone, unless its draft is gone and it stands for the other games of that draft. */
async function withGames(database: Database, id: string): Promise<string[]> {
  const { follows } = summaryFrom(await database.get("drafts", id)) ?? {};
  const draft = follows && !(await database.getKey("drafts", follows)) ? follows : id;
  return [...new Set([id, ...(await database.getAllKeysFromIndex("drafts", "follows", draft))])];
}

/** Records are written as they are stored, so that a damaged draft can be taken away and mended. */
export async function writeBackup(database: Database, only?: string): Promise<Blob> {
  const parts = [`${OPENING},"formatVersion":${FORMAT_VERSION}`];
  const section = async (
    name: keyof Backup,
    keys: readonly string[],
    recordOf: (key: string) => Promise<unknown>,
  ): Promise<void> => {
    const lines: string[] = [];
    for (const key of keys)
      lines.push(`${lines.length > 0 ? "," : ""}\n${JSON.stringify((await recordOf(key)) ?? null)}`);
    parts.push(`,\n"${name}":[`, ...lines, "]");
  };
  // Each set of cards is written once, whether it is stored apart or still inside a deal of version 1.
  const cardSets = new Map<string, readonly unknown[] | undefined>();
  await section(
    "drafts",
    await (only ? withGames(database, only) : database.getAllKeys("drafts")),
    async (id) => {
      const draft = await read(database, DRAFT_STORES, (transaction) => findDraft(transaction, id));
      if (!draft?.deal?.setup) return draft;
      const deal = withoutCards(draft.deal);
      if (deal.cardsId) cardSets.set(deal.cardsId, draft.deal.setup.cards ?? cardSets.get(deal.cardsId));
      return { ...draft, deal };
    },
  );
  for (const [id, cards] of cardSets)
    cardSets.set(id, cards ?? (await database.get("draftCards", id))?.cards);
  await section("draftCards", [...cardSets.keys()], async (id) => ({ id, cards: cardSets.get(id) }));
  await section("lists", only ? [] : await database.getAllKeys("lists"), (id) => readSavedList(database, id));
  // A single draft takes along what is known of its own cards.
  const known = only
    ? (await readRecords(database, namedCards([...cardSets.values()].flat()))).values()
    : await database.getAll("cards");
  const byKey = new Map([...known].map((record) => [record.key, record]));
  await section("cards", [...byKey.keys()], async (key) => byKey.get(key));
  await section("preferences", only ? [] : await database.getAllKeys("preferences"), (key) =>
    database.get("preferences", key),
  );
  return new Blob([...parts, "}\n"], { type: "application/json" });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export async function readBackup(file: Blob): Promise<Result<Backup>> {
  if (file.size === 0) return fail("bad-backup", "This file is empty.");
  if (file.size > MOST_BYTES) return fail("bad-backup", "This file is over the limit of 500 MB.");
  const { textOf } = await import("../engine/text.ts");
  const text = textOf(new Uint8Array(await file.arrayBuffer()));
  const content = parse(text);
  if (
    content === undefined &&
    OPENING.startsWith(text.slice(0, 200).replace(/\s/g, "").slice(0, OPENING.length))
  ) {
    return fail("bad-backup", "This backup is cut short or garbled. Copy the file again.");
  }
  if (!v.is(v.object({ app: v.literal(APP), formatVersion: v.number() }), content)) {
    return fail("bad-backup", "This is not a Pocket Draft backup.");
  }
  if (content.formatVersion > FORMAT_VERSION) {
    return fail("bad-backup", "A newer Pocket Draft made this backup. Update the app, then restore it.");
  }
  const backup = v.safeParse(backupSchema, content);
  return backup.success
    ? ok(backup.output)
    : fail("bad-backup", `This backup lacks its ${v.getDotPath(backup.issues[0])}.`);
}
