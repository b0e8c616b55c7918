import "fake-indexeddb/auto";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { startMockNetwork } from "../../../tools/mock-services/network.ts";
import { range } from "../../engine/arrays.ts";
import { DEFAULT_OPTIONS } from "../../magic/winston/public.ts";
import { connectTo } from "../../store/database.ts";
import { putList } from "../../store/lists.ts";
import { createDeleted } from "../deleted.ts";
import { createEngine } from "../engine.ts";
import { createLists } from "./lists.ts";

const printing = (name, n) => ({
  name,
  set: "big",
  collector_number: `${n + 1}`,
  rarity: n % 5 ? "common" : n % 2 ? "uncommon" : "rare",
  oracle_text: "From Scryfall",
  image_uris: { normal: `https://cards.scryfall.io/${n}.jpg` },
});
const SET = { code: "big", name: "Big", set_type: "core", card_count: 200, released_at: "2007-10-12" };
const players = ["Ana", "Ben"].map((name) => ({ name, bot: null }));
let ticks = 0;

async function device(names = range(200).map((n) => `Own Card ${n}`)) {
  const { mock, network } = await startMockNetwork({ cards: names.map(printing), sets: [SET] });
  onTestFinished(mock.close);
  const deps = {
    database: connectTo(`lists-${ticks++}`),
    now: () => ticks++,
    seed: () => ticks++,
    report() {},
  };
  const kept = new Map();
  const cache = {
    match: async (key) => kept.get(key)?.clone(),
    put: async (key, value) => kept.set(key, value),
    delete: async (key) => kept.delete(key),
    keys: async () => [...kept.keys()].map((url) => ({ url })),
  };
  const lists = createLists(deps, { network, pictures: async () => cache });
  const engine = {
    ...createEngine(deps),
    ...lists,
    ...createDeleted(deps, lists),
  };
  const save = async (text, replacing, asksScryfall) => {
    const preview = (await engine.previewList(new Blob([text]), replacing)).value;
    return (await engine.savePreview(preview.id, "Mine", ["main"], asksScryfall)).value.id;
  };
  const download = async (kind, of) => {
    await engine.startDownload({ kind, of });
    return vi.waitUntil(async () => (await engine.pollDownload({ kind, of })).value.outcome, 30_000);
  };
  const deal = async (list) =>
    (
      await engine.startDraft({
        format: "winston",
        players,
        options: { ...DEFAULT_OPTIONS, firstSeat: 0 },
        source: { list },
      })
    ).value;
  const faceUp = async (draft) => (await engine.reveal(draft, 0)).value.own.view.faceUp[0];
  const summaryOf = async (list) => (await engine.listLists()).value.find(({ id }) => id === list);
  return { engine, mock, save, download, deal, faceUp, summaryOf, kept, deps };
}

const numbered = (size) =>
  range(size)
    .map((n) => `1 Own Card ${n}`)
    .join("\n");

it("saves each batch as it comes, so that a reload finds it and is told to resume", async () => {
  const { engine, mock, save, deps } = await device();
  const list = await save(numbered(100));
  expect((await engine.listWaiting()).value).toEqual([]);
  mock.faults.push(null, "hang");
  await engine.startDownload({ kind: "details", of: list });
  await vi.waitUntil(() => mock.requests.length === 2, 30_000);
  expect((await createEngine(deps).listWaiting()).value).toMatchObject([{ id: list, unreadable: 25 }]);
  await engine.cancelDownload({ kind: "details", of: list });
  expect((await engine.listWaiting()).value).toEqual([]);
});

it("has a list wait for its details only if its owner agreed", async () => {
  const { engine, save, download, mock } = await device();
  await save("1 Own Card 1", undefined, false);
  const agreed = await save("1 Own Card 2\n1 No Such Card", undefined, true);
  expect([(await engine.listWaiting()).value.map(({ id }) => id), mock.requests]).toEqual([[agreed], []]);
  await download("details", agreed);
  expect((await engine.listWaiting()).value).toEqual([]);
});

it("tells every list what one fetched, rewrites none, and outlives the one that asked", async () => {
  const { engine, save, download, summaryOf, mock, deps } = await device();
  const [first, second] = [await save("1 Own Card 1\n1 Nothing"), await save("1 own card 1\n1 Nothing")];
  const stored = await (await deps.database()).getAll("listCards");
  await download("details", first);
  expect(await (await deps.database()).getAll("listCards")).toEqual(stored);
  await engine.deleteForGood([(await engine.deleteList(first)).value]);
  expect(await summaryOf(second)).toMatchObject({ unreadable: 1, unasked: 0 });
  await download("details", second);
  expect(mock.requests).toHaveLength(1);
  expect((await engine.readListText(second)).value).toBe("1 own card 1\n1 Nothing\n");
});

