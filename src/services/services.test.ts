import { describe, expect, it, onTestFinished } from "vitest";
import { startMockNetwork } from "../../tools/mock-services/network.ts";
import { groupBy, range } from "../engine/arrays.ts";
import { joinEntry, lacksFacts, mergedRecord } from "../magic/cards/records.ts";
import { writeExport } from "../magic/exports/write.ts";
import { cubeIdIn } from "../magic/lists/list.ts";
import { createCubeCobra, fetchCube } from "./cubecobra.ts";
import { liveNetwork } from "./network.ts";
import { fetchPictures, storedSizes } from "./pictures.ts";
import { createScryfall } from "./scryfall/api.ts";
import { fetchDetails } from "./scryfall/details.ts";
import { fetchSet, fetchSets } from "./scryfall/sets.ts";
import { suggestNames } from "./scryfall/suggestions.ts";

const ID = "0a1b2c3d-0000-4000-8000-00000000abcd";
const picture = (name) => `https://cards.scryfall.io/normal/${name}.jpg?1`;
const side = (name) => ({ mana_cost: "{U}", image_uris: { normal: picture(name) } });
const FILLER = range(200).map((n) => ({
  name: `Filler ${n}`,
  set: "big",
  collector_number: `${n + 1}`,
  rarity: "common",
}));
const CARDS = [
  { name: "Opt", id: ID, set: "dom", collector_number: "60", ...side("opt") },
  { name: "Shock", set: "dom", collector_number: "61", mana_cost: "{R}" },
  { name: "Fire // Ice", layout: "split" },
  {
    name: "Delver of Secrets // Insectile Aberration",
    layout: "not-yet-invented",
    card_faces: [side("a"), side("b")],
  },
  { name: "Stensian Sanguinist // Exsanguinate", layout: "prepare" },
  { name: "Exsanguinate" },
  { name: "Aetherling" },
  { name: "Broken", cmc: "many" },
  ...FILLER,
];
const namesOnly = FILLER.map(({ name }) => ({ name }));

async function connect(data = {}, overrides = {}) {
  const { mock, network } = await startMockNetwork({ cards: CARDS, ...data });
  onTestFinished(mock.close);
  return { mock, network, scryfall: createScryfall({ ...network, ...overrides }) };
}

/** Looks up the cards that need it, and joins them with what was saved. */
async function lookUp(scryfall, entries, job) {
  const saved = [];
  const { error } = await fetchDetails(
    scryfall,
    entries.filter(lacksFacts),
    async (some) => void saved.push(...some),
    job,
  );
  const records = new Map(
    [...groupBy(saved, ({ key }) => key)].map(([key, same]) => [key, mergedRecord(key, same)]),
  );
  const cards = entries.map((entry) => joinEntry(entry, records));
  return {
    cards,
    records,
    stopped: error,
    unknown: cards.flatMap((card) => (card.unknown ? card.name : [])).sort(),
  };
}

const sent = (mock) => mock.requests.map(({ body }) => JSON.parse(body).identifiers);

