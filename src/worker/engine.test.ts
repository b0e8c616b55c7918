import "fake-indexeddb/auto";
import { afterEach, describe, expect, it, vi } from "vitest";
import { after, requestFor, Stage } from "../../tools/browser/staging.ts";
import { DEFAULT_OPTIONS } from "../magic/winston/public.ts";
import { BOT_DEADLINE } from "../protocol/api.ts";
import { connectTo } from "../store/database.ts";
import { createBots } from "./bots.ts";
import { createEngine } from "./engine.ts";

const ana = { name: "Ana", bot: null };
const ben = { name: "Ben", bot: null };
const bot = { name: "Bot", bot: "casual" };
const TAKE = { kind: "take" };
const PASS = { kind: "pass" };
const bots = createBots(() => {});
let ticks = 0;

function request(players, options = {}) {
  const all = { ...DEFAULT_OPTIONS, cardsPerPlayer: 6, firstSeat: 0, ...options };
  return { format: "winston", players, options: all, source: { list: "starter" } };
}

/** A draft on a fresh device. `launch` gives another tab, or the app after a reload. */
async function sitDown(players, overrides = {}) {
  const database = connectTo(`device-${ticks++}`);
  const launch = () =>
    createEngine({ database, bots, now: () => ticks++, seed: () => ticks++, ...overrides });
  const engine = launch();
  return { engine, launch, database, id: (await engine.startDraft(request(players))).value };
}

