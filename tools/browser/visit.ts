import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { serveBuild } from "../serve/server.ts";

export const AUTOPLAY = readFileSync(new URL("./autoplay.js", import.meta.url), "utf8");

/** Serves the built app for the length of one visit, so that all that follows is offline. Returns its address. */
export async function visitOnce(visit: (home: string) => Promise<unknown>): Promise<string> {
  // A folder, to show that the app runs from any.
  const server = await serveBuild("dist", 0, "127.0.0.1", "/any/folder");
  const home = `http://127.0.0.1:${(server.address() as AddressInfo).port}/any/folder/`;
  try {
    await visit(home);
  } finally {
    server.close();
    server.closeAllConnections();
  }
  return home;
}

export async function installIn(page: Page): Promise<string> {
  const home = await visitOnce(async (address) => {
    await page.goto(address);
    await page.getByText("Ready offline").waitFor();
  });
  await page.reload();
  return home;
}

export function goTo(page: Page, path: string): Promise<void> {
  return page.evaluate((hash) => location.assign(hash), `#/${path}`);
}

export async function restoreIn(page: Page, buffer: Buffer): Promise<void> {
  await goTo(page, "device");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
  await page.locator("[role=status] .callout").waitFor();
}

export function readStore<T>(page: Page, store: string): Promise<T[]> {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open("pocket-draft").onsuccess = ({ target: { result: database } }) => {
      database.transaction("${store}").objectStore("${store}").getAll().onsuccess = ({ target }) => resolve(target.result);
      database.close();
    };
  })`);
}