describe("card details", () => {
  it("are found by id, printing or either half, and never for another card", async () => {
    const { scryfall } = await connect();
    const { cards, unknown } = await lookUp(scryfall, [
      { name: "A flavour name", scryfallId: ID, elo: 1300 },
      { name: "Shock", set: "dar", collectorNumber: "60", scryfallId: "malformed" },
      ...["Ice", "Fire // Ice", "Stensian Sanguinist", "Exsanguinate", "Ætherling", "Shokc", "Broken"].map(
        (name) => ({ name }),
      ),
      { name: "Delver of Secrets" },
      { name: "Opt", custom: true },
    ]);
    expect(cards).toMatchObject([
      { name: "Opt", elo: 1300, picture: picture("opt") },
      { name: "Shock", cost: "{R}" },
      ...["Fire // Ice", "Fire // Ice", CARDS[4].name, "Exsanguinate", "Aetherling", "Shokc", "Broken"].map(
        (name) => ({ name }),
      ),
      { colours: ["U"], picture: picture("a"), backPicture: picture("b") },
      expect.not.objectContaining({ lookedUp: true }),
    ]);
    expect(unknown).toEqual(["Broken", "Shokc"]);
  });

  it("are not asked for by a set code that Scryfall refuses", async () => {
    const { mock, network, scryfall } = await connect();
    const { cards } = await lookUp(scryfall, [
      { name: "Opt", set: "te" },
      { name: "Shock", set: "ne", collectorNumber: "30" },
    ]);
    expect([cards.map(({ lookedUp }) => lookedUp), sent(mock)]).toEqual([
      [true, true],
      [[{ name: "Opt" }, { name: "Shock" }]],
    ]);
    await network.sleep(1000);
    const refused = await mock.fetch("https://api.scryfall.com/cards/collection", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ identifiers: [{ name: "Opt", set: "te" }] }),
    });
    expect(refused.status).toBe(400);
  });

  it("are asked for by name when a batch is refused, and in halves when that is too", async () => {
    const { mock, scryfall } = await connect();
    mock.faults.push("refusal", "refusal", null, "refusal");
    const { cards, stopped } = await lookUp(scryfall, [
      { name: "Opt", scryfallId: ID },
      { name: "Shock", set: "dom" },
    ]);
    expect(sent(mock).slice(1)).toEqual([
      [{ name: "Opt" }, { name: "Shock" }],
      [{ name: "Opt" }],
      [{ name: "Shock" }],
    ]);
    expect([stopped, cards]).toMatchObject([undefined, [{ lookedUp: true }, { unknown: true }]]);
  });

  it("blame no name when every request is refused", async () => {
    const { mock, scryfall } = await connect();
    mock.faults.push(...Array(99).fill("refusal"));
    const { stopped, unknown } = await lookUp(scryfall, namesOnly);
    expect([stopped.code, unknown, mock.requests.length]).toEqual(["bad-request", [], 10]);
  });

  it("are not taken from a card or a token that shares half of a name", async () => {
    const cards = [
      ...["Start // Fire", "Fire // Ice", "Bind // Liberate"].map((name) => ({ name, layout: "split" })),
      { name: "Illusion", layout: "token" },
      { name: "Bind", oracle_text: "Whole" },
    ];
    const names = ["Fire // Ice", "Illusion // Reality", "Bind // Liberate"];
    const found = await lookUp(
      (await connect({ cards })).scryfall,
      names.map((name) => ({ name })),
    );
    expect([found.cards.map(({ name }) => name), found.unknown]).toEqual([names, ["Illusion // Reality"]]);
    expect(joinEntry({ name: "Bind" }, found.records)).toEqual({ name: "Bind" });
  });

  it("follow the name where an id is another card's, and lend that card to no other list", async () => {
    const entries = ["Shock", "A flavour name"].map((name) => ({ name, scryfallId: ID }));
    const { cards, records } = await lookUp((await connect()).scryfall, entries);
    expect(cards.map(({ name }) => name)).toEqual(["Shock", "Opt"]);
    expect(joinEntry({ name: "A flavour name" }, records).lookedUp).toBeUndefined();
  });

  it("come 75 at a time, within the limit even for two lists at once", async () => {
    const { mock, scryfall } = await connect();
    const progress = [];
    await Promise.all([
      lookUp(scryfall, namesOnly, { onProgress: ({ done }) => progress.push(done) }),
      lookUp(scryfall, namesOnly),
    ]);
    expect(progress).toEqual([0, 75, 150, 200]);
    expect(mock.requests.map((request) => request.status)).toEqual(Array(6).fill(200));
  });

  it.each([
    ["rate-limit", "unreachable", 60_000],
    ["drop", "unreachable", 60_000],
    ["hang", "unreachable", 60_000],
    ["server-error", "bad-reply", 500],
    ["login-page", "bad-reply", 500],
  ])("stop at a %s, and resume after a backoff", async (fault, code, backoff) => {
    const { mock, scryfall } = await connect({}, fault === "hang" ? { timeout: 2_000 } : {});
    mock.faults.push(null, fault);
    const first = await lookUp(scryfall, namesOnly);
    expect([first.stopped.code, first.unknown, mock.requests.length]).toEqual([code, [], 2]);

    const second = await lookUp(scryfall, first.cards);
    expect([second.cards.every((card) => card.lookedUp), mock.requests.length]).toEqual([true, 4]);
    expect(mock.requests[2].time - mock.requests[1].time).toBeGreaterThanOrEqual(backoff);
  });

  it("keep what came before a cancel", async () => {
    const { mock, scryfall } = await connect();
    const job = new AbortController();
    const onProgress = ({ done }) => done > 0 && job.abort();
    const { cards, stopped } = await lookUp(scryfall, namesOnly, { signal: job.signal, onProgress });
    expect([stopped.code, cards.filter((card) => card.lookedUp).length, mock.requests.length]).toEqual([
      "cancelled",
      75,
      1,
    ]);
  });

  it("can be cancelled during the backoff after a failure", async () => {
    const { mock, scryfall } = await connect({}, { sleep: liveNetwork.sleep });
    mock.faults.push("drop");
    await lookUp(scryfall, namesOnly);
    const { stopped } = await lookUp(scryfall, namesOnly, { signal: AbortSignal.timeout(10) });
    expect([stopped.code, mock.requests.length]).toEqual(["cancelled", 1]);
  });

  it("are not asked for offline", async () => {
    const { mock, scryfall } = await connect({}, { isOnline: () => false });
    expect([(await lookUp(scryfall, namesOnly)).stopped.message, mock.requests]).toEqual([
      "This device is offline.",
      [],
    ]);
  });
});

