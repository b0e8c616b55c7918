import { chromium, type Page } from "@playwright/test";
import { at, range } from "../../src/engine/arrays.ts";
import { starterCube } from "../../src/magic/starter/starter.ts";
import { launchOptions } from "../browser/find.ts";
import { after, bot, person, requestFor, Stage } from "../browser/staging.ts";
import { goTo, installIn, restoreIn } from "../browser/visit.ts";
import { runCommand } from "../command.ts";

const SLOWDOWN = 4;
const LAUNCHES = 9;
const DRAFTS = 4;
const STORED = 1000;
const LONG_LIST = 5400;

/** A frame has been painted by the time a task queued from its animation callback runs. */
const PAINTED =
  "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))";

const TAPS = {
  move: "Take or pass, tap to paint (at most 100)",
  pool: "Opening the pool on a bot's turn, tap to paint (at most 100)",
  cards: "The same tap, to the first cards in the sheet",
};

/** Plays on as a person would, and opens the pool on each of the bot's turns. Times every tap. */
const TIME_TAPS = `(async () => {
  const times = { move: [], pool: [], cards: [] };
  const find = (selector) => document.querySelector(selector);
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  /** Taps, and times each of the things that should then show. */
  function timed(button, signs) {
    const start = performance.now();
    const timings = Object.entries(signs).map(async ([kind, isShown]) => {
      await new Promise((done) => {
        const watcher = new MutationObserver(() => isShown() && done(watcher.disconnect()));
        watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
      });
      times[kind].push((await ${PAINTED}) - start);
    });
    button.click();
    return Promise.all(timings);
  }
  for (let turn = 0; find(".board"); turn++) {
    const { sequence } = find("[data-sequence]").dataset;
    const moves = document.querySelectorAll(".actions button:enabled[aria-disabled=false]");
    if (moves.length > 0) {
      await timed(moves[turn % moves.length], { move: () => find("[data-sequence]").dataset.sequence !== sequence });
      if (!find(".waiting")) continue;
      // The bot is asked 400 ms after the move.
      await pause(360);
      if (!find(".belongings")) break;
      await timed(find(".belongings button"), { pool: () => find("dialog[open]"), cards: () => find("dialog .card") || !find(".board") });
      find("dialog[open]")?.close();
    }
    await pause(100);
  }
  return times;
})()`;

function percentile(times: readonly number[], share: number): number {
  return Math.round(
    at(
      times.toSorted((a, b) => a - b),
      Math.min(times.length - 1, Math.floor(times.length * share)),
    ),
  );
}

async function slowed(page: Page): Promise<Page> {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return page;
}

/** The median time from navigation to the painted home screen, and on through a tap to the painted cards. */
async function launch(page: Page, home: string): Promise<number> {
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
        if (document.querySelector(".face-up .card")) resolve(${PAINTED});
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

await runCommand(
  "Times taps and launches of the built app, offline, with the page slowed four times.",
  async () => {
    const table = [person("Ana"), bot("expert")];
    const browser = await chromium.launch(launchOptions());
    const device = async (stage: Stage): Promise<[Page, string]> => {
      const page = await (await browser.newContext({ viewport: { width: 390, height: 844 } })).newPage();
      const home = await installIn(page);
      await restoreIn(page, await stage.backup());
      return [page, home];
    };
    try {
      const usual = new Stage(1);
      const fresh: string[] = [];
      while (fresh.length < DRAFTS) fresh.push(await usual.draft(requestFor("winston", table), after(0)));
      await usual.draft(requestFor("winston", table), after(50));
      const [page, home] = await device(usual);
      const light = await launch(page, home);

      await slowed(page);
      const taps: Record<string, number[]>[] = [];
      for (const draft of fresh) {
        await goTo(page, `draft/${draft}`);
        await page.locator(".board").waitFor();
        taps.push(await page.evaluate(TIME_TAPS));
      }
      for (const [kind, what] of Object.entries(TAPS)) {
        const times = taps.flatMap((tap) => tap[kind] ?? []);
        console.log(
          `${what}: ${percentile(times, 0.95)} ms at the 95th percentile of ${times.length}, median ${percentile(times, 0.5)}`,
        );
      }
      await page.context().close();

      const crowded = new Stage(2);
      const cards = range(LONG_LIST).map((copy) => ({
        ...at(starterCube, copy % starterCube.length),
        name: `Card ${copy}`,
      }));
      await crowded.draft(requestFor("winston", table));
      await crowded.draft(requestFor("winston", table, {}, cards), after(50));
      const [fullPage, fullHome] = await device(crowded);
      await fullPage.evaluate(MULTIPLY);
      const heavy = await launch(fullPage, fullHome);
      console.log(`Offline launch to a resumed draft: ${light} ms (at most 1,000)`);
      console.log(
        `The same with ${STORED} drafts and a ${LONG_LIST}-card list: ${heavy} ms, ${(heavy / light).toFixed(2)} times that (at most 1.5)`,
      );
    } finally {
      await browser.close();
    }
  },
);
