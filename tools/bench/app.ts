import { parseArgs } from "node:util";
import { chromium, type Page } from "@playwright/test";
import { ordinaryOptions } from "../../src/dominion/play/public.ts";
import { at, range } from "../../src/engine/arrays.ts";
import { seededChance } from "../../src/engine/chance.ts";
import { allCards } from "../../src/magic/deck/deck.ts";
import type { PlayTable } from "../../src/magic/play/public.ts";
import { starterCube } from "../../src/magic/starter/starter.ts";
import { quickDecks } from "../../src/magic/winston/quick-decks.ts";
import type { DraftRequest, Player, Scene } from "../../src/protocol/draft.ts";
import { launchOptions } from "../browser/find.ts";
import { after, bot, person, pilesNamed, requestFor, Stage } from "../browser/staging.ts";
import { goTo, installIn, restoreIn } from "../browser/visit.ts";
import { runCommand } from "../command.ts";

const SLOWDOWN = 4;
const LAUNCHES = 9;
const DRAFTS = 4;
const STORED = 1000;
const LONG_LIST = 5400;
const GAMES = 3;
const LONG_GAME = 40;
const CROWD = 45;
const CROWDED_TURNS = 10;

/** A frame has been painted by the time a task queued from its animation callback runs. */
const PAINTED =
  "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))";

const DRAFT_TAPS = {
  move: "Take or pass, tap to paint (at most 100)",
  pool: "Opening the pool on a bot's turn, tap to paint (at most 100)",
  cards: "The same tap, to the first cards in the sheet",
};

const GAME_TAPS = {
  choice: "choosing a card, a target or attackers, tap to paint (at most 100)",
  move: "a move, tap to paint (at most 100)",
  shown: "the same tap, to a change on the table, with any wait for a bot's response",
};

const DOMINION_TAPS = {
  play: "playing a card, tap to paint (at most 100)",
  other: "buying or ending the turn, tap to paint (at most 100)",
};

/** The start of a script that times taps. */
const TIMING = `
  const times = {};
  const find = (selector) => document.querySelector(selector);
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  /** Taps, and times each of the things that should then show. */
  function timed(button, signs) {
    const start = performance.now();
    const timings = Object.entries(signs).map(async ([kind, isShown]) => {
      await new Promise((done, fail) => {
        const watcher = new MutationObserver(() => isShown() && done(watcher.disconnect()));
        watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
        setTimeout(() => fail(new Error("Nothing followed a tap on " + button.textContent)), 60000);
      });
      times[kind] ??= [];
      times[kind].push((await ${PAINTED}) - start);
    });
    button.click();
    return Promise.all(timings);
  }`;

/** Plays on as a person would, and opens the pool on each of the bot's turns. Times every tap. */
const TIME_DRAFT = `(async () => {
  ${TIMING}
  for (let turn = 0; find(".board"); turn++) {
    const { sequence } = find("[data-sequence]").dataset;
    const moves = document.querySelectorAll(".actions button:enabled[aria-disabled=false]");
    if (moves.length > 0) {
      await timed(moves[turn % moves.length], { move: () => find("[data-sequence]").dataset.sequence !== sequence });
      if (!find(".waiting")) continue;
      // The bot is asked 400 ms after the move.
      await pause(360);
      if (!find(".pool-bar")) break;
      await timed(find(".pool-bar button"), { pool: () => find("dialog[open]"), cards: () => find("dialog .card") || !find(".board") });
      find("dialog[open]")?.close();
    }
    await pause(100);
  }
  return times;
})()`;

/** Plays each card that glows, and never blocks. With no limit of turns it attacks with everything. Times every tap. */
const timeGame = (turns: number): string => `(async () => {
  ${TIMING}
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (name) => all(".duel > .actions button:enabled, dialog[open] button").find(({ textContent }) => name.test(textContent));
  const sequence = () => find("[data-sequence]").dataset.sequence;
  const table = () => find(".duel")?.textContent;
  const tried = new Set();
  for (let ended = 0; find(".duel") && ended < ${turns}; await pause(150)) {
    if (find(".duel [aria-disabled=true]") || !find(".duel > .actions button, .ways") || named(/^Skip/)) continue;
    if (find("dialog[open] [aria-disabled=true]")) continue;
    if (find(".hold")) {
      find(".hold").click();
      continue;
    }
    const [before, drawn] = [sequence(), table()];
    const card = all(".held[data-look=open]").find(({ dataset }) => !tried.has(before + " " + dataset.ids));
    const button =
      named(/^Yes, go/) ??
      (named(/^End turn/) && (card ?? (${turns === Infinity} ? named(/^(All attack|Attack with)/) : null))) ??
      find(".duel > .actions .primary:enabled") ??
      find(".ways > button:enabled:not([aria-pressed])") ??
      named(/^(End turn|No blocks)/) ??
      find(".far [data-look=open]") ?? find(".piece[data-look=open]") ??
      all(".duel > .actions button:enabled").at(-1);
    if (button === card) tried.add(before + " " + card.dataset.ids);
    const isSettled = () => sequence() !== before || table() !== drawn || find("dialog[open]");
    const isAsked = !!find("dialog[open]");
    const isMoved = () => sequence() !== before;
    await timed(button, {
      first: isAsked ? isMoved : isSettled,
      last: () => table() !== drawn || (!isAsked && find("dialog[open]")),
    });
    const [first, last] = [times.first.pop(), times.last.pop()];
    if (!isMoved()) (times.choice ??= []).push(first);
    else {
      (times.move ??= []).push(first);
      (times.shown ??= []).push(last);
    }
    if (/^End turn/.test(button.textContent)) ended++;
  }
  return times;
})()`;

