import { expect, it } from "vitest";
import { after, bot, person, requestFor, Stage, sure } from "../../tools/browser/staging.ts";
import { dailyResult } from "../protocol/daily.ts";

const LANDS = { W: 0, U: 20, B: 0, R: 20, G: 0 };

/** A short draft, after which each person builds a deck of their red spells. */
async function drafted(players) {
  const stage = new Stage(1);
  const { engine } = stage;
  const id = await stage.draft(requestFor("winchester", players, { cardsPerPlayer: 30 }));
  for (const seat of [0, 1].filter((seat) => !players[seat].bot)) {
    const { own } = await sure(engine.reveal(id, seat));
    const cards = own.view.pool.filter(({ cost }) => /^({\d})?({R})+$/.test(cost)).map(({ id }) => id);
    await sure(engine.saveSeatNote(id, seat, { cards, basics: LANDS }, true));
  }
  const concede = async (game) => {
    const { draft } = await stage.playOn(game, after(0));
    await sure(engine.play(game, draft.sequence, { kind: "concede" }));
  };
  return { stage, engine, id, concede, list: () => sure(engine.listEntries(10)) };
}

it("lists a draft and its match as one entry, which runs until the match is over", async () => {
  const { engine, id, concede, list } = await drafted([person("Ana"), bot()]);
  expect(await list()).toMatchObject({
    hasResults: false,
    finished: { entries: [{ draft: { decks: [["R"], []] } }] },
  });
  const first = await sure(engine.startMatch(id, [0, 1], 3));
  await concede(first);
  const { running, finished } = await list();
  expect([running.total, finished.total]).toEqual([1, 0]);
  expect(running.entries[0]).toMatchObject({ current: { id: first }, match: { wins: [0, 1] } });
  expect(dailyResult(running.entries[0])).toBeNull();

  const second = await sure(engine.playAgain(first));
  await sure(engine.hint((await sure(engine.open(second))).draft.id));
  await concede(second);
  const [entry] = (await list()).finished.entries;
  expect(entry.parts.map((part) => part.id)).toEqual([id, first, second]);
  expect(entry.current.id).toBe(second);

  // A rematch does not change a daily result.
  await concede(await sure(engine.startMatch(id, [0, 1], 1)));
  expect(dailyResult((await list()).finished.entries[0])).toMatchObject({
    game: { id: second },
    match: { wins: [0, 2] },
    hints: 1,
  });
});

it("keeps two people's colours to themselves until their spells have been cast", async () => {
  const { engine, id, concede, list } = await drafted([person("Ana"), person("Ben")]);
  await concede(await sure(engine.startMatch(id, [0, 1], 1)));
  expect((await list()).finished.entries[0].parts.map(({ decks }) => decks)).toEqual([undefined, [[], []]]);
});

it("names the piles of a Dominion draft, the dearest first", async () => {
  const stage = new Stage(1);
  const { draft, table } = await stage.playOn(
    await stage.draft(requestFor("rotisserie", [person("Ana"), person("Ben")])),
  );
  const costs = draft.decks[0].map((pile) => table.drafted[0].find(({ name }) => name === pile).cost.coins);
  expect(costs.length).toBeGreaterThan(4);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
});

it("saves, deletes, brings back and purges an entry whole", async () => {
  const { engine, id, list } = await drafted([person("Ana"), bot()]);
  const game = await sure(engine.startMatch(id, [0, 1], 3));
  const file = await sure(engine.backUp(id));
  const deleted = await sure(engine.deleteDraft(id, [game]));
  expect(await sure(engine.listDrafts())).toEqual([]);
  expect(await sure(engine.listDeleted())).toMatchObject([{ detail: "Winchester · Starter cube · 1 game" }]);
  await sure(engine.bringBack(deleted));
  expect((await list()).running.entries[0].parts).toHaveLength(2);

  await sure(engine.deleteForGood([await sure(engine.deleteDraft(id, [game]))]));
  expect(await sure(engine.listDeleted())).toEqual([]);
  expect((await sure(engine.restore(file))).drafts).toBe(2);
  expect((await list()).running.entries[0].draft.decks[0]).toEqual(["R"]);
});

it("sends the page only the entries that it asks for", async () => {
  const stage = new Stage(1);
  const ids = [];
  while (ids.length < 5)
    ids.unshift(await sure(stage.engine.startDraft(requestFor("rotisserie", [person("Ana"), bot()]))));
  const { entries, total } = (await sure(stage.engine.listEntries(2))).running;
  expect([total, ...entries.map(({ draft }) => draft.id)]).toEqual([5, ids[0], ids[1]]);
});
