import { expect, it } from "vitest";
import { person, requestFor, Stage, sure } from "../../tools/browser/staging.ts";
import { kingdom, standardPool } from "../dominion/cards/kingdom.ts";
import { nameTaken, ownPile } from "../dominion/cards/pile.ts";

const table = (...names) => requestFor("winston", names.map(person));

it.each([
  ["\u200b", /1 to 20 characters/],
  ["A\u200bna", /Two players/],
  ["\u0410na", /Two players/],
])("refuses %j beside Ana at a new table, but keeps a saved one playable", async (name, reason) => {
  const stage = new Stage(1);
  expect((await stage.engine.startDraft(table("Ana", name))).error.message).toMatch(reason);

  const id = await sure(stage.engine.startDraft(table("Ana", "Quentin")));
  const { engine } = new Stage(2);
  await sure(engine.restore(new Blob([String(await stage.backup()).replaceAll("Quentin", name)])));
  expect((await sure(engine.open(id))).draft.players[1].name).toBe(name);
  expect((await engine.playAgain(id)).ok).toBe(true);
});

it("gives a list with an invisible name the usual one", async () => {
  const { engine } = new Stage(1);
  const preview = await sure(engine.previewList(new Blob(["Opt"])));
  expect((await sure(engine.savePreview(preview.id, "\u200b\u2800", ["main"]))).name).toBe("My cube");
});

it("takes a bare name at the top of an edited list for a card", async () => {
  const { engine } = new Stage(1);
  const preview = await sure(engine.previewList(new Blob(["Opt"])));
  const { id } = await sure(engine.savePreview(preview.id, "Ours", ["main"]));
  const edit = await sure(engine.previewList(new Blob(["Gush\nDeck\n1 Opt"]), id));
  expect([edit.changes, edit.warnings]).toEqual([{ added: 1, removed: 0 }, 0]);
});

it.each(["Silver", "curse", "G\u043eld", "Potion", "Smi\u200bthy", "Plunder", "5/2"])(
  "lets no added card be called %j",
  (name) => {
    expect(nameTaken(name, kingdom)).toMatch(/basic card|already/);
  },
);

it.each(["constructor", "__proto__", "prototype"])(
  "keeps the grid copies of a card called %s",
  async (name) => {
    expect(nameTaken(name, kingdom)).toBeNull();
    const stage = new Stage(1);
    const request = requestFor("grid", [person("Ana"), person("Ben")], { copies: { [name]: 9 } });
    const cards = [...standardPool, ownPile(name, { coins: 4 }, "Action")];
    await sure(stage.engine.startDraft({ ...request, source: { name: "Base", cards } }));
    const other = new Stage(2);
    await sure(other.engine.restore(new Blob([await stage.backup()])));
    expect(String(await other.backup())).toContain(`"copies":{"${name}":9}`);
  },
);
