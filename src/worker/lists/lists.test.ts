import "fake-indexeddb/auto";
import { expect, it, onTestFinished, vi } from "vitest";
import { startMockNetwork } from "../../../tools/mock-services/network.ts";
import { range } from "../../engine/arrays.ts";
import { DEFAULT_OPTIONS } from "../../magic/winston/public.ts";
import { connectTo } from "../../store/database.ts";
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
  const deps = { database: connectTo(`lists-${ticks++}`), now: () => ticks++, seed: () => ticks++ };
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
  const save = async (text, replacing) => {
    const preview = (await engine.previewList(new Blob([text]), replacing)).value;
    return (await engine.savePreview(preview.id, "Mine", ["main"])).value.id;
  };
  const download = async (kind, of) => {
    await engine.startDownload({ kind, of });
    return vi.waitUntil(async () => (await engine.pollDownload({ kind, of })).value.outcome, 30_000);
  };
  return { engine, mock, save, download, kept, deps };
}

it("keeps the details that came before a failure, and resumes with the rest", async () => {
  const { engine, mock, save, download } = await device();
  const list = await save(
    range(100)
      .map((n) => `1 Own Card ${n}`)
      .join("\n"),
  );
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
    undefined,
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
    lookedUp: true,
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
  expect([stored.length, [...kept.keys()]]).toEqual([2, stored]);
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