async function finish(engine, id) {
  let { draft } = (await engine.open(id)).value;
  while (draft.toAct !== null) {
    const isBot = draft.players[draft.toAct].bot;
    const next = isBot
      ? await engine.playBot(id, draft.sequence)
      : await engine.play(id, draft.sequence, (await engine.reveal(id, draft.toAct)).value.own.moves[0]);
    draft = next.value.draft;
  }
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe("the curtain", () => {
  it("is down until the person to act lifts it, and falls when the turn ends", async () => {
    const { engine, id } = await sitDown([ana, ben]);
    expect((await engine.open(id)).value).toMatchObject({ curtained: true, own: null });
    expect((await engine.play(id, 0, TAKE)).error.code).toBe("curtain-closed");
    expect((await engine.reveal(id, 1)).error.code).toBe("curtain-closed");
    expect((await engine.reveal(id, 0)).value.own.view.faceUp).toHaveLength(1);
    expect((await engine.play(id, 0, PASS)).value.own.seat).toBe(0);
    expect((await engine.play(id, 1, TAKE)).value).toMatchObject({ own: null, draft: { toAct: 1 } });
  });

  it("falls on a reload, which comes back to the same decision", async () => {
    const { engine, launch, id } = await sitDown([ana, ben]);
    await engine.reveal(id, 0);
    const before = await engine.play(id, 0, PASS);
    const reloaded = launch();
    expect((await reloaded.open(id)).value.own).toBeNull();
    expect(await reloaded.reveal(id, 0)).toEqual(before);
  });

  it("is not there for one person, who never gets a bot's view", async () => {
    const { engine, id } = await sitDown([bot, ana]);
    expect((await engine.open(id)).value).toMatchObject({
      curtained: false,
      own: { seat: 1, moves: [], view: { faceUp: [] } },
    });
    expect((await engine.reveal(id, 0)).error.code).toBe("curtain-closed");
    expect((await engine.play(id, 0, TAKE)).error.code).toBe("curtain-closed");
  });

  it("keeps each deck to its seat, and a bot's pool from a table of people", async () => {
    const { engine, id } = await sitDown([ana, ben, bot]);
    await finish(engine, id);
    const note = { cards: [1], basics: null, pulled: [] };
    await engine.reveal(id, 0);
    expect((await engine.saveSeatNote(id, 1, note, true)).error.code).toBe("curtain-closed");
    expect((await engine.saveSeatNote(id, 0, { cards: "all" }, true)).error.code).toBe("bad-request");
    expect((await engine.saveSeatNote(id, 0, note, true)).value.draft.preparing).toEqual([1]);
    expect((await engine.reveal(id, 1)).value.own.note).toBeNull();
    expect((await engine.reveal(id, 0)).value.own.note).toEqual(note);
    expect((await engine.reveal(id, 2)).error.code).toBe("curtain-closed");
  });
});

it("lets a lone person see a bot's deck, and not change it", async () => {
  const { engine, id } = await sitDown([ana, bot]);
  await finish(engine, id);
  await engine.reveal(id, 1);
  expect(
    (await engine.saveSeatNote(id, 1, { cards: [], basics: null, pulled: [] }, true)).error.message,
  ).toMatch(/its own deck/);
});

describe("a move changes nothing when it is", () => {
  it("illegal or repeated", async () => {
    const { engine, database, id } = await sitDown([ana, bot]);
    expect((await engine.play(id, 0, { kind: "keep" })).error.code).toBe("illegal-move");
    expect((await engine.playBot(id, 0)).error.code).toBe("illegal-move");
    const taps = await Promise.all([engine.play(id, 0, PASS), engine.play(id, 0, PASS)]);
    expect(taps.map((tap) => tap.error?.code)).toEqual([undefined, "stale"]);
    expect(await (await database()).count("log")).toBe(1);
  });

  it("raced by another tab", async () => {
    const { engine, launch, database, id } = await sitDown([ana, bot]);
    const other = launch();
    await Promise.all([engine.open(id), other.open(id)]);
    const taps = await Promise.all([engine.play(id, 0, PASS), other.play(id, 0, TAKE)]);
    expect(taps.map((tap) => tap.error?.code).sort()).toEqual(["stale", undefined]);
    expect(await (await database()).count("log")).toBe(1);
    expect(await other.open(id)).toEqual(await engine.open(id));
  });

  it("not written, for want of room", async () => {
    const { engine, id } = await sitDown([ana, bot]);
    const before = await engine.open(id);
    vi.spyOn(IDBObjectStore.prototype, "put").mockImplementationOnce(() => {
      throw new DOMException("Full", "QuotaExceededError");
    });
    expect((await engine.play(id, 0, TAKE)).error.message).toMatch(/out of room/);
    expect(await engine.open(id)).toEqual(before);
    expect((await engine.play(id, 0, TAKE)).ok).toBe(true);
  });
});

describe("undo", () => {
  it("is free and unmarked until the next person looks", async () => {
    const { engine, id } = await sitDown([ana, ben]);
    const before = (await engine.reveal(id, 0)).value;
    expect(before.undo).toBeNull();
    expect((await engine.play(id, 0, TAKE)).value.undo).toEqual({
      seat: 0,
      needsConsent: false,
      barredBy: [],
    });
    expect((await engine.undo(id, 1, false)).value).toMatchObject({
      table: before.table,
      own: null,
      undone: [],
    });
    expect((await engine.undo(id, 1, false)).error.code).toBe("stale");
  });

  it.each([
    ["the mover saw the next pile", (engine, id) => engine.play(id, 0, PASS)],
    ["the next person looked", (engine, id) => engine.play(id, 0, TAKE).then(() => engine.reveal(id, 1))],
  ])("needs consent, and is marked for good, once %s", async (_, happen) => {
    const { engine, launch, id } = await sitDown([ana, ben]);
    const { table } = (await engine.reveal(id, 0)).value;
    await happen(engine, id);
    expect((await engine.undo(id, 1, false)).error.code).toBe("needs-consent");
    expect((await engine.undo(id, 1, true)).value.own?.seat).not.toBe(1);
    expect((await launch().open(id)).value).toMatchObject({ table, undone: [{ seat: 0, backTo: 0 }] });
  });

  it("takes the bot's reply back too, without asking a lone player", async () => {
    const { engine, id } = await sitDown([ana, bot]);
    const { own } = (await engine.open(id)).value;
    await engine.play(id, 0, TAKE);
    await engine.playBot(id, 1);
    expect((await engine.undo(id, 2, false)).value).toMatchObject({ own, undone: [{ seat: 0 }] });
  });

  it("is barred, with the reason, only for as long as a deck or a score rests on the draft", async () => {
    const { engine, id } = await sitDown([ana, bot]);
    await finish(engine, id);
    await engine.reveal(id, 0);
    const deck = (cards) => engine.saveSeatNote(id, 0, { cards, basics: null, pulled: [1] }, false);
    const life = (total) =>
      engine.saveTableNote(id, { matches: [{ seats: [0, 1], life: [total, 20], wins: [0, 0] }] });
    await deck([1]);
    const { undo, draft } = (await life(19)).value;
    expect(undo.barredBy).toEqual(["a deck", "a match score"]);
    expect((await engine.undo(id, draft.sequence, true)).error.message).toMatch(
      /has a deck and a match score/,
    );
    await deck([]);
    expect((await life(20)).value.undo.barredBy).toEqual([]);
    expect((await engine.undo(id, draft.sequence, true)).value.draft).toMatchObject({ toAct: 0, undos: 1 });
  });

  it("is barred by a Dominion draft's game, and not by ticks on its list of piles", async () => {
    const stage = new Stage(1);
    const { engine } = stage;
    const id = await stage.draft(requestFor("rotisserie", [ana, bot]));
    const barredBy = async () => (await engine.open(id)).value.undo.barredBy;
    await engine.saveTableNote(id, { pulled: ["Moat"], tracker: null, score: null });
    expect(await barredBy()).toEqual([]);
    const game = await stage.draft({ ...requestFor("dominion", [ana, bot]), follows: id }, after(0));
    expect(await barredBy()).toEqual(["a game"]);
    await engine.deleteDraft(game);
    expect(await barredBy()).toEqual([]);
  });

  it("takes back all the cards of a choice at once", async () => {
    const stage = new Stage(1);
    const { engine } = stage;
    const { options, ...game } = requestFor("dominion", [ana, bot]);
    const seats = options.seats.map((seat) => ({ ...seat, piles: [{ name: "Chapel", copies: 6 }] }));
    const id = await stage.draft(
      { ...game, options: { ...options, seats } },
      ({ own }) => own.view.decision?.most > 2,
    );
    const { own, draft, table } = (await engine.open(id)).value;
    const cards = own.view.decision.cards.slice(0, 3);
    const answered = (await engine.play(id, draft.sequence, { kind: "choose", cards })).value;
    expect([answered.draft.sequence, answered.own.view.hand.length]).toEqual([
      draft.sequence + 1,
      own.view.hand.length - 3,
    ]);
    await engine.undo(id, draft.sequence + 1, true);
    const none = (await engine.play(id, draft.sequence + 2, { kind: "choose", cards: [] })).value;
    expect([none.own.view.hand, none.table.trash]).toEqual([own.view.hand, table.trash]);
  });
});

describe("a step that decides nothing costs no commit", () => {
  const kindsIn = async (database) => (await (await database()).getAll("log")).map(({ move }) => move.kind);

  it("when a bot keeps its blind draw", async () => {
    const choose = async ({ moves }) => moves.at(-1);
    const { engine, database, id } = await sitDown([bot, ana], { bots: { choose } });
    for (const sequence of [0, 1, 2]) await engine.playBot(id, sequence);
    expect(await kindsIn(database)).toEqual(["pass", "pass", "pass", "keep"]);
  });

  it("when Treasures are played for a purchase, by a person or a bot", async () => {
    const { engine } = await sitDown([ana, bot]);
    const id = (await engine.startDraft(requestFor("dominion", [ana, bot]))).value;
    expect((await engine.play(id, 0, { kind: "play-and-buy", card: "Gold" })).error.code).toBe(
      "illegal-move",
    );
    expect((await engine.play(id, 0, { kind: "play-and-buy", card: "Silver" })).value.draft.toAct).toBe(1);
    expect((await engine.playBot(id, 1)).value.draft).toMatchObject({ toAct: 0, sequence: 3 });
  });
});

describe("bots", () => {
  it.each([
    ["cheats", async () => ({ kind: "take everything" })],
    ["fails", () => Promise.reject(new Error("Dead"))],
  ])("give way to the quick policy when their worker %s", async (_, choose) => {
    const { engine, id } = await sitDown([bot, ana], { bots: { choose } });
    const { table, overruled } = (await engine.playBot(id, 0)).value;
    expect([table.history.length, overruled]).toEqual([1, 0]);
  });

  it("are not reported as overruled when they answer", async () => {
    const { engine, id } = await sitDown([bot, ana], { bots: { choose: async () => TAKE } });
    expect((await engine.playBot(id, 0)).value.overruled).toBeUndefined();
  });

  it("hold up no other call while they think, and are overruled at the deadline", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const { engine, id } = await sitDown([bot, ana], { bots: { choose: () => new Promise(() => {}) } });
    const thinking = engine.playBot(id, 0);
    expect((await engine.open(id)).value.draft.sequence).toBe(0);
    vi.advanceTimersByTime(BOT_DEADLINE);
    expect((await thinking).value).toMatchObject({ draft: { sequence: 1 }, overruled: 0 });
  });
});

