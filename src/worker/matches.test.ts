import { describe, expect, it } from "vitest";
import { after, bot, person, requestFor, Stage, sure } from "../../tools/browser/staging.ts";
import { allCards } from "../magic/deck/deck.ts";
import { botDeck, deckOf, firstSuggestion } from "../magic/deck/saved.ts";
import { BASIC_LANDS, CUBE_CARDS, findCard } from "../magic/play/cards/catalogue.ts";
import { isPlayable, starterCube } from "../magic/starter/starter.ts";
import { matchBetween } from "../protocol/match.ts";
import { connectTo } from "../store/database.ts";

const PAIR = [person("Ana"), person("Ben")];
const SHORT = { cardsPerPlayer: 12, packs: 4 };
const FORESTS = { cards: [], basics: { W: 0, U: 0, B: 0, R: 0, G: 40 } };
let databases = 0;

/** A finished draft with every person's deck built as suggested. Seat 1 drafted first. */
async function lobby({ format = "winston", players = PAIR, options = SHORT, cards = starterCube } = {}) {
  const name = `matches-${databases++}`;
  const stage = new Stage(1, name);
  const { engine } = stage;
  const draft = await stage.draft(requestFor(format, players, { ...options, firstSeat: 1 }, cards));
  const poolOf = async (seat) => (await sure(engine.reveal(draft, seat))).own.view.pool;
  const build = async (seat, deck, ready = true) => {
    const pool = await poolOf(seat);
    await sure(engine.saveSeatNote(draft, seat, deck ?? firstSuggestion(pool), ready));
  };
  for (const [seat, player] of players.entries()) if (!player.bot) await build(seat);
  const games = async () => (await sure(engine.listGames(draft))).map(({ summary }) => summary);
  return {
    stage,
    engine,
    draft,
    poolOf,
    build,
    games,
    database: connectTo(name),
    otherTab: () => new Stage(2, name).engine,
    start: (bestOf = 3, seats = [0, 1]) => sure(engine.startMatch(draft, seats, bestOf)),
    match: async (seats = [0, 1]) => matchBetween(await games(), seats),
  };
}

/** The named player concedes at their first chance. */
async function lose(stage, game, name) {
  const scene = await stage.playOn(game, ({ draft }) => draft.players[draft.toAct].name === name);
  return sure(stage.engine.play(game, scene.draft.sequence, { kind: "concede" }));
}

async function chooserOf(engine, game) {
  const { draft } = await sure(engine.open(game));
  return draft.players[draft.toAct].name;
}

/** The names in each seat's deck, or those that it remembers, read from the game's save. */
async function decksIn(engine, game, seenIn) {
  const { draftCards } = JSON.parse(await (await sure(engine.backUp(game))).text());
  return [0, 1].map((seat) =>
    draftCards[0].cards
      .filter((card) => card.seat === seat && card.seenIn === seenIn)
      .map(({ name }) => name),
  );
}

const namesIn = (saved, pool) => allCards(deckOf(saved, pool)).map(({ name }) => name);

