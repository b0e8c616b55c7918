import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { type BrowserContext, chromium, type Page } from "@playwright/test";
import { at } from "../../src/engine/arrays.ts";
import { seededChance } from "../../src/engine/chance.ts";
import type { Probe } from "../../src/engine/probe.ts";
import { replay } from "../../src/engine/replay.ts";
import { extended, NO_MOVES } from "../../src/engine/undo.ts";
import { FORMATS, type FormatEntry } from "../../src/formats.ts";
import { loadFormat } from "../../src/load-format.ts";
import { withDeadline } from "../../src/protocol/deadline.ts";
import type { DraftCardsRecord, LogRecord, StoredDeal } from "../../src/store/database.ts";
import { entriesIn } from "../../src/store/drafts.ts";
import { launchOptions } from "./find.ts";
import { after, person, requestFor, Stage } from "./staging.ts";
import { AUTOPLAY, installIn, readStore, restoreIn } from "./visit.ts";

const VICTIMS = ["page", "workers", "browser"] as const;
const LONGEST_LIFE = 1500;

/** Reports each move as it is shown, and plays on. */
const PLAY_AND_REPORT = `${AUTOPLAY}
  const table = document.querySelector("[data-sequence]");
  new MutationObserver(() => console.log("shown", table.dataset.sequence)).observe(table, { attributes: true });
  window.player = setInterval(autoplay, 25);`;

interface Device {
  readonly context: BrowserContext;
  page: Page;
}

/** Some of the driver's calls have no time limit of their own. */
function inTime<T>(what: string, call: Promise<T>): Promise<T> {
  return withDeadline(call, 45_000, () => assert.fail(`${what} took too long`));
}

async function switchOn(profile: string): Promise<Device> {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions(),
    viewport: { width: 360, height: 740 },
  });
  return { context, page: await context.newPage() };
}

/** No process gets the chance to tidy up. */
async function killProcesses({ context }: Device, only?: "renderer"): Promise<void> {
  const devTools = await context.browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await devTools?.send("SystemInfo.getProcessInfo")) ?? {};
  assert(processInfo.length > 0, "The browser names no processes");
  for (const { id } of processInfo.filter(({ type }) => !only || type === only)) {
    try {
      process.kill(id, "SIGKILL");
    } catch {
      // It died with its parent.
    }
  }
}

async function checkSave(page: Page, entry: FormatEntry, draft: string, shown: number): Promise<void> {
  const { game } = (await loadFormat(entry.id)) ?? assert.fail(entry.id);
  const probe: Probe = (await import(`../../src/${entry.game}/${entry.folder}/probe.ts`)).probe;
  const stored =
    (await readStore<StoredDeal>(page, "deals")).find((record) => record.draft === draft) ??
    assert.fail(draft);
  const { cards } =
    (await readStore<DraftCardsRecord>(page, "draftCards")).find(({ id }) => id === stored.cardsId) ??
    assert.fail(draft);
  const deal = { ...stored, setup: { ...stored.setup, cards } };
  const log = entriesIn(await readStore<LogRecord>(page, "log")).filter((record) => record.draft === draft);
  assert(log.length >= shown, `Only ${log.length} of ${shown} moves shown are on the disk`);
  const census = (entries: readonly LogRecord[]): number[] =>
    probe.census(replay({ game }, deal, extended(NO_MOVES, entries).steps)).sort((a, b) => a - b);
  assert.deepEqual(census(log), census([]), "A card was lost or doubled");
}

/** Kills the page, the workers or the browser in the middle of play, again and again. Returns the moves made. */
export async function soak(kills: number, seed: number, report: (line: string) => void): Promise<number> {
  const chance = seededChance(seed);
  const stage = new Stage(seed);
  const rounds = Math.ceil(kills / FORMATS.length / 4);
  const drafts: string[][] = [];
  for (const { id: format } of FORMATS) {
    const ids: string[] = [];
    while (ids.length < rounds)
      ids.push(await stage.draft(requestFor(format, [person("Ana"), person("Ben")]), after(0)));
    drafts.push(ids);
  }
  const profile = mkdtempSync(join(tmpdir(), "pocket-draft-"));
  let device = await switchOn(profile);
  const reached = new Map<string, number>();
  try {
    const home = await installIn(device.page);
    await restoreIn(device.page, await stage.backup());
    // The browser writes its own record of the service worker lazily. That is not under test.
    await device.context.close();
    device = await switchOn(profile);

    for (let kill = 0; kill < kills; kill++) {
      const entry = at(FORMATS, kill % FORMATS.length);
      const format = entry.id;
      const draft = at(at(drafts, kill % FORMATS.length), Math.floor(kill / FORMATS.length / 4));
      const victim = at(VICTIMS, kill % VICTIMS.length);
      const address = `${home}#/draft/${draft}`;
      const sequenceShown = async (): Promise<number> =>
        Number(await device.page.locator("[data-sequence]:has(main)").getAttribute("data-sequence"));

      await inTime("Closing the page", device.page.close());
      device.page = await inTime("A new page", device.context.newPage());
      await device.page.goto(address);
      let shown = await sequenceShown();
      device.page.on("console", (message) => {
        if (message.text().startsWith("shown ")) shown = Math.max(shown, Number(message.text().slice(6)));
      });
      await device.page.evaluate(PLAY_AND_REPORT);
      await device.page.waitForTimeout(400 + chance.below(LONGEST_LIFE));

      if (victim === "workers") {
        await Promise.all(
          device.page.workers().map((worker) => worker.evaluate("setTimeout(close)").catch(() => null)),
        );
        // The page itself must notice, and bring new workers.
        await device.page.evaluate(
          `clearInterval(player); document.dispatchEvent(new Event("visibilitychange"))`,
        );
        await device.page.waitForEvent("worker");
        await device.page.waitForTimeout(600);
      } else {
        const died =
          victim === "page" ? device.page.waitForEvent("crash") : device.context.waitForEvent("close");
        await inTime("Killing", killProcesses(device, victim === "page" ? "renderer" : undefined));
        await died;
        if (victim === "browser") device = await switchOn(profile);
        else {
          // A page opened too soon can be given a process that is already dying.
          await pause(500);
          device.page = await inTime("A page after the crash", device.context.newPage());
        }
        await device.page.goto(address);
      }

      // A move may be on the disk a moment before it is shown, but never the other way round.
      const resumed = await sequenceShown();
      assert(
        resumed === shown || resumed === shown + 1,
        `${format} resumed at move ${resumed}, after showing ${shown}`,
      );
      if ((await loadFormat(format))?.hasSecrets && (await device.page.locator(".board").count()) > 0) {
        assert.equal(
          await device.page.locator(".curtain").count(),
          1,
          `${format} resumed with the curtain up`,
        );
      }
      await inTime("Reading the save", checkSave(device.page, entry, draft, shown));
      reached.set(draft, resumed);
      report(`${kill + 1}: killed the ${victim} in ${format}, resumed at move ${resumed}`);
    }
  } finally {
    await device.context.close();
    rmSync(profile, { recursive: true, force: true });
  }
  return [...reached.values()].reduce((sum, moves) => sum + moves, 0);
}