describe("the coach", () => {
  it("hints only to a lone person, on their own turn", async () => {
    const alone = await sitDown([ana, bot]);
    expect((await alone.engine.hint(alone.id)).value.advice).toMatch(/^(Take|Pass) pile 1$/);
    expect((await alone.engine.play(alone.id, 0, TAKE)).value.draft.hints).toBe(1);
    expect((await alone.engine.hint(alone.id)).ok).toBe(false);
    const pair = await sitDown([ana, ben]);
    await pair.engine.reveal(pair.id, 0);
    expect((await pair.engine.hint(pair.id)).ok).toBe(false);
  });

  it("replays a draft only once it is over and all agree, and questions the three worst decisions of each", async () => {
    let margin = 1;
    const advise = async () => ({ move: PASS, reason: "Greed.", margin: margin++ });
    const { engine, id } = await sitDown([ana, ben], { bots: { advise } });
    expect((await engine.review(id, true)).error.code).toBe("curtain-closed");
    await finish(engine, id);
    expect((await engine.review(id, false)).error.code).toBe("needs-consent");
    const { moments, pools } = (await engine.review(id, true)).value;
    expect(
      moments
        .map(({ zones }) => zones.find((zone) => zone.inHand).cards[0])
        .filter((_, turn) => turn % 2 === 0),
    ).toEqual(pools[0]);
    // Twelve single cards are taken in turn, and the last is forced.
    expect(moments.flatMap(({ otherwise }, turn) => (otherwise ? [turn] : []))).toEqual([5, 6, 7, 8, 9, 10]);
  });
});