it.each([
  ["Shokc", ["Shock"]],
  ["Exsanguination", ["Exsanguinate", CARDS[4].name]],
  ["Zzyzx", []],
])("suggests names for %s", async (typed, names) =>
  expect((await suggestNames((await connect()).scryfall, typed)).value).toEqual(names),
);

describe("sets", () => {
  const set = (code, more) => ({
    code,
    name: code,
    set_type: "core",
    card_count: 200,
    released_at: "2007-10-12",
    ...more,
  });

  it("are offered once they are out, if they can be drafted", async () => {
    const sets = [
      set("old"),
      set("new", { released_at: "2020-01-01" }),
      set("soon", { released_at: "2099-01-01" }),
      set("tok", { set_type: "token" }),
      {},
    ];
    expect((await fetchSets((await connect({ sets })).scryfall)).value.map(({ code }) => code)).toEqual([
      "new",
      "old",
    ]);
  });

  it("resume at the page that failed", async () => {
    const { mock, scryfall } = await connect();
    mock.faults.push(null, "drop");
    const { pages } = await fetchSet(scryfall, { code: "big" });
    const { set } = await fetchSet(scryfall, { code: "big" }, {}, pages);
    expect([set.cards.length, mock.requests.map(({ address }) => address.at(-1))]).toEqual([
      200,
      ["1", "2", "2"],
    ]);
  });

  it("are refused by name when nothing matches", async () => {
    const { stopped } = await fetchSet((await connect()).scryfall, { code: "nil", name: "Nil" });
    expect(stopped.message).toMatch(/too few cards of Nil/);
  });
});

describe("pictures", () => {
  const cards = range(30).map((n) => ({ name: `${n}`, picture: picture(`${99 - n}`) }));
  const newCache = (stored = new Map()) => ({
    match: async (address) => stored.get(address),
    put: async (address, reply) => void stored.set(address, reply),
    delete: async (address) => stored.delete(address),
  });

  it("are asked for in sorted order, and measured", async () => {
    const { network } = await connect();
    const [cache, asked] = [newCache(), []];
    const fetch = (address, init) => asked.push(address) && network.fetch(address, init);
    await fetchPictures({ ...network, fetch }, cache, [...cards, cards[0]]);
    expect(asked).toEqual(cards.map((card) => card.picture).reverse());
    const size = (await (await network.fetch(cards[0].picture)).blob()).size;
    expect([...(await storedSizes(cache, cards)).values()]).toEqual(Array(30).fill(size));
  });

  it("are tried again without CORS, and never stored from an error page", async () => {
    const { mock, network } = await connect();
    mock.faults.push("no-cors", null, "login-page");
    expect((await fetchPictures(network, newCache(), [cards[0]])).missing).toEqual([]);
    expect((await fetchPictures(network, newCache(), [cards[0]])).missing).toEqual([cards[0].picture]);
  });

  it("stop when their site is silent, and resume", async () => {
    const { mock, network } = await connect();
    const cache = newCache();
    await fetchPictures(network, cache, cards.slice(0, 5));
    mock.faults.push(...Array(50).fill("drop"));
    expect((await fetchPictures(network, cache, cards)).stopped.code).toBe("unreachable");
    const before = mock.requests.length;
    expect(before).toBeLessThan(25);
    mock.faults.length = 0;
    expect([(await fetchPictures(network, cache, cards)).missing, mock.requests.length - before]).toEqual([
      [],
      25,
    ]);
  });

  it("stop when the device is full", async () => {
    const cache = { ...newCache(), put: () => Promise.reject(new DOMException("", "QuotaExceededError")) };
    expect((await fetchPictures((await connect()).network, cache, cards)).stopped.code).toBe("storage");
  });
});