describe("a match", () => {
  it.each(["winston", "winchester", "magic-grid"])(
    "after %s has the decks that the lobby shows",
    async (format) => {
      const players = [person("Ana"), bot("strong")];
      const { engine, draft, start, poolOf } = await lobby({ format, players });
      const [own, bots] = [await poolOf(0), await poolOf(1)];
      const game = await start();
      expect(await decksIn(engine, game)).toEqual([
        namesIn(botDeck(bots, players), bots),
        namesIn(firstSuggestion(own), own),
      ]);
      const scene = await sure(engine.open(game));
      expect(scene.draft).toMatchObject({
        follows: draft,
        players: [bot("strong"), person("Ana")],
        toAct: 1,
      });
      expect(Object.keys(scene.options).sort()).toEqual(["bots", "chooser"]);
    },
  );

  it.each([
    ["winston", false],
    ["winchester", true],
    ["magic-grid", true],
  ])("after %s has each seat remember what it saw of the other's pool", async (format, sawAll) => {
    const { engine, start, poolOf } = await lobby({ format, options: { cardsPerPlayer: 24, packs: 6 } });
    const pools = [await poolOf(0), await poolOf(1)].map((pool) => pool.map(({ name }) => name));
    const game = await start();
    // The game's first seat drafted from the second.
    for (const [seat, seen] of (await decksIn(engine, game, "draft")).entries()) {
      expect(pools[seat]).toEqual(expect.arrayContaining(seen));
      expect([seen.length > 0, seen.length === pools[seat].length]).toEqual([true, sawAll]);
    }
    const scene = JSON.stringify(await sure(engine.open(game)));
    expect(pools.flat().filter((name) => scene.includes(name))).toEqual([]);
  });

  it("has each seat remember the cards that earlier games showed it, and no others", async () => {
    const { stage, engine, start } = await lobby({
      players: ["Ada", "Bo"].map((name) => ({ name, bot: "casual" })),
      options: { cardsPerPlayer: 30 },
    });
    const first = await start();
    const { table } = await stage.playOn(first);
    const decks = await decksIn(engine, first);
    const second = await start();
    const remembered = await decksIn(engine, second, "game");
    for (const seat of [0, 1]) {
      const cast = table.log.filter((entry) => entry.seat !== seat && entry.kind === "cast");
      expect(cast.length).toBeGreaterThan(0);
      expect(remembered[seat]).toEqual(expect.arrayContaining(cast.map(({ objects }) => objects[0].name)));
      expect(decks[1 - seat]).toEqual(expect.arrayContaining(remembered[seat]));
      expect(remembered[seat].length).toBeLessThan(new Set(decks[1 - seat]).size);
    }
    await stage.playOn(second);
    for (const [seat, later] of (await decksIn(engine, await start(), "game")).entries())
      expect(later).toEqual(expect.arrayContaining(remembered[seat]));
  });

  it("lets the second drafter choose first, and then each loser, until one has won twice", async () => {
    const { stage, engine, start, match } = await lobby();
    const choosers = [];
    const standings = [];
    for (const loser of ["Ben", "Ana", "Ben"]) {
      const game = await start();
      choosers.push(await chooserOf(engine, game));
      await lose(stage, game, loser);
      const { wins, isOver } = await match();
      standings.push([wins.join("–"), isOver]);
    }
    expect(choosers).toEqual(["Ana", "Ben", "Ana"]);
    expect(standings).toEqual([
      ["0–1", false],
      ["1–1", false],
      ["1–2", true],
    ]);

    const rematch = await start(1);
    expect(await chooserOf(engine, rematch)).toBe("Ana");
    await lose(stage, rematch, "Ana");
    expect(await match()).toMatchObject({
      wins: [1, 0],
      isOver: true,
      last: { match: { game: 1, bestOf: 1 } },
    });
  });

  it("takes a changed deck into the next game, and not into the one under way", async () => {
    const { stage, engine, start, build } = await lobby();
    const first = await start();
    const before = await decksIn(engine, first);
    await build(0, FORESTS);
    expect(await start()).toBe(first);
    await lose(stage, first, "Ana");
    const second = await sure(engine.playAgain(first));
    expect(await decksIn(engine, first)).toEqual(before);
    expect(await decksIn(engine, second)).toEqual([before[0], Array(40).fill("Forest")]);
  });

  it("starts one game for a double tap, or for two tabs at once", async () => {
    const { stage, engine, draft, start, games, otherTab } = await lobby();
    const tab = otherTab();
    const ids = await Promise.all([start(), start(3, [1, 0]), sure(tab.startMatch(draft, [0, 1], 3))]);
    expect([new Set(ids).size, (await games()).length]).toEqual([1, 1]);
    await lose(stage, ids[0], "Ana");
    const next = await Promise.all([engine, tab].map((each) => sure(each.playAgain(ids[0]))));
    expect([new Set(next).size, (await games()).length]).toEqual([1, 2]);
  });

  it("is between any two of four, each pair with its own, and bots play theirs out", async () => {
    const players = [...PAIR, { name: "Bot A", bot: "casual" }, { name: "Bot B", bot: "casual" }];
    const { stage, engine, start, match } = await lobby({ players });
    const [people, mixed, bots] = [await start(), await start(3, [0, 3]), await start(1, [3, 2])];
    expect(new Set([people, mixed, bots]).size).toBe(3);
    expect(await chooserOf(engine, mixed)).toBe("Ana");
    await stage.playOn(bots);
    expect([(await match([2, 3])).isOver, (await match([0, 3])).isOver, await match([1, 2])]).toEqual([
      true,
      false,
      undefined,
    ]);
  });

  it("says why it cannot start", async () => {
    const { stage, engine, draft, build, games } = await lobby();
    const why = async (...request) => (await engine.startMatch(...request)).error.message;
    expect(await why(draft, [0, 0], 3)).toMatch(/two of the drafters/);
    expect(await why(draft, [0, 2], 3)).toMatch(/two of the drafters/);
    expect(await why(draft, [0, 1], 2)).toMatch(/best of one or of three/);
    expect(await why("gone", [0, 1], 3)).toMatch(/not on this device/);
    expect(await why(await stage.draft(requestFor("winston", PAIR), after(2)), [0, 1], 3)).toMatch(
      /finished/,
    );
    await build(1, FORESTS, false);
    expect(await why(draft, [0, 1], 3)).toBe("Ben’s deck is not finished.");
    expect(await games()).toEqual([]);
  });
});