describe("drafts", () => {
  it.each([
    [request([ana]), /seats 2, 3 and 4/],
    [request([ana, { ...ben, name: " ana" }]), /Two players are called/],
    [request([ana, { ...ben, name: " " }]), /1 to 20 characters/],
    [request([ana, { ...bot, bot: "toString" }]), /no bot called/],
    [request([ana, ben], { piles: 9 }), /piles must be a whole number from 2 to 5/],
    [request([ana, ben], { firstSeat: 3 }), /not at the table/],
    [request([ana, ben, bot, { ...ana, name: "Di" }], { cardsPerPlayer: 100 }), /40 cards short/],
    [{ ...request([ana, ben]), source: { list: "gone" } }, /no longer saved/],
  ])("refuses bad request %#", async (bad, reason) => {
    const { engine } = await sitDown([ana, ben]);
    expect((await engine.startDraft(bad)).error.message).toMatch(reason);
    expect((await engine.listDrafts()).value).toHaveLength(1);
  });

  it("can be played again after their list is deleted", async () => {
    const { engine } = await sitDown([ana, ben]);
    const preview = (await engine.previewList(new Blob(["12 Own Card"]))).value;
    const list = (await engine.savePreview(preview.id, "Mine", ["main"])).value;
    const first = (await engine.startDraft({ ...request([ana, bot]), source: { list: list.id } })).value;
    await engine.deleteList(list.id);
    const scene = (await engine.open((await engine.playAgain(first)).value)).value;
    expect([scene.draft.cardsName, scene.own.view.faceUp[0].name]).toEqual(["Mine", "Own Card"]);
  });

  it("are deleted whole, and alone", async () => {
    const { engine, database, id } = await sitDown([ana, bot]);
    const other = (await engine.playAgain(id)).value;
    await finish(engine, id);
    await engine.saveTableNote(id, { matches: [] });
    await engine.play(other, 0, PASS);
    await engine.deleteForGood([(await engine.deleteDraft(id)).value]);
    const stores = await database();
    const left = await Promise.all(["drafts", "deals", "log", "notes"].map((store) => stores.count(store)));
    expect(left).toEqual([1, 1, 1, 0]);
    expect((await engine.open(id)).error.code).toBe("not-found");
  });

  it("name the fault in a damaged log", async () => {
    const { engine, launch, database, id } = await sitDown([ana, bot]);
    await engine.play(id, 0, PASS);
    await (await database()).put("log", {
      draft: id,
      sequence: 0,
      seat: 0,
      move: { kind: "keep" },
      chance: [],
    });
    expect((await launch().open(id)).error.message).toMatch(/damaged. Move 1 is not legal/);
  });
});

it("saves nothing from an unreadable list", async () => {
  const { engine } = await sitDown([ana, ben]);
  expect((await engine.previewList(new Blob([new Uint8Array([137, 80, 0, 1, 2])]))).ok).toBe(false);
  expect((await engine.listLists()).value.map((list) => list.name)).toEqual(["Starter cube"]);
});