describe("a CubeCobra link", () => {
  it.each([
    "https://cubecobra.com/cube/list/moths?view=table",
    "www.cubecobra.com/cube/overview/moths/",
    " https://cubecobra.com/c/moths\n",
  ])("can be %j", (link) => expect(cubeIdIn(link)).toBe("moths"));

  const entry = (index, name, details) => ({ index, details: { name, type: "Instant", ...details } });
  async function read(mainboard, cardCount) {
    const { network } = await connect({
      cubes: { c: { id: "c", name: "C", cardCount, cards: { mainboard } } },
    });
    return (await fetchCube(createCubeCobra(network), "c")).value;
  }

  it("counts an entry once however often the cube's sort repeats it", async () => {
    const { list } = await read(
      [entry(1, "Helix"), entry(0, "Shock"), entry(1, "Helix"), entry(2, "Shock")],
      3,
    );
    expect([list.main.map(({ count }) => count), list.warnings]).toEqual([[1, 2], []]);
  });

  it("warns of entries that the sort hides, and of cards that CubeCobra has lost", async () => {
    const { list } = await read([entry(1, "Shock"), entry(2, "Invalid Card", { error: true })], 4);
    expect(list).toMatchObject({
      main: [{ card: { name: "Shock" } }],
      warnings: [expect.stringContaining("missing 2 cards"), expect.stringContaining("no longer knows")],
    });
  });

  it("exports two-part names rightly, or says that it cannot", async () => {
    const { list } = await read([
      entry(0, "Merchant of the Vale", { layout: "adventure" }),
      entry(1, "Claim // Fame", { layout: "split", keywords: ["Aftermath"] }),
    ]);
    const boards = { name: "C", main: list.main.map(({ card }) => card), side: [] };
    expect(writeExport(boards, "arena")).toMatchObject({
      text: "Deck\n1 Merchant of the Vale\n1 Claim /// Fame\n",
      warnings: [],
    });
    expect(writeExport(boards, "cockatrice").warnings).toEqual([
      expect.stringContaining("second name of Merchant of the Vale,"),
    ]);
  });

  it("gives the card store real cards as printed, and no custom card", async () => {
    const { records } = await read([
      { ...entry(0, "Opt", { cmc: 1, oracle_text: "Printed" }), cmc: "0" },
      { ...entry(1, "Custom Card", { oracle_text: "Made up" }), cardID: "custom-card", custom_name: "Shock" },
    ]);
    expect(records).toMatchObject([{ key: "opt", cards: [{ facts: { manaValue: 1, text: "Printed" } }] }]);
  });

  it("brings each board, Elo and the owner's changes", async () => {
    const opt = {
      cardID: ID,
      cmc: "0",
      details: { name: "Opt", cmc: 1, type: "Instant", colors: ["U"], elo: 1312.5 },
    };
    const own = {
      cardID: "custom-card",
      custom_name: "Moth Queen",
      details: { name: "Custom Card", elo: 1200 },
    };
    const cards = {
      id: "long",
      mainboard: [opt, opt, own, {}],
      maybeboard: [{ details: { name: "Shock" } }],
    };
    const { network } = await connect({ cubes: { moths: { id: "long", name: "Moths", cards } } });
    const cubeCobra = createCubeCobra(network);
    expect((await fetchCube(cubeCobra, "cubecobra.com/cube/list/moths")).value).toMatchObject({
      id: "long",
      list: {
        main: [
          { count: 2, card: { name: "Opt", scryfallId: ID, manaValue: 0, elo: 1312.5 } },
          { count: 1, card: { name: "Moth Queen", custom: true, elo: undefined } },
        ],
        maybe: [{ card: { name: "Shock" } }],
        warnings: [expect.stringContaining("Card 4 of the mainboard")],
      },
    });
    expect((await fetchCube(cubeCobra, "gone")).error.message).toMatch(/private/);
    expect((await fetchCube(cubeCobra, "https://example.org/c/moths")).error.code).toBe("bad-request");
  });
});
