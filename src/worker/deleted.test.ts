import { afterEach, describe, expect, it, vi } from "vitest";
import { after, bot, person, requestFor, Stage, sure } from "../../tools/browser/staging.ts";
import { connectTo } from "../store/database.ts";
import { createEngine } from "./engine.ts";

const request = requestFor("winston", [person("Ana"), bot()], { cardsPerPlayer: 6 });
const DAY = 86_400_000;
let devices = 0;

/** A device, and a second tab on it. */
function twoTabs() {
  const name = `device ${devices++}`;
  return [new Stage(1, name), new Stage(2, name), name];
}

async function recordsIn(name) {
  const database = await connectTo(name)();
  return Promise.all(
    ["deals", "draftCards", "log", "listCards", "deleted"].map((store) => database.count(store)),
  );
}

async function saveList({ engine }) {
  const preview = await sure(engine.previewList(new Blob(["12 Own Card"])));
  return (await sure(engine.savePreview(preview.id, "Mine", ["main"]))).id;
}

afterEach(() => vi.restoreAllMocks());

describe("deleted drafts and lists", () => {
  it("can each be brought back whole, after other deletions, a failed try and a reload", async () => {
    const [stage, reloaded] = twoTabs();
    const drafts = [await stage.draft(request, after(3)), await stage.draft(request)];
    const list = await saveList(stage);
    const before = String(await stage.backup());
    for (const id of drafts) await sure(stage.engine.deleteDraft(id));
    const last = await sure(stage.engine.deleteList(list));
    expect(JSON.parse(await stage.backup())).toMatchObject({ drafts: [], draftCards: [], lists: [] });

    vi.spyOn(IDBObjectStore.prototype, "add").mockImplementationOnce(() => {
      throw new DOMException("Full", "QuotaExceededError");
    });
    expect((await stage.engine.bringBack(last)).error.message).toMatch(/out of room/);
    const deleted = await sure(reloaded.engine.listDeleted());
    expect(deleted.map(({ name }) => name)).toEqual(["Mine", "Ana and Bot", "Ana and Bot"]);
    for (const { id } of deleted) await sure(reloaded.engine.bringBack(id));
    expect(String(await stage.backup())).toBe(before);
  });

  it("leave nothing behind when deleted for good, but the cards that another draft shares", async () => {
    const [stage, , name] = twoTabs();
    const { engine } = stage;
    const [first, second] = [await stage.draft(request), await stage.draft(request, after(0))];
    await engine.deleteForGood([
      await sure(engine.deleteDraft(first)),
      await sure(engine.deleteList(await saveList(stage))),
    ]);
    expect(await recordsIn(name)).toEqual([1, 1, 0, 0, 0]);
    await sure(engine.open(second));
    await engine.deleteForGood([await sure(engine.deleteDraft(second))]);
    expect(await recordsIn(name)).toEqual([0, 0, 0, 0, 0]);
  });

  it("are kept for 30 days", async () => {
    const [stage, , name] = twoTabs();
    await stage.engine.deleteDraft(await stage.draft(request));
    const [{ deletedAt }] = await sure(stage.engine.listDeleted());
    const later = (days) =>
      createEngine({ database: connectTo(name), now: () => deletedAt + days * DAY }).listDeleted();
    expect(await sure(later(30))).toHaveLength(1);
    expect(await sure(later(31))).toEqual([]);
    expect(await recordsIn(name)).toEqual([0, 0, 0, 0, 0]);
  });

  it("are not set back by an older backup", async () => {
    const [stage] = twoTabs();
    const id = await stage.draft(request, after(2));
    const early = await stage.backup();
    await stage.playOn(id);
    await stage.engine.deleteDraft(id);
    await sure(stage.engine.restore(new Blob([early])));
    expect((await sure(stage.engine.open(id))).draft.toAct).toBeNull();
    expect(await sure(stage.engine.listDeleted())).toEqual([]);
  });
});

describe.each(["savedPools", "added"])("the %s", (collection) => {
  const namesIn = async ({ engine }) =>
    (await sure(engine.readPreference("dominion")))[collection].map(({ name }) => name);

  it("keep what was saved between a deletion and its undo, and what two tabs save at once", async () => {
    const [tab, other] = twoTabs();
    await Promise.all([
      tab.engine.saveNamed(collection, { name: "One" }),
      other.engine.saveNamed(collection, { name: "Two" }),
    ]);
    const deleted = await sure(tab.engine.deleteNamed(collection, "One"));
    await tab.engine.saveNamed(collection, { name: "Three" });
    await tab.engine.bringBack(deleted);
    expect(await namesIn(other)).toEqual(["Two", "Three", "One"]);
  });

  it("give back one that was replaced, beside the new one", async () => {
    const [tab] = twoTabs();
    for (const _ of ["old", "new"]) await tab.engine.saveNamed(collection, { name: "One" });
    const [replaced] = await sure(tab.engine.listDeleted());
    await tab.engine.bringBack(replaced.id);
    expect(await namesIn(tab)).toEqual(["One", "One (2)"]);
  });
});