describe("a game of a match", () => {
  it("against a bot hides the hand from the others who drafted, and needs one look a sitting", async () => {
    const { stage, engine, start } = await lobby({ players: [...PAIR, bot()] });
    const game = await start(3, [0, 2]);
    const opened = await sure(engine.open(game));
    expect([opened.curtained, opened.own]).toEqual([true, null]);
    const ana = opened.draft.players.findIndex(({ name }) => name === "Ana");
    expect((await engine.reveal(game, 1 - ana)).error.code).toBe("curtain-closed");

    let scene = await sure(engine.reveal(game, ana));
    while (scene.table.turn < 3) {
      const { toAct, sequence } = scene.draft;
      const move = scene.own.moves.at(-2);
      scene = await sure(toAct === ana ? engine.play(game, sequence, move) : engine.playBot(game, sequence));
      expect(scene.own.seat).toBe(ana);
    }
    expect((await sure(engine.open(game))).own).toBeNull();
    expect((await lose(stage, game, "Ana")).own).toBeNull();
    expect((await engine.reveal(game, 1 - ana)).error.code).toBe("curtain-closed");
    expect((await sure(engine.open(await sure(engine.playAgain(game))))).own).toBeNull();
  });

  it("can be undone until the next begins, and again once that is deleted", async () => {
    const { stage, engine, start, match } = await lobby();
    const first = await start();
    const { draft: over } = await lose(stage, first, "Ana");
    const second = await start();
    expect((await sure(engine.open(first))).undo.barredBy).toEqual(["a later game"]);
    expect((await engine.undo(first, over.sequence, true)).error.message).toMatch(/next one has begun/);
    await sure(engine.deleteDraft(second));
    await sure(engine.undo(first, over.sequence, true));
    expect([(await match()).wins, await start()]).toEqual([[0, 0], first]);
  });

  it("stops counting when deleted, and counts once when it is back beside its replacement", async () => {
    const { stage, engine, start, match } = await lobby();
    await lose(stage, await start(), "Ana");
    const second = await start();
    await lose(stage, second, "Ana");
    const deleted = await sure(engine.deleteDraft(second));
    expect(await match()).toMatchObject({ wins: [1, 0], isOver: false });
    await lose(stage, await start(), "Ben");
    await sure(engine.bringBack(deleted));
    expect(await match()).toMatchObject({ wins: [1, 1], isOver: false });
  });

  it("outlives its draft, and the match goes on with the same decks", async () => {
    const { stage, engine, draft, start, match } = await lobby();
    const first = await start();
    await lose(stage, first, "Ben");
    await sure(engine.deleteForGood([await sure(engine.deleteDraft(draft))]));
    const second = await sure(engine.playAgain(first));
    expect(await decksIn(engine, second)).toEqual(await decksIn(engine, first));
    expect([await chooserOf(engine, second), (await match()).last.match.game]).toEqual(["Ben", 2]);
  });

  it("goes into a backup, and its match carries on from there", async () => {
    const { stage, draft, start } = await lobby();
    await lose(stage, await start(), "Ben");
    const { engine } = new Stage(3);
    expect((await sure(engine.restore(new Blob([await stage.backup()])))).skipped).toEqual([]);
    const second = await sure(engine.startMatch(draft, [0, 1], 1));
    expect((await sure(engine.open(second))).draft.match).toMatchObject({ game: 2, bestOf: 3 });
    expect(await chooserOf(engine, second)).toBe("Ben");
  });

  it("counts for nobody if drawn, and leaves the choice where it was", async () => {
    const { stage, engine, start, match, database } = await lobby();
    await lose(stage, await start(), "Ben");
    const { draft: second } = await lose(stage, await start(), "Ana");
    // No short game ends in a draw, so its summary is rewritten as one.
    await (await database()).put("drafts", { ...second, result: { winners: [0, 1], scores: [0, 0] } });
    expect(await match()).toMatchObject({ wins: [0, 1], isOver: false });
    expect(await chooserOf(engine, await start())).toBe("Ben");
  });
});

