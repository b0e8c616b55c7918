import "fake-indexeddb/auto";
import { openDB } from "idb";
import { describe, expect, it } from "vitest";
import { sure } from "../../tools/browser/staging.ts";
import { transcriptOf } from "../../tools/transcript.ts";
import { kingdom } from "../dominion/cards/kingdom.ts";
import { range } from "../engine/arrays.ts";
import { formatIds } from "../formats.ts";
import { createBots } from "../worker/bots.ts";
import { createEngine } from "../worker/engine.ts";
import { connectTo, FORMAT_VERSION } from "./database.ts";

/** Each version's stores as it created them, with their key paths and the records that a fixture has for them. */
const LAYOUTS = {
  1: ({ drafts, lists, preferences }) => ({
    drafts: ["id", drafts.map(({ summary }) => summary)],
    deals: ["draft", drafts.map(({ deal }) => deal)],
    log: [["draft", "sequence"], drafts.flatMap(({ log }) => log)],
    notes: [["draft", "owner"], drafts.flatMap(({ notes }) => notes)],
    lists: ["id", lists.map(({ summary }) => summary)],
    listCards: ["list", lists.map(({ summary, cards }) => ({ list: summary.id, cards }))],
    preferences: ["key", preferences],
  }),
};

const launch = (name) =>
  createEngine({ database: connectTo(name), bots: createBots(() => {}), now: () => 0, seed: () => 0 });
const FIXTURES = Object.entries(
  import.meta.glob("./fixtures/*.json", { eager: true, query: "?raw", import: "default" }),
).map(([path, text]) => ({ path, text, backup: JSON.parse(text) }));
const names = (cards) => cards?.map((card) => card.name ?? card).join(", ");

/** What a player would notice if a save came back differently. */
async function shownBy(engine) {
  const lines = [];
  for (const { id, format, toAct } of await sure(engine.listDrafts())) {
    const { table, own, tableNote, undone } = await sure(engine.reveal(id, toAct ?? 0));
    const facts = {
      moves: own.moves.length,
      undone: undone.length,
      own: names(own.view?.pool ?? own.view?.hand),
      faceUp: names(own.view?.faceUp ?? own.view?.pack),
      drafted: (table.drafted ?? table.revealed?.drafted)?.map(names),
      points: table.seats?.map(({ points }) => points),
      note: own.note,
      tableNote,
    };
    lines.push(`${format} ${id}: ${JSON.stringify(facts)}`);
  }
  const lists = (await sure(engine.listLists())).map(({ name, size }) => `${name}: ${size}`);
  const preferences = await Promise.all(["magic", "dominion"].map((key) => sure(engine.readPreference(key))));
  return `${[...lines, ...lists.slice(1), JSON.stringify(preferences)].join("\n")}\n`;
}

describe.each(FIXTURES)("the save $path", ({ path, text, backup }) => {
  const version = backup.formatVersion;
  const expected = path.replace(/json$/, "txt");

  it("opens whole as a database", async () => {
    const stores = Object.entries(LAYOUTS[version](backup));
    const old = await openDB(`database ${path}`, version, {
      upgrade(database) {
        for (const [name, [keyPath, records]] of stores) {
          const store = database.createObjectStore(name, { keyPath });
          for (const record of records) void store.add(record);
        }
      },
    });
    old.close();
    await expect(await shownBy(launch(old.name))).toMatchFileSnapshot(expected);
  });

  it("opens whole as a backup file", async () => {
    const engine = launch(`backup ${path}`);
    expect((await sure(engine.restore(new Blob([text])))).skipped).toEqual([]);
    await expect(await shownBy(engine)).toMatchFileSnapshot(expected);
  });

  it("replays move for move", async () => {
    const transcripts = await Promise.all(backup.drafts.map(transcriptOf));
    await expect(transcripts.join("\n")).toMatchFileSnapshot(path.replace(/json$/, "transcript.txt"));
  });
});

it("has a save of every version, and of every format in the latest", () => {
  const backups = FIXTURES.map(({ backup }) => backup);
  expect(new Set(backups.map(({ formatVersion }) => formatVersion - 1))).toEqual(
    new Set(range(FORMAT_VERSION)),
  );
  const latest = backups
    .filter(({ formatVersion }) => formatVersion === FORMAT_VERSION)
    .flatMap(({ drafts }) => drafts);
  expect(new Set(latest.map(({ summary }) => summary.format))).toEqual(new Set(formatIds));
});

it("has saves of version 1 that play every base card", () => {
  const moves = FIXTURES.filter(({ backup }) => backup.formatVersion === 1)
    .flatMap(({ backup }) => backup.drafts)
    .flatMap(({ log }) => log.map(({ move }) => `${move?.kind} ${move?.card}`));
  const unused = kingdom.filter(
    ({ set, name, types }) =>
      set === "Base" && !moves.includes(`${types.includes("Action") ? "play" : "buy"} ${name}`),
  );
  expect(unused).toEqual([]);
});
