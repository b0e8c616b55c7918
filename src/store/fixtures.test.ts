import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { openDB } from "idb";
import { describe, expect, it } from "vitest";
import { sure } from "../../tools/browser/staging.ts";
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
const textOf = (version) =>
  readFileSync(new URL(`./fixtures/version-${version}.json`, import.meta.url), "utf8");
const names = (cards) => cards?.map((card) => card.name ?? card).join(", ");

/** What a player would notice if a save came back differently. */
async function shownBy(engine) {
  const lines = [];
  for (const { id, format, toAct } of await sure(engine.listDrafts())) {
    const { table, own, tableNote, undone } = await sure(
      toAct === null ? engine.reveal(id, 0) : engine.open(id),
    );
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

describe.each(range(FORMAT_VERSION).map((earlier) => earlier + 1))(
  "a save of format version %i",
  (version) => {
    const expected = `./fixtures/version-${version}.txt`;

    it("opens whole as a database", async () => {
      const stores = Object.entries(LAYOUTS[version](JSON.parse(textOf(version))));
      const old = await openDB(`database-${version}`, version, {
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
      const engine = launch(`backup-${version}`);
      expect((await sure(engine.restore(new Blob([textOf(version)])))).skipped).toEqual([]);
      await expect(await shownBy(engine)).toMatchFileSnapshot(expected);
    });
  },
);

it("has every format in the latest fixture", () => {
  const saved = JSON.parse(textOf(FORMAT_VERSION)).drafts.map(({ summary }) => summary.format);
  expect(new Set(saved)).toEqual(new Set(formatIds));
});
