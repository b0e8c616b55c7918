import { readFileSync } from "node:fs";
import { installIn, restoreIn } from "../tools/browser/visit.ts";
import { button, decide, expect, liftCurtain, setVisibility, test } from "./app.ts";
import { after, bot, goTo, person, readStore, requestFor, sitDownAt, stage } from "./staged.ts";
import { faceUp, nextTurn } from "./winston.ts";

const SOLO = requestFor("winston", [person("Ana"), bot()]);
const PAIR = requestFor("winston", [person("Ana"), person("Ben")]);
const title = (page) => page.getByRole("heading", { level: 1 });
const worker = (page, name) => page.workers().find((candidate) => candidate.url().includes(name));

/** Makes the engine's next write of a move run this code instead. */
const spoilNextWrite = (page, code) =>
  worker(page, "engine").evaluate(`{
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (record) {
      IDBObjectStore.prototype.add = add;
      ${code}
    };
  }`);

test("a move is shown only after a write of strict durability", async ({ page }) => {
  await sitDownAt(page, SOLO, after(0));
  await spoilNextWrite(page, "self.durability = this.transaction.durability; return add.call(this, record);");
  await decide(page, /^Pass/);
  expect(await worker(page, "engine").evaluate("self.durability")).toBe("strict");
  expect(await readStore(page, "log")).toHaveLength(1);
});

for (const [fault, code, message] of [
  ["a full disk", 'throw new DOMException("Full", "QuotaExceededError");', "out of room"],
  [
    "a write that hangs",
    "const spin = () => { this.count().onsuccess = () => spin(); }; spin(); return add.call(this, record);",
    "may not be saved",
  ],
]) {
  test(`${fault} is reported, shows no move, and play goes on`, async ({ page }) => {
    await sitDownAt(page, SOLO, after(0));
    await spoilNextWrite(page, code);
    await button(page, /^Pass/).tap();
    await expect(page.locator(".notice")).toContainText(message, { timeout: 40_000 });
    await expect(title(page)).toHaveText("Your turn: pile 1");
    expect(await readStore(page, "log")).toEqual([]);
    await decide(page, /^Pass/);
  });
}

test("a bot's move that cannot be saved waits to be tried again", async ({ page }) => {
  await sitDownAt(page, SOLO, after(0));
  await worker(page, "engine").evaluate(`{
    const { add } = IDBObjectStore.prototype;
    self.refusals = 0;
    IDBObjectStore.prototype.add = function (record) {
      if (record.seat === 1 && !self.hasRoom && ++refusals) throw new DOMException("Full", "QuotaExceededError");
      return add.call(this, record);
    };
  }`);
  await decide(page, /^Take/);
  await expect(page.locator(".notice")).toContainText("out of room");
  await page.waitForTimeout(1500);
  expect(await worker(page, "engine").evaluate("self.hasRoom = true, refusals")).toBe(1);
  await button(page, "Try again").tap();
  await nextTurn(page);
});

test("a lost connection is reopened without a word", async ({ page }) => {
  await sitDownAt(page, SOLO, after(0));
  await spoilNextWrite(
    page,
    'this.transaction.db.close(); throw new DOMException("Connection lost", "UnknownError");',
  );
  await decide(page, /^Pass/);
  await expect(page.locator(".notice")).toHaveCount(0);
});

test("dead workers are replaced, and the draft goes on", async ({ page }) => {
  await sitDownAt(page, SOLO, after(0));
  await decide(page, /^Take/);
  await nextTurn(page);
  await worker(page, "bots").evaluate("setTimeout(close)");
  const replaced = page.waitForEvent("worker");
  await decide(page, /^Take/);
  await expect(page.locator(".notice")).toContainText("a casual bot chose for it");
  await nextTurn(page);
  await decide(page, /^Take/);
  await nextTurn(page);
  await replaced;
  const cards = await faceUp(page);
  await worker(page, "engine").evaluate("setTimeout(close)");
  await button(page, /^Pass/).tap();
  await expect(page.locator(".notice")).toContainText("restarted");
  expect(await faceUp(page)).toEqual(cards);
  await decide(page, /^Pass/);
});