it("neither gives a custom card a real one's text, nor takes its own", async () => {
  const { engine, save, download } = await device();
  const custom = await save("name,Custom,Text\nOwn Card 1,true,Mine\nOwn Card 2,true,Mine");
  await download("details", custom);
  await download("details", await save("1 Own Card 1"));
  const textsOf = async (list) => (await engine.readCards(list)).value.map(({ text }) => text);
  expect([await textsOf(custom), await textsOf(await save("1 Own Card 2"))]).toEqual([
    ["Mine", "Mine"],
    [undefined],
  ]);
});

it("gives a draft the text that came after its deal, on screen and in its replay alone", async () => {
  const { engine, save, download, deal, faceUp, deps } = await device();
  const list = await save(numbered(90));
  const draft = await deal(list);
  const dealt = await (await deps.database()).getAll("draftCards");
  const before = await faceUp(draft);
  await download("details", list);
  expect([before.text, await faceUp(draft)]).toMatchObject([undefined, { ...before, text: "From Scryfall" }]);
  expect(JSON.stringify(await engine.reveal(draft, 0)).match(/Own Card \d+/g)).toEqual([before.name]);
  expect(JSON.stringify(await engine.open(draft))).not.toContain("Own Card");
  expect(await (await deps.database()).getAll("draftCards")).toEqual(dealt);

  deps.bots = { advise: async ({ moves }) => ({ move: moves[0], margin: 0, reason: "" }) };
  for (let scene = (await engine.open(draft)).value; scene.draft.toAct !== null; ) {
    const { own } = (await engine.reveal(draft, scene.draft.toAct)).value;
    scene = (await engine.play(draft, scene.draft.sequence, own.moves.at(-1))).value;
  }
  const { pools } = (await engine.review(draft, true)).value;
  expect(new Set(pools.flat().map(({ text }) => text))).toEqual(new Set(["From Scryfall"]));
});

it.each(["Own, Card 1", "Own Crad 1"])("looks up the correction of %s", async (wrong) => {
  const { engine, save, download, summaryOf } = await device();
  const [corrected, edited] = [await save(`1 ${wrong}`), await save(`1 ${wrong}`)];
  await download("details", corrected);
  expect((await engine.readUnknown(corrected)).value).toEqual([wrong]);
  expect((await engine.correctName(corrected, wrong, " ")).ok).toBe(false);
  await engine.correctName(corrected, wrong, "Own Card 1");
  await save("1 Own Card 1", edited);
  expect([await summaryOf(corrected), await summaryOf(edited)]).toMatchObject([
    { unasked: 1 },
    { unasked: 1 },
  ]);
  await download("details", corrected);
  expect(await summaryOf(corrected)).toMatchObject({ unreadable: 0 });
});

it("falls back on Scryfall's picture where a list's own link is dead, and counts cards with one", async () => {
  const { engine, save, download, kept } = await device();
  const list = await save("name,Image URL\nOwn Card 1,https://dead.example/1.jpg\nNothing,\nNobody,");
  expect((await download("pictures", list)).ok).toBe(true);
  const picture = "https://cards.scryfall.io/1.jpg";
  expect([[...kept.keys()], (await engine.readCards(list)).value[0].fallbackPictures]).toEqual([
    [picture],
    [{ picture }],
  ]);
  expect((await engine.listStatus(list)).value.pictures.shown).toBe(1);
});

it("keeps a picture for a draft whose list is gone, until the draft goes too", async () => {
  const { engine, save, download, deal, faceUp, kept } = await device();
  const list = await save("90 Own Card 1");
  const draft = await deal(list);
  await download("pictures", list);
  await engine.deleteForGood([(await engine.deleteList(list)).value]);
  expect([...kept.keys()]).toEqual([(await faceUp(draft)).picture]);
  await engine.deleteForGood([(await engine.deleteDraft(draft)).value]);
  expect(kept.size).toBe(0);
});

it("restores no second list for details fetched since the backup, and takes details to a new device", async () => {
  const { engine, save, download, deal } = await device();
  const list = await save("90 Own Card 1");
  const draft = await deal(list);
  const backup = (await engine.backUp()).value;
  await download("details", list);
  expect((await engine.restore(backup)).value).toMatchObject({ lists: 0, cards: 0 });
  for (const only of [undefined, draft]) {
    const other = await device();
    expect((await other.engine.restore((await engine.backUp(only)).value)).value.cards).toBe(1);
    expect((await other.faceUp(draft)).text).toBe("From Scryfall");
  }
});

