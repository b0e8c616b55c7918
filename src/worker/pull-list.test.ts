import { describe, expect, it } from "vitest";
import { after, bot, person, requestFor, Stage, sure } from "../../tools/browser/staging.ts";

const PAIR = [person("Ana"), person("Ben")];
const SHORT = { cardsPerPlayer: 12, packs: 4 };
const basics = { W: 38, U: 0, B: 0, R: 0, G: 0 };
const idsOf = (cards) => cards.map(({ id }) => id);

async function finished(format, players) {
  const stage = new Stage(1);
  return [stage.engine, await stage.draft(requestFor(format, players, SHORT))];
}

/** Saves a deck of two cards of the pool, and returns their ids. */
async function build(engine, id, seat, from = 0) {
  const { own } = await sure(engine.reveal(id, seat));
  const cards = idsOf(own.view.pool).slice(from, from + 2);
  await sure(engine.saveSeatNote(id, seat, { cards, basics }, true));
  return cards;
}

describe("the table's pull list", () => {
  it.each(["winston", "winchester", "magic-grid"])(
    "of %s is the same whatever the decks, until all agree",
    async (format) => {
      const [engine, id] = await finished(format, PAIR);
      const first = await build(engine, id, 0);
      await build(engine, id, 1);
      const secret = await sure(engine.pullList(id, false));
      const second = await build(engine, id, 1, 2);
      expect(await sure(engine.pullList(id, false))).toEqual(secret);
      const agreed = await sure(engine.pullList(id, true));
      expect(agreed.map(({ deck }) => idsOf(deck.cards))).toEqual([first, second]);
    },
  );

  it("names no owner of a hidden pool, and waits for every deck", async () => {
    const [engine, id] = await finished("winston", PAIR);
    await build(engine, id, 0);
    expect((await engine.pullList(id, false)).error.code).toBe("needs-consent");
    expect((await sure(engine.pullList(id, true)))[1].deck).toBeNull();
    await build(engine, id, 1);
    const [heap, ...others] = await sure(engine.pullList(id, false));
    expect([heap.seat, heap.cards.length, others]).toEqual([null, 24, []]);
    expect(idsOf(heap.cards)).toEqual(idsOf(heap.cards).sort((a, b) => a - b));
  });

  it("is closed during the draft, even by agreement", async () => {
    const stage = new Stage(1);
    const id = await stage.draft(requestFor("winston", PAIR), after(4));
    expect((await stage.engine.pullList(id, true)).error.code).toBe("curtain-closed");
  });

  it("needs no consent from a bot, and its ticks bar no undo", async () => {
    const [engine, id] = await finished("winston", [person("Ana"), bot()]);
    expect((await sure(engine.pullList(id, false)))[1].deck.cards.length).toBeGreaterThan(0);
    const ticks = { matches: [], pulled: [3], pulledExtras: ["Clue"] };
    const { tableNote, undo } = await sure(engine.saveTableNote(id, ticks));
    expect([tableNote, undo.barredBy]).toEqual([ticks, []]);
  });
});
