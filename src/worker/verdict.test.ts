import { describe, expect, it } from "vitest";
import { after, bot, person, requestFor, Stage, sure } from "../../tools/browser/staging.ts";
import { allCards } from "../magic/deck/deck.ts";
import { assess, isClear, marginOf } from "../magic/deck/verdict.ts";
import { starterCube } from "../magic/starter/starter.ts";
import { GAMES_A_BATCH } from "../protocol/review.ts";

const [ana, ben] = [person("Ana"), person("Ben")];
const FORESTS = { W: 0, U: 0, B: 0, R: 0, G: 40 };

async function finished(players, cards = starterCube, stop = undefined) {
  const stage = new Stage(1);
  return [
    stage.engine,
    await stage.draft(requestFor("winchester", players, { cardsPerPlayer: 30 }, cards), stop),
  ];
}

describe("the verdict", () => {
  it("waits for the end of the draft, and for everyone to agree", async () => {
    const [early, running] = await finished([ana, ben], starterCube, after(2));
    expect((await early.showDecks(running, true)).error.code).toBe("curtain-closed");
    const [engine, id] = await finished([ana, ben]);
    expect((await engine.showDecks(id, false)).error.code).toBe("needs-consent");
  });

  it("plays the decks as they are saved, so forty Forests lose every game", async () => {
    const [engine, id] = await finished([ana, ben, bot()]);
    await sure(engine.reveal(id, 0));
    await sure(engine.saveSeatNote(id, 0, { cards: [], basics: FORESTS }, true));
    const decks = await sure(engine.showDecks(id, true));
    expect(decks.map(({ isFinished }) => isFinished)).toEqual([true, false, true]);
    expect(decks[0].deck).toEqual({ cards: [], basics: FORESTS });
    const lists = decks.map(({ deck }) => allCards(deck).map(({ name }) => name));
    expect(await sure(engine.simulate([lists[0], lists[2]], 0))).toBe(0);
    expect(await sure(engine.simulate([lists[1], lists[0]], 1))).toBe(GAMES_A_BATCH);
  });

  it("plays no deck with cards that the engine lacks", async () => {
    const [engine, id] = await finished(
      [ana, bot()],
      starterCube.map((card) => ({ ...card, name: `${card.name} II` })),
    );
    expect((await sure(engine.showDecks(id, false))).map(({ isPlayable }) => isPlayable)).toEqual([
      false,
      false,
    ]);
    expect((await engine.simulate([["Forest"], ["Shock II"]], 0)).error.message).toBe(
      "Shock II cannot be played here.",
    );
  });

  it("has the margin of a poll, even after a clean sweep", () => {
    expect(marginOf({ wins: 200, games: 400 })).toBeCloseTo(0.049, 3);
    expect(marginOf({ wins: 4, games: 4 })).toBeGreaterThan(0.25);
    expect([215, 225, 175].map((wins) => isClear({ wins, games: 400 }))).toEqual([false, true, true]);
  });

  it("finds the faults of a slow deck in the wrong lands", () => {
    const giant = {
      name: "Giant",
      type: "Creature",
      cost: "{4}{R}{R}",
      manaValue: 6,
      colours: ["R"],
      rating: 3,
    };
    const { strengths, weaknesses } = assess({
      cards: Array(18).fill(giant),
      basics: { ...FORESTS, G: 19, R: 3 },
    });
    expect(strengths).toEqual(["Led by Giant", "18 creatures"]);
    expect(weaknesses.join()).toMatch(
      /^Shaky mana.*Too many lands.*22.*Short of removal: 0.*Heavy on costly spells: 18$/,
    );
  });
});

describe("the coach of a game", () => {
  it("counts its hints, and tells of swings only once the game is over", async () => {
    const stage = new Stage(1);
    const { engine } = stage;
    const id = await stage.draft(requestFor("magic", [ana, bot()]), after(10));
    expect((await sure(engine.hint(id))).reason).toMatch(/\w\.$/);
    expect((await sure(engine.open(id))).draft.hints).toBe(1);
    expect((await engine.swings(id)).error.code).toBe("curtain-closed");
    await stage.playOn(id);
    const swings = await sure(engine.swings(id));
    expect([1, 2, 3]).toContain(swings.length);
    expect(swings.map(({ turn }) => turn)).toEqual(swings.map(({ turn }) => turn).sort((a, b) => a - b));
  });

  it("hints to one of two people only while their own curtain is up", async () => {
    const stage = new Stage(1);
    const { engine } = stage;
    const id = await stage.draft(requestFor("magic", [ana, ben]), after(1));
    const { draft } = await sure(engine.open(id));
    expect((await engine.hint(id)).error.code).toBe("bad-request");
    await sure(engine.reveal(id, draft.toAct));
    expect((await sure(engine.hint(id))).advice).toMatch(/^(Keep|Mulligan)/);
  });
});