describe("lists of version 1", () => {
  const picture = "https://cards.scryfall.io/7.jpg";
  const fetched = (name) => ({ name, text: "Fetched", set: "old", picture, lookedUp: true });
  const listOf = (id, cards) => ({ summary: { id, name: id, size: cards.length, guessed: 0 }, cards });
  const LISTS = [
    listOf("old", [fetched("Wyrm"), fetched("Drake"), { name: "Wrym", unknown: true }]),
    listOf("starter", [{ name: "Condemn", text: "Our own words", picture, lookedUp: true }]),
  ];
  const fileOf = (lists) =>
    new Blob([JSON.stringify({ app: "pocket-draft", formatVersion: 1, drafts: [], lists, preferences: [] })]);

  async function oldDevice() {
    const old = await device();
    for (const list of LISTS) await putList(await old.deps.database(), list);
    return old;
  }

  async function expectKnown({ engine, save }) {
    const [wyrm, wrym, condemn] = (await engine.readCards(await save("1 Wyrm\n1 Wrym\n1 Condemn"))).value;
    expect([wyrm, wrym, condemn]).toMatchObject([
      { text: "Fetched", picture },
      { unknown: true },
      { picture },
    ]);
    expect(condemn.lookedUp).toBeUndefined();
  }

  it("fill the card store from a database, even if they are deleted first", async () => {
    const old = await oldDevice();
    await old.engine.deleteForGood([(await old.engine.deleteList("old")).value]);
    await expectKnown(old);
  });

  it("stay whole if that is killed, and fill it at the next launch", async () => {
    const old = await oldDevice();
    const { put } = IDBObjectStore.prototype;
    const kill = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (record) {
      if (record.key === "condemn") throw new DOMException("Killed", "AbortError");
      return put.call(this, record);
    });
    expect((await old.engine.readCards("old")).value).toEqual(LISTS[0].cards);
    kill.mockRestore();
    await old.deps.database("afresh");
    await expectKnown(old);
  });

  it("fill it from a backup, which adds no starter cube", async () => {
    const fresh = await device();
    expect((await fresh.engine.restore(fileOf(LISTS))).value.lists).toBe(1);
    await expectKnown(fresh);
  });

  it("are the same lists in a backup from before their details came", async () => {
    const { engine } = await oldDevice();
    const before = LISTS.map(({ summary, cards }) => ({
      summary,
      cards: cards.map(({ name }) => ({ name })),
    }));
    before[1].cards.push({ name: "Doomed Traveler" });
    await engine.restore(fileOf(before));
    expect((await engine.listLists()).value.map(({ id }) => id)).toEqual(["starter", "old"]);
  });
});

it("keeps the details that came before a failure, and resumes with the rest", async () => {
  const { engine, mock, save, download } = await device();
  const list = await save(numbered(100));
  mock.faults.push(null, "drop");
  expect((await download("details", list)).error.code).toBe("unreachable");
  expect((await engine.listStatus(list)).value.unasked).toBe(25);
  expect((await download("details", list)).ok).toBe(true);
  expect(JSON.parse(mock.requests.at(-1).body).identifiers).toHaveLength(25);
});

it("keeps what is known of the cards that an edit leaves, and leaves a draft alone", async () => {
  const { engine, save, download, deps } = await device();
  const list = await save("90 Own Card 1");
  await download("details", list);
  await engine.startDraft({ format: "winston", players, options: DEFAULT_OPTIONS, source: { list } });
  const deals = await (await deps.database()).getAll("deals");
  await save("1 own card 1\n1 Own Card 1 (OLD) 7\n1 Own Card 2", list);
  expect((await engine.readCards(list)).value.map((card) => card.text)).toEqual([
    "From Scryfall",
    "From Scryfall",
    undefined,
  ]);
  expect([deals.length, await (await deps.database()).getAll("deals")]).toEqual([1, deals]);
});

it("gives the starter cube pictures, and nothing else", async () => {
  const before = (await (await device()).engine.readCards("starter")).value;
  const { engine, download } = await device([before[0].name]);
  await download("pictures", "starter");
  expect((await engine.readCards("starter")).value[0]).toEqual({
    ...before[0],
    picture: "https://cards.scryfall.io/0.jpg",
  });
  expect((await engine.listLists()).value).toHaveLength(1);
});

it("keeps a picture until the last list that shows it is deleted for good", async () => {
  const { engine, save, download, kept } = await device();
  const list = await save("1 Own Card 1");
  await download("pictures", list);
  const stored = [...kept.keys()];
  const copy = (await engine.duplicateList(list)).value.id;
  await engine.deleteForGood([(await engine.deleteList(list)).value]);
  const deleted = (await engine.deleteList(copy)).value;
  expect([stored.length, [...kept.keys()]]).toEqual([1, stored]);
  await engine.deleteForGood([deleted]);
  expect(kept.size).toBe(0);
});

it.each(["winston", "winchester", "magic-grid"])(
  "opens fresh packs to play %s again, even once the set is deleted",
  async (format) => {
    const { engine, download, deps } = await device();
    const { id, set } = (await download("set", "big")).value.list;
    const options = { ...DEFAULT_OPTIONS, packs: 18, boosters: [set] };
    const first = (await engine.startDraft({ format, players, options, source: { sets: [id] } })).value;
    await engine.deleteList(id);
    const second = (await engine.playAgain(first)).value;
    expect((await engine.open(second)).value.draft.cardsName).toBe("Big");
    const [a, b] = await (await deps.database()).getAll("deals");
    expect([b.cardsId, b.setup]).toEqual([a.cardsId, a.setup]);
    expect(b.chance.slice(0, 90)).not.toEqual(a.chance.slice(0, 90));
  },
);
