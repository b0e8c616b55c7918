import { openDB } from "idb";
import { afterEach, describe, expect, it, vi } from "vitest";
import { Stage, sure } from "../../tools/browser/staging.ts";
import { transcriptOf } from "../../tools/transcript.ts";
import { kingdom } from "../dominion/cards/kingdom.ts";
import { range } from "../engine/arrays.ts";
import { formatIds } from "../formats.ts";
import { FORMAT_VERSION } from "../protocol/draft.ts";
import { connectTo } from "./database.ts";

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

LAYOUTS[2] = (backup) => ({
  ...LAYOUTS[1](backup),
  drafts: ["id", backup.drafts.map(({ summary }) => summary), "follows"],
  draftCards: ["id", backup.draftCards],
  cards: ["key", backup.cards ?? []],
  deleted: ["id", []],
});

let devices = 0;

/** Writes a backup's records as the release that made it stored them. Answers with the database's name. */
async function install(backup) {
  const old = await openDB(`old ${devices++}`, backup.formatVersion, {
    upgrade(database) {
      for (const [name, [keyPath, records, index]] of Object.entries(LAYOUTS[backup.formatVersion](backup))) {
        const store = database.createObjectStore(name, { keyPath });
        if (index) store.createIndex(index, index);
        for (const record of records) void store.add(record);
      }
    },
  });
  old.close();
  return old.name;
}

const launch = (name) => new Stage(0, name).engine;
const idsOf = (backup) => backup.drafts.map(({ summary }) => summary.id);
const FIXTURES = Object.entries(
  import.meta.glob("./fixtures/*.json", { eager: true, query: "?raw", import: "default" }),
).map(([path, text]) => ({ path, text, backup: JSON.parse(text) }));
const names = (cards) => cards?.map((card) => card.face?.name ?? card.name ?? card).join(", ");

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

afterEach(() => vi.restoreAllMocks());

describe.each(FIXTURES)("the save $path", ({ path, text, backup }) => {
  const expectWhole = async (engine) =>
    expect(await shownBy(engine)).toMatchFileSnapshot(path.replace(/json$/, "txt"));

  it("opens whole as a database, before and after its drafts are upgraded", async () => {
    const name = await install(backup);
    await expectWhole(launch(name));
    await sure(launch(name).upgradeDrafts(idsOf(backup)));
    await expectWhole(launch(name));
    expect(
      (await sure(launch(name).listDrafts())).filter(({ formatVersion }) => formatVersion < FORMAT_VERSION),
    ).toEqual([]);
  });

  it("opens whole as a backup file", async () => {
    const engine = launch();
    expect((await sure(engine.restore(new Blob([text])))).skipped).toEqual([]);
    await expectWhole(engine);
  });

  it("has nothing new for the device that made it, which can be backed up again", async () => {
    const engine = launch(await install(backup));
    await sure(engine.upgradeDrafts(idsOf(backup).filter((_, place) => place % 2 === 0)));
    expect(await sure(engine.restore(new Blob([text])))).toMatchObject({
      drafts: 0,
      lists: 0,
      settings: false,
    });
    const other = launch();
    await sure(other.restore(await sure(engine.backUp())));
    await expectWhole(other);
  });

  it("replays move for move", async () => {
    const cardsOf = ({ setup, cardsId }) =>
      setup.cards ?? backup.draftCards.find(({ id }) => id === cardsId).cards;
    const transcripts = backup.drafts.map(({ deal, ...draft }) =>
      transcriptOf({ ...draft, deal: { ...deal, setup: { ...deal.setup, cards: cardsOf(deal) } } }),
    );
    await expect((await Promise.all(transcripts)).join("\n")).toMatchFileSnapshot(
      path.replace(/json$/, "transcript.txt"),
    );
  });
});

const fixture = (name) => FIXTURES.find(({ path }) => path.endsWith(`${name}.json`)).backup;