test("a hidden app covers its cards and leaves the database alone until it is back", async ({ page }) => {
  await sitDownAt(page, requestFor("winston", [person("Ana"), bot(), person("Ben")]), after(0));
  await liftCurtain(page);
  await worker(page, "engine").evaluate("self.calls = 0; addEventListener('message', () => calls++)");
  await setVisibility(page, "hidden");
  await expect(page.locator(".card")).toHaveCount(0);
  expect(await worker(page, "engine").evaluate("calls")).toBe(0);

  await setVisibility(page, "visible");
  await liftCurtain(page);
  // The app is hidden in the moment before the bot would move.
  await page.evaluate(() => {
    const hide = () =>
      document.querySelector(".waiting") &&
      Object.defineProperty(document, "visibilityState", { value: "hidden" });
    window.watcher = new MutationObserver(hide);
    watcher.observe(document.body, { subtree: true, childList: true });
  });
  await decide(page, /^Take/);
  await page.waitForTimeout(1000);
  expect(await readStore(page, "log")).toHaveLength(1);
  await page.evaluate("watcher.disconnect()");
  await setVisibility(page, "visible");
  await expect(page.getByRole("heading", { name: "Pass the phone to Ben" })).toBeVisible();
});

test("a browser that refuses storage says what to do", async ({ page }) => {
  await expect.poll(() => worker(page, "engine")).toBeDefined();
  await worker(page, "engine").evaluate(
    `IDBDatabase.prototype.transaction = () => { throw new DOMException("Denied", "SecurityError"); }`,
  );
  await goTo(page, "new/magic");
  await expect(page.getByRole("alert")).toContainText("private windows");
});

test("a damaged draft is kept, named and exportable, and the others still open", async ({ page }) => {
  const [broken] = await stage(page, [SOLO, after(4)], [PAIR, after(0)]);
  await page.evaluate((id) => {
    indexedDB.open("pocket-draft").onsuccess = ({ target: { result: database } }) => {
      database.transaction("log", "readwrite").objectStore("log").delete([id, 0]);
      database.transaction("drafts", "readwrite").objectStore("drafts").put({ id: "rubble", players: 7 });
      database.close();
    };
  }, broken);
  await expect.poll(async () => (await readStore(page, "drafts")).length).toBe(3);
  await goTo(page, "");
  await expect(button(page, /^Damaged draft/)).toBeVisible();
  await button(page, /^Ana and Bot/).tap();
  await expect(page.getByRole("alert")).toContainText("damaged. Part of it is missing");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, /save it to a file/).tap()]);
  expect(JSON.parse(readFileSync(await file.path())).drafts[0].summary.id).toBe(broken);
  await button(page, "Home").tap();
  await button(page, /^Ana and Ben/).tap();
  await expect(page.locator(".curtain")).toBeVisible();
});

test("a second tab catches up, with its curtain down", async ({ page, context }) => {
  await sitDownAt(page, PAIR, after(0));
  const other = await context.newPage();
  await other.goto(page.url());
  await liftCurtain(other);
  await liftCurtain(page);
  await decide(page, /^Take/);
  await expect(other.getByRole("heading", { name: "Pass the phone to Ben" })).toBeVisible();
  await expect(other.locator(".card")).toHaveCount(0);
});

test("an old tab steps aside for a newer database, and says so", async ({ page }) => {
  await sitDownAt(page, SOLO, after(0));
  await page.evaluate(
    () => new Promise((done) => indexedDB.open("pocket-draft", 99).addEventListener("success", () => done())),
  );
  await button(page, /^Take/).tap();
  await expect(page.getByRole("alert")).toContainText("updated in another tab");
});

test("a backup carries a draft to another device", async ({ page, browser }) => {
  await sitDownAt(page, SOLO, after(9));
  const cards = await faceUp(page);
  await goTo(page, "device");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Back up everything").tap(),
  ]);
  const file = readFileSync(await download.path());

  const other = await browser.newPage();
  await installIn(other);
  await restoreIn(other, file.subarray(0, 999));
  await expect(other.getByText("cut short")).toBeVisible();
  await restoreIn(other, file);
  await expect(other.getByText("Restored 1 draft")).toBeVisible();
  await goTo(other, "");
  await button(other, /^Ana and Bot/).tap();
  await nextTurn(other);
  expect(await faceUp(other)).toEqual(cards);
  await other.close();
});