describe("cards that cannot be played here", () => {
  const bomb = (place) => ({
    name: `Own Card ${place}`,
    type: "Creature",
    cost: "{2}",
    manaValue: 2,
    colours: [],
    stats: "9/9",
    text: "",
    rating: 5,
  });
  const mixed = starterCube.map((card, place) => (place % 8 === 0 ? bomb(place) : card));
  const options = { cardsPerPlayer: 60 };

  it("are exactly those that the engine lacks, and custom ones", () => {
    expect(
      [...starterCube, ...BASIC_LANDS].filter((card) => !isPlayable(card) || !findCard(card.name)),
    ).toEqual([]);
    expect(CUBE_CARDS).toHaveLength(starterCube.length);
    const { name } = starterCube[0];
    const others = [
      { name: name.toUpperCase() },
      { name, custom: true },
      { name: `${name} // Ice` },
      bomb(1),
    ];
    expect(others.map(isPlayable)).toEqual([true, false, false, false]);
  });

  it("are counted before a draft", async () => {
    const { engine } = new Stage(1);
    const preview = await sure(
      engine.previewList(new Blob([`2 ${starterCube[0].name}\nForest\n4 Own Card`])),
    );
    const { id } = await sure(engine.savePreview(preview.id, "Mine", preview.boards));
    expect([
      await sure(engine.countPlayable([id, id])),
      await sure(engine.countPlayable(["starter"])),
    ]).toEqual([3, 360]);
  });

  it("are named to their owner alone", async () => {
    const { engine, draft, poolOf, build } = await lobby({ cards: mixed, options });
    const pool = await poolOf(0);
    const own = pool.filter(({ name }) => name.startsWith("Own"));
    expect([own.length > 0, pool.filter(({ unplayable }) => unplayable)]).toEqual([true, own]);
    await build(1, FORESTS);
    expect(await sure(engine.unplayableDecks(draft))).toEqual([0]);
    const { error } = await engine.startMatch(draft, [0, 1], 3);
    expect(error.message).toBe("Ana’s deck has cards that cannot be played here.");
  });

  it("stay out of a lone player's bot's deck, if its pool allows", async () => {
    const players = [person("Ana"), bot()];
    const { engine, draft, poolOf, build, start } = await lobby({ players, cards: mixed, options });
    const pool = await poolOf(1);
    expect(namesIn(firstSuggestion(pool), pool).join()).toMatch(/Own Card/);
    await build(0, FORESTS);
    expect((await decksIn(engine, await start()))[0]).toEqual(namesIn(botDeck(pool, players), pool));
    expect(await sure(engine.unplayableDecks(draft))).toEqual([]);

    const few = await lobby({ players, cards: mixed.map((card, place) => (place % 3 ? bomb(place) : card)) });
    expect(await sure(few.engine.unplayableDecks(few.draft))).toEqual([0, 1]);
  });
});

it("deals a quick game new decks, or the same again, against the level last chosen", async () => {
  const stage = new Stage(1);
  const { engine } = stage;
  const playersOf = async (game) => (await sure(engine.open(game))).draft.players;
  const first = await sure(engine.startQuickGame());
  expect(await playersOf(first)).toEqual([person("Player 1"), bot()]);
  const decks = await decksIn(engine, first);
  expect(decks.map(({ length }) => length)).toEqual([40, 40]);

  await sure(engine.savePreference("magic", { players: [bot("strong"), person("Ana")] }));
  const second = await sure(engine.startQuickGame());
  expect(await playersOf(second)).toEqual([person("Ana"), bot("strong")]);
  expect(await decksIn(engine, second)).not.toEqual(decks);

  await lose(stage, first, "Player 1");
  await sure(engine.savePreference("match", { level: "expert" }));
  const again = await sure(engine.playAgain(first));
  expect([await decksIn(engine, again), await chooserOf(engine, again)]).toEqual([decks, "Player 1"]);
  expect(await playersOf(again)).toEqual([person("Player 1"), bot("expert")]);
  expect(await playersOf(await sure(engine.startQuickGame()))).toEqual([person("Ana"), bot("expert")]);
});
