import { describe, expect, it, onTestFinished } from "vitest";
import { startMockNetwork } from "../../tools/mock-services/network.ts";
import { range } from "../engine/arrays.ts";
import { cubeIdIn } from "../magic/lists/list.ts";
import { createCubeCobra, fetchCube } from "./cubecobra.ts";
import { liveNetwork } from "./network.ts";
import { fetchPictures, pictureStatus, removePictures } from "./pictures.ts";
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

describe("card details", () => {
  it("are found by id, printing or either half, and never for another card", async () => {
    const { scryfall } = await connect();
    const { cards, unknown } = await fetchDetails(scryfall, [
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

  it("come 75 at a time, within the limit even for two lists at once", async () => {
    const { mock, scryfall } = await connect();
    const progress = [];
    await Promise.all([
      fetchDetails(scryfall, namesOnly, { onProgress: ({ done }) => progress.push(done) }),
      fetchDetails(scryfall, namesOnly),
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
  ])("stop at a %s, and resume after a rest", async (fault, code, rest) => {
    const { mock, scryfall } = await connect({}, fault === "hang" ? { patience: 2_000 } : {});
    mock.faults.push(null, fault);
    const first = await fetchDetails(scryfall, namesOnly);
    expect([first.stopped.code, first.unknown, mock.requests.length]).toEqual([code, [], 2]);

    const second = await fetchDetails(scryfall, first.cards);
    expect([second.cards.every((card) => card.lookedUp), mock.requests.length]).toEqual([true, 4]);
    expect(mock.requests[2].time - mock.requests[1].time).toBeGreaterThanOrEqual(rest);
  });

  it("keep what came before a cancel", async () => {
    const { mock, scryfall } = await connect();
    const job = new AbortController();
    const onProgress = ({ done }) => done > 0 && job.abort();
    const { cards, stopped } = await fetchDetails(scryfall, namesOnly, { signal: job.signal, onProgress });
    expect([stopped.code, cards.filter((card) => card.lookedUp).length, mock.requests.length]).toEqual([
      "cancelled",
      75,
      1,
    ]);
  });

  it("can be cancelled during the rest after a failure", async () => {
    const { mock, scryfall } = await connect({}, { sleep: liveNetwork.sleep });
    mock.faults.push("drop");
    await fetchDetails(scryfall, namesOnly);
    const { stopped } = await fetchDetails(scryfall, namesOnly, { signal: AbortSignal.timeout(10) });
    expect([stopped.code, mock.requests.length]).toEqual(["cancelled", 1]);
  });

  it("are not asked for offline", async () => {
    const { mock, scryfall } = await connect({}, { isOnline: () => false });
    expect([(await fetchDetails(scryfall, namesOnly)).stopped.message, mock.requests]).toEqual([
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

  it("are asked for in sorted order, measured, and removed unless another list has them", async () => {
    const { network } = await connect();
    const [cache, asked] = [newCache(), []];
    const fetch = (address, init) => asked.push(address) && network.fetch(address, init);
    await fetchPictures({ ...network, fetch }, cache, [...cards, cards[0]]);
    expect(asked).toEqual(cards.map((card) => card.picture).reverse());
    const size = (await (await network.fetch(cards[0].picture)).blob()).size;
    await removePictures(cache, cards, cards.slice(0, 2));
    expect(await pictureStatus(cache, cards)).toEqual({ total: 30, stored: 2, bytes: 2 * size });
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