describe("an upgrade from version 1", () => {
  /** Makes one call of a method abort its transaction, as a kill does. */
  function killAt(prototype, method, calls) {
    const real = prototype[method];
    let made = 0;
    vi.spyOn(prototype, method).mockImplementation(function (...parameters) {
      if (++made === calls) throw new DOMException("Killed", "AbortError");
      return real.apply(this, parameters);
    });
  }

  it.each([
    ["adding a store", IDBDatabase.prototype, "createObjectStore", 2],
    ["moving a deal's cards", IDBObjectStore.prototype, "add", 2],
    ["rewriting a deal", IDBObjectStore.prototype, "put", 4],
    ["rewriting a summary", IDBObjectStore.prototype, "put", 7],
  ])("loses nothing when it is killed while %s", async (_, prototype, method, calls) => {
    const backup = fixture("version-1-boosters");
    const [name, untouched] = [await install(backup), await install(backup)];
    killAt(prototype, method, calls);
    expect((await launch(name).upgradeDrafts(idsOf(backup))).ok).toBe(false);
    vi.restoreAllMocks();
    const expected = await shownBy(launch(untouched));
    expect(await shownBy(launch(name))).toBe(expected);
    await sure(launch(name).upgradeDrafts(idsOf(backup)));
    expect(await shownBy(launch(name))).toBe(expected);
  });

  it("gives finished games their results, and keeps one copy of cards that drafts share", async () => {
    const backup = fixture("version-1");
    const name = await install(backup);
    await sure(launch(name).upgradeDrafts(idsOf(backup)));
    const results = (await sure(launch(name).listDrafts())).flatMap(({ result }) => result ?? []);
    expect(results).toEqual([{ winners: [1], scores: [-6, 76] }]);
    const distinct = new Set(backup.drafts.map(({ deal }) => JSON.stringify(deal.setup.cards)));
    expect(await (await connectTo(name)()).count("draftCards")).toBe(distinct.size);
  });

  it("leaves a damaged draft as it is", async () => {
    const backup = structuredClone(fixture("version-1"));
    const [damaged] = backup.drafts;
    damaged.log[0].move = { kind: "cheat" };
    const name = await install(backup);
    await sure(launch(name).upgradeDrafts(idsOf(backup)));
    expect(await (await connectTo(name)()).get("deals", damaged.summary.id)).toEqual(damaged.deal);
  });
});

it.each([
  ["a database", async (backup) => launch(await install(backup))],
  [
    "a file",
    async (backup, engine = launch()) =>
      (await sure(engine.restore(new Blob([JSON.stringify(backup)])))) && engine,
  ],
])("opens the card store from %s, with a list that waits for its details", async (_, open) => {
  const backup = fixture("version-2-cards");
  const engine = await open(backup);
  expect(await sure(engine.listWaiting())).toMatchObject([{ name: "Waiting", unasked: 1 }]);
  expect(await sure(engine.readCards(backup.lists[0].summary.id))).toMatchObject([
    {
      name: "Made-up Wyrm",
      text: "Text 0",
      set: "own",
      listRating: 4,
      picture: "https://example.org/wyrm.jpg",
    },
    { name: "Ebb // Flow", text: "Text 1", picture: "https://cards.scryfall.io/1.jpg" },
    { name: "Made-up Wrym", unknown: true },
    { name: "Moth Queen", text: "Its owner's", custom: true },
  ]);
  expect((await sure(engine.readCards(backup.lists[2].summary.id)))[0].text).toBe("Text 2");
  expect((await sure(engine.reveal(idsOf(backup)[0], 0))).own.view.faceUp[0].text).toBe("Text 0");
});

describe("a Dominion game of rules version 1", () => {
  const midChoice = fixture("version-1-mid-choice");
  const [chapel] = idsOf(midChoice);
  const trashed = ({ table }) => table.trash.map(({ name, copies }) => `${copies} ${name}`);

  it("forgets picks that were never closed, takes a whole answer, and undoes it whole", async () => {
    const name = await install(midChoice);
    const engine = launch(name);
    const asked = await sure(engine.reveal(chapel, 0));
    expect(asked.own.view.decision.cards).toEqual(["Copper", "Copper", "Copper", "Estate"]);
    const { sequence } = asked.draft;
    await sure(engine.play(chapel, sequence, { kind: "choose", cards: ["Copper"] }));
    expect(trashed(await sure(launch(name).open(chapel)))).toEqual(["1 Copper"]);
    expect((await sure(engine.undo(chapel, sequence + 1, true))).own).toEqual(asked.own);
    expect((await sure(engine.undo(chapel, sequence + 2, true))).own.view.hand).toContain("Chapel");
  });

  it("undoes a run of picks as one move", async () => {
    const backup = structuredClone(midChoice);
    const [{ log, summary }] = backup.drafts;
    log.push({ ...log.at(-1), sequence: summary.sequence++, move: { kind: "done" } });
    const engine = launch(await install(backup));
    expect(trashed(await sure(engine.reveal(chapel, 0)))).toEqual(["1 Estate", "2 Copper"]);
    await sure(engine.undo(chapel, summary.sequence, true));
    const none = await sure(engine.play(chapel, summary.sequence + 1, { kind: "choose", cards: [] }));
    expect(trashed(none)).toEqual([]);
  });

  it("can be played to its end from the middle of any choice", async () => {
    const stage = new Stage(1, await install(midChoice));
    for (const id of idsOf(midChoice)) expect((await stage.playOn(id)).draft.result.winners).not.toEqual([]);
  });

  it("does not replay under version 2, nor under a version that there never was", async () => {
    for (const [rulesVersion, reason] of [
      [2, /Move 10 is not legal/],
      [0, /rules that there never were/],
    ]) {
      const backup = structuredClone(midChoice);
      backup.drafts[0].deal.rulesVersion = rulesVersion;
      expect((await launch(await install(backup)).open(chapel)).error.message).toMatch(reason);
    }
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
