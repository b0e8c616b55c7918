import { test as base, expect } from "@playwright/test";
import { serveBuild } from "../tools/static-server.ts";

const FOLDER = "/any/folder";

/**
 * Every test gets the built app, visited once from a folder of a static host that is then stopped.
 * It fails on any error in the page, and on any request to another address.
 */
export const test = base.extend({
  page: async ({ page, context }, use) => {
    const server = await serveBuild("dist", 0, "127.0.0.1", FOLDER);
    const home = `http://127.0.0.1:${server.address().port}${FOLDER}/`;
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on(
      "request",
      (request) =>
        /^(data|blob):/.test(request.url()) || request.url().startsWith(home) || faults.push(request.url()),
    );
    await page.goto(home);
    await expect(page.getByText("Ready offline")).toBeVisible();
    server.close();
    server.closeAllConnections();
    await page.reload();
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Seats people by name, and a bot for each null. */
export async function seat(page, names) {
  for (const [index, name] of names.entries()) {
    if (index >= 2) await button(page, "Add a seat").click();
    const kind = page.getByRole("radiogroup", { name: `Seat ${index + 1}` });
    await kind.getByRole("radio", { name: name === null ? "Bot" : "Person" }).check();
    if (name) await page.getByLabel(`Name in seat ${index + 1}`).fill(name);
  }
}

export async function liftCurtain(page) {
  await button(page, /^Hold to look/).hover();
  await page.mouse.down();
  await expect(page.locator(".curtain")).toBeHidden();
  await page.mouse.up();
}

export function switchApps(page) {
  return page.evaluate(() => {
    for (const state of ["hidden", "visible"]) {
      Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
}

/** Taps a button that makes a move, and waits for the screen to follow. */
export async function decide(page, name) {
  const bar = page.getByRole("heading", { level: 1 });
  await expect(button(page, name)).toBeEnabled();
  const before = await bar.textContent();
  await button(page, name).click();
  await expect(bar).not.toHaveText(before);
}

/** Reads a store straight from the disk, from a second page so that nothing reaches the first. */
export async function readStore(page, store) {
  const other = await page.context().newPage();
  await other.goto(page.url().split("#")[0]);
  const records = await other.evaluate(async (name) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("pocket-draft"));
    return done(database.transaction(name).objectStore(name).getAll());
  }, store);
  await other.close();
  return records;
}
