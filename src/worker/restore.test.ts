import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { after, bot, person, requestFor, Stage, sure } from "../../tools/browser/staging.ts";

const TABLE = [person("Ana"), bot()];
const SHORT = { cardsPerPlayer: 6 };
const CARDS = Array.from({ length: 12 }, (_, n) => ({ name: `Card ${n}` }));
const request = requestFor("winston", TABLE, SHORT, CARDS);
const restore = (stage, file) => stage.engine.restore(new Blob([file]));
const contents = async (stage) => JSON.parse(await stage.backup());

async function phone() {
  const stage = new Stage(1);
  const id = await stage.draft(request, after(2));
  return { stage, id };
}

async function moveOn({ engine }, id, kind) {
  const { draft } = await sure(engine.open(id));
  await sure(engine.play(id, draft.sequence, { kind }));
}

describe("restoring", () => {
  it("brings everything to another device, and twice is harmless", async () => {
    const { stage, id } = await phone();
    await stage.engine.savePreference("dominion", { repeat: true });
    const other = new Stage(2);
    expect((await restore(other, await stage.backup())).value).toMatchObject({ drafts: 1, skipped: [] });
    expect((await restore(other, await stage.backup())).value).toMatchObject({ drafts: 0, alreadyHere: 1 });
    expect(await contents(other)).toEqual(await contents(stage));
    expect(await other.engine.open(id)).toEqual(await stage.engine.open(id));
  });

  it("keeps whichever side has gone further, and both where they have parted ways", async () => {
    const { stage, id } = await phone();
    const [early, other] = [await stage.backup(), new Stage(2)];
    await restore(other, early);
    await moveOn(stage, id, "pass");
    expect((await restore(stage, early)).value.drafts).toBe(0);

    const third = new Stage(3);
    await restore(third, early);
    await restore(third, await stage.backup());
    expect(await contents(third)).toEqual(await contents(stage));

    await moveOn(other, id, "take");
    await restore(other, await stage.backup());
    await restore(other, await stage.backup());
    expect((await contents(other)).drafts.map(({ log }) => log.at(-1).move.kind).sort()).toEqual([
      "pass",
      "take",
    ]);
  });

  it("joins decks built on two devices", async () => {
    const [stage, other] = [new Stage(1), new Stage(2)];
    const id = await stage.draft(requestFor("winston", [person("Ana"), person("Ben")], SHORT, CARDS));
    await restore(other, await stage.backup());
    for (const [seat, { engine }] of [stage, other].entries()) {
      await engine.reveal(id, seat);
      await engine.saveSeatNote(id, seat, { cards: [seat], basics: null, pulled: [] }, true);
    }
    await restore(stage, await other.backup());
    const [{ notes, summary }] = (await contents(stage)).drafts;
    expect([notes.map(({ note }) => note.cards), summary.preparing]).toEqual([[[0], [1]], []]);
  });

  it("keeps the later version of each deck, and a deck whose draft has since been undone", async () => {
    const [stage, other] = [new Stage(1), new Stage(2)];
    const saveDeck = async ({ engine }, cards) => {
      await engine.reveal(id, 0);
      await sure(engine.saveSeatNote(id, 0, { cards, basics: null, pulled: [] }, true));
    };
    const decks = async () => (await contents(stage)).drafts.map(({ notes }) => notes[0]?.note.cards);
    const id = await stage.draft(request);
    const undoer = new Stage(3);
    await restore(undoer, await stage.backup());
    await saveDeck(stage, [1]);
    await restore(other, await stage.backup());
    await saveDeck(stage, [1, 2, 3]);
    await other.engine.saveTableNote(id, { matches: [] });
    await restore(stage, await other.backup());
    expect(await decks()).toEqual([[1, 2, 3]]);

    await sure(undoer.engine.undo(id, (await sure(undoer.engine.open(id))).draft.sequence, true));
    await restore(stage, await undoer.backup());
    expect(await decks()).toEqual([[1, 2, 3], undefined]);
  });

  it("follows a draft that has parted ways with one copy, and plays on from a restored one", async () => {
    const { stage, id } = await phone();
    const other = new Stage(2);
    await restore(other, await stage.backup());
    await moveOn(stage, id, "take");
    await moveOn(other, id, "pass");
    const passed = await other.backup();
    await restore(stage, passed);
    await moveOn(other, id, "keep");
    await restore(stage, await other.backup());
    expect((await contents(stage)).drafts).toHaveLength(2);

    await stage.engine.deleteForGood([await sure(stage.engine.deleteDraft(id))]);
    await restore(stage, passed);
    expect((await sure(stage.engine.open(id))).table.history.at(-1).kind).toBe("pass");
  });

  it("restores the sound drafts of a file, and names the one that does not replay", async () => {
    const { stage } = await phone();
    await stage.draft(request);
    const file = await contents(stage);
    file.drafts[1].log[0].move = { kind: "keep" };
    const { drafts, skipped } = (await restore(new Stage(2), JSON.stringify(file))).value;
    expect([drafts, skipped]).toEqual([
      1,
      ["Draft 2 (Ana and Bot): This draft's save is damaged. Move 1 is not legal."],
    ]);
  });

  it("says when only settings were new, and brings the export format too", async () => {
    const [stage, other] = [new Stage(1), new Stage(2)];
    await stage.engine.savePreference("export", { format: "arena" });
    expect((await restore(other, await stage.backup())).value.settings).toBe(true);
    expect((await restore(other, await stage.backup())).value.settings).toBe(false);
    expect(await sure(other.engine.readPreference("export"))).toEqual({ format: "arena" });
  });

  it("holds a list once, however many drafts were dealt from it, and tells lists apart by one emoji", async () => {
    const stage = new Stage(1);
    const deal = (mark) => requestFor("winston", TABLE, SHORT, [...CARDS, { name: `Only once ${mark}` }]);
    for (const mark of ["😀", "😀", "😀", "😁"]) await stage.draft(deal(mark), after(0));
    expect(String(await stage.backup()).match(/Only once../g)).toHaveLength(2);
    const other = new Stage(2);
    await restore(other, await stage.backup());
    expect(await contents(other)).toEqual(await contents(stage));
  });

  it.each([
    "summary",
    "deal",
    "deal.setup",
    "deal.setup.options",
    "deal.setup.cards.0",
    "log.0",
    "log.0.move",
    "notes.0.note",
  ])("restores the other drafts when one has a very deep key in its %s", async (path) => {
    const stage = new Stage(1);
    await stage.engine.saveTableNote(await stage.draft(request), { matches: [] });
    const sound = await stage.draft(request);
    const file = await contents(stage);
    file.drafts[0].deal.setup.cards = structuredClone(CARDS);
    path.split(".").reduce((part, key) => part[key], file.drafts[0]).extra = "DEEP";
    const other = new Stage(2);
    await sure(restore(other, JSON.stringify(file).replace('"DEEP"', "[".repeat(1e5) + "]".repeat(1e5))));
    expect((await contents(other)).drafts.map(({ summary }) => summary.id)).toContain(sound);
  });

  it("keeps a game with its own draft when that draft has gone another way here", async () => {
    const [stage, other] = [new Stage(1), new Stage(2)];
    const id = await stage.draft(requestFor("rotisserie", TABLE), after(2));
    await restore(other, await stage.backup());
    await Promise.all([stage.playOn(id), other.playOn(id)]);
    await other.draft({ ...requestFor("dominion", TABLE), follows: id }, after(0));
    await restore(stage, await other.backup());
    const fork = (await sure(stage.engine.listDrafts())).find((draft) => draft.id.startsWith(`${id}-`));
    expect(await sure(stage.engine.listGames(id))).toEqual([]);
    expect(await sure(stage.engine.listGames(fork.id))).toHaveLength(1);
  });

  it("reads a file that an editor has saved again", async () => {
    const text = JSON.stringify(await contents((await phone()).stage), null, 2).replaceAll("\n", "\r\n");
    for (const encoding of ["utf8", "utf16le"]) {
      expect((await restore(new Stage(2), Buffer.from(`\uFEFF${text}`, encoding))).value.drafts).toBe(1);
    }
  });

  it("keeps the accents of a file that was saved again as Windows-1252", async () => {
    const text = String(await (await phone()).stage.backup()).replaceAll('"Ana"', '"Zoë"');
    const other = new Stage(2);
    await restore(other, Buffer.from(text.replaceAll("—", "\x97"), "latin1"));
    expect((await contents(other)).drafts).toEqual(JSON.parse(text).drafts);
  });

  it.each([
    [(text) => text.slice(0, 300), /cut short/],
    [() => "", /empty/],
    [() => "4 Lightning Bolt", /not a Pocket Draft backup/],
    [() => '{"app":"other","formatVersion":1}', /not a Pocket Draft backup/],
    [(text) => text.replace('"formatVersion":2', '"formatVersion":3'), /newer Pocket Draft made this backup/],
    [(text) => text.replace('"rulesVersion":1', '"rulesVersion":9'), /newer Pocket Draft made this draft/],
  ])("refuses file %# with the reason, and writes nothing", async (spoil, reason) => {
    const other = new Stage(2);
    const text = String(await (await phone()).stage.backup());
    expect((await restore(other, spoil(text))).error.message).toMatch(reason);
    expect((await contents(other)).drafts).toEqual([]);
  });

  it("never fails unexpectedly on a mangled file, and whatever it lets in opens", async () => {
    const { stage } = await phone();
    await stage.draft(requestFor("booster", TABLE), after(3));
    const sound = await contents(stage);
    const places = (value, path = []) =>
      typeof value === "object" && value !== null
        ? [
            path,
            ...Object.keys(value)
              .slice(0, Array.isArray(value) ? 2 : 20)
              .flatMap((key) => places(value[key], [...path, key])),
          ]
        : [path];
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.integer({ min: -1, max: 5 }),
      fc.constant(undefined),
    );
    const check = async (path, value) => {
      const file = structuredClone(sound);
      path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = value;
      const other = new Stage(2);
      expect((await restore(other, JSON.stringify(file))).error?.code ?? "bad-backup").toBe("bad-backup");
      for (const { id } of await sure(other.engine.listDrafts())) await sure(other.engine.open(id));
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom(...places(sound).slice(1)), junk, check), {
      seed: 1,
      numRuns: 400,
    });
  });
});