/** Plays every Laboratory, and buys the first of its list that glows. Times every tap, and counts the turns and plays. */
const TIME_LABORATORY = `(async () => {
  ${TIMING}
  const wanted = ["Colony", "Laboratory", "Platinum", "Gold", "Silver"];
  const lit = (zone, name) => find(zone + ' [data-look=open][data-card="' + name + '"]');
  for (; find(".realm"); await pause(150)) {
    const end = find(".realm > .actions .button");
    if (!end || find("[aria-disabled=true]")) continue;
    const warned = find("dialog[open] .actions .button:last-child");
    const play = lit(".dock", "Laboratory");
    const button = warned ?? play ?? wanted.map((name) => lit(".market", name)).find(Boolean) ?? end;
    const { sequence } = find("[data-sequence]").dataset;
    const isMoved = () => find("[data-sequence]").dataset.sequence !== sequence;
    await timed(button, { [play ? "play" : "other"]: () => isMoved() || (!warned && find("dialog[open]")) });
  }
  return { ...times, turns: [Number.parseInt(find("section > .heading .badge").textContent, 10)] };
})()`;

function percentile(times: readonly number[], share: number): number {
  return Math.round(
    at(
      times.toSorted((a, b) => a - b),
      Math.min(times.length - 1, Math.floor(times.length * share)),
    ),
  );
}

type Times = Record<string, number[]>;

function report(taps: readonly Times[], labels: Record<string, string>, start = ""): void {
  for (const [kind, what] of Object.entries(labels)) {
    const times = taps.flatMap((tap) => tap[kind] ?? []);
    console.log(
      `${start}${what}: ${percentile(times, 0.95)} ms at the 95th percentile of ${times.length}, median ${percentile(times, 0.5)}`,
    );
  }
}

async function slowed(page: Page): Promise<Page> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}

/** The median time from navigation to the painted home screen, and on through a tap to the painted cards. */
async function launch(page: Page, home: string, cards = ".face-up .card"): Promise<number> {
  const times: number[] = [];
  for (const _ of range(LAUNCHES)) {
    const fresh = await slowed(await page.context().newPage());
    await fresh.addInitScript(`window.launched = new Promise((resolve) => {
      let tapped = false;
      new MutationObserver(() => {
        const draft = document.querySelector("button.draft");
        if (draft && !tapped) {
          tapped = true;
          ${PAINTED}.then(() => draft.click());
        }
        if (document.querySelector("${cards}")) resolve(${PAINTED});
      }).observe(document, { subtree: true, childList: true });
    });`);
    await fresh.goto(home, { waitUntil: "commit" });
    times.push(await fresh.evaluate<number>("launched"));
    await fresh.close();
  }
  return percentile(times, 0.5);
}

/** Copies the one finished draft on the device until it holds `STORED`. */
const MULTIPLY = `new Promise((resolve) => {
  indexedDB.open("pocket-draft").onsuccess = async ({ target: { result: database } }) => {
    const stores = ["drafts", "deals", "log"];
    const read = (name) => new Promise((done) => { database.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) => done(target.result); });
    const [drafts, deals, log] = await Promise.all(stores.map(read));
    const summary = drafts.find(({ toAct }) => toAct === null);
    const records = [[summary], deals.filter(({ draft }) => draft === summary.id), log.filter(({ draft }) => draft === summary.id)];
    const transaction = database.transaction(stores, "readwrite");
    for (let copy = drafts.length; copy < ${STORED}; copy++) {
      const id = "copy-" + copy;
      stores.forEach((name, index) => { for (const record of records[index]) transaction.objectStore(name).put(index === 0 ? { ...record, id } : { ...record, draft: id }); });
    }
    transaction.oncomplete = () => resolve(database.close());
  };
})`;

/** Opens the app, offline, on a new device that holds the stage's saves. */
type Device = (stage: Stage) => Promise<[page: Page, home: string]>;

const TABLE = [person("Ana"), bot("expert")];

async function timeTaps(page: Page, drafts: readonly string[], script: string): Promise<Times[]> {
  await slowed(page);
  const taps: Times[] = [];
  for (const draft of drafts) {
    await goTo(page, `draft/${draft}`);
    await page.locator(".board").waitFor();
    taps.push(await page.evaluate(script));
  }
  await page.context().close();
  return taps;
}

async function benchDrafts(device: Device): Promise<void> {
  const usual = new Stage(1);
  const fresh: string[] = [];
  while (fresh.length < DRAFTS) fresh.push(await usual.draft(requestFor("winston", TABLE), after(0)));
  await usual.draft(requestFor("winston", TABLE), after(50));
  const [page, home] = await device(usual);
  const light = await launch(page, home);
  report(await timeTaps(page, fresh, TIME_DRAFT), DRAFT_TAPS);

  const crowded = new Stage(2);
  const cards = range(LONG_LIST).map((copy) => ({
    ...at(starterCube, copy % starterCube.length),
    name: `Card ${copy}`,
  }));
  await crowded.draft(requestFor("winston", TABLE));
  await crowded.draft(requestFor("winston", TABLE, {}, cards), after(50));
  const [fullPage, fullHome] = await device(crowded);
  await fullPage.evaluate(MULTIPLY);
  const heavy = await launch(fullPage, fullHome);
  await fullPage.context().close();
  console.log(`Offline launch to a resumed draft: ${light} ms (at most 1,000)`);
  console.log(
    `The same with ${STORED} drafts and a ${LONG_LIST}-card list: ${heavy} ms, ${(heavy / light).toFixed(2)} times that (at most 1.5)`,
  );
}

function gameFor(players: readonly Player[], seed: number): DraftRequest {
  const cards = quickDecks(starterCube, seededChance(seed)).flatMap((deck, seat) =>
    allCards(deck).map(({ name }) => ({ seat, name })),
  );
  return { ...requestFor("magic", players), source: { name: "Starter cube", cards } };
}

/** Random moves seldom attack, so most games between two people go on, and fill the table. */
async function longGame(): Promise<[Stage, Scene]> {
  for (let seed = GAMES; ; seed++) {
    const stage = new Stage(seed);
    const id = await stage.draft(gameFor([person("Ana"), person("Ben")], seed), after(0));
    const scene = await stage.playOn(id, ({ table }) => (table as PlayTable).turn >= LONG_GAME);
    if (scene.draft.toAct !== null && (scene.table as PlayTable).battlefield.length >= CROWD)
      return [stage, scene];
  }
}

async function benchMagic(device: Device): Promise<void> {
  const usual = new Stage(3);
  const fresh: string[] = [];
  for (const seed of range(GAMES)) fresh.push(await usual.draft(gameFor(TABLE, seed), after(0)));
  const [page] = await device(usual);
  report(await timeTaps(page, fresh, timeGame(Infinity)), GAME_TAPS, "Magic, ");

  const [long, scene] = await longGame();
  const { turn, battlefield } = scene.table as PlayTable;
  const [fullPage, home] = await device(long);
  const time = await launch(fullPage, home, ".permanent .card");
  console.log(
    `Offline launch to a game of Magic of ${turn} turns, ${scene.draft.sequence} moves and ${battlefield.length} permanents: ${time} ms (at most 1,000)`,
  );
  report(await timeTaps(fullPage, [scene.draft.id], timeGame(CROWDED_TURNS)), GAME_TAPS, "In that game, ");
}

/** The Kingdom holds no Attack, so every tap is of the player's own turn. Colonies make the game long. */
async function benchDominion(device: Device): Promise<void> {
  const stage = new Stage(5);
  const cards = pilesNamed([
    "Laboratory",
    "Cellar",
    "Chapel",
    "Village",
    "Workshop",
    "Remodel",
    "Throne Room",
    "Festival",
    "Mine",
    "Harbinger",
  ]);
  const options = { ...ordinaryOptions(2, cards), colonies: true };
  const request = {
    format: "dominion",
    players: [person("Ana"), bot()],
    options,
    source: { name: "Base", cards },
  };
  const fresh: string[] = [];
  while (fresh.length < GAMES) fresh.push(await stage.draft(request, after(0)));
  const [page] = await device(stage);
  const games = await timeTaps(page, fresh, TIME_LABORATORY);
  for (const { play = [], other = [], turns } of games)
    console.log(
      `A Laboratory deck: ${play.length + other.length} taps in ${turns} turns, ${play.length} of them to play Actions (at most 130 in 27)`,
    );
  report(games, DOMINION_TAPS, "Dominion, ");
}

const PARTS = { drafts: benchDrafts, magic: benchMagic, dominion: benchDominion };

await runCommand(
  "Usage: tsx tools/bench/app.ts [--only drafts|magic|dominion]\nTimes taps and launches of the built app, offline, with the page slowed four times.",
  async () => {
    const { only } = parseArgs({ options: { only: { type: "string" } } }).values;
    const parts = Object.entries(PARTS).filter(([name]) => name === (only ?? name));
    if (parts.length === 0) throw new Error(`--only must be drafts, magic or dominion, not "${only}".`);
    const browser = await chromium.launch(launchOptions());
    const device: Device = async (stage) => {
      const page = await (await browser.newContext({ viewport: { width: 390, height: 844 } })).newPage();
      const home = await installIn(page);
      await restoreIn(page, await stage.backup());
      return [page, home];
    };
    try {
      for (const [, bench] of parts) await bench(device);
    } finally {
      await browser.close();
    }
  },
);
