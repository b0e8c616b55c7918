import { test as base, expect } from "@playwright/test";
import { hold } from "../tools/browser/touch.ts";
import { installIn } from "../tools/browser/visit.ts";

/** A mouse clicks only where it was pressed, so it hides faults that a finger meets. */
function refuseMouse() {
  addEventListener("pointerdown", ({ pointerType }) => {
    if (pointerType === "mouse") throw new Error("Tests touch: use tap(), not click() or check().");
  });
}

/**
 * Every test gets the built app, visited once from a folder of a static host that is then stopped.
 * It fails on any error in the page, on any use of a mouse, and on any request to another address.
 */
export const test = base.extend({
  /** Whether a mock stands in for other sites. Its test then accounts for the requests. */
  mocked: false,
  page: async ({ page, context, mocked }, use) => {
    const errors = [];
    const requests = [];
    context.on("weberror", (error) => errors.push(error.error().message));
    context.on("request", (request) => requests.push(request.url()));
    await context.addInitScript(refuseMouse);
    const home = await installIn(page);
    await use(page);
    expect(errors).toEqual([]);
    if (mocked) return;
    expect(requests.filter((url) => !/^(data|blob):/.test(url) && !url.startsWith(home))).toEqual([]);
  },
});

export { hold, tapQuickly } from "../tools/browser/touch.ts";
export { expect };

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Seats people by name, and a bot for each null. */
export async function seat(page, names) {
  for (const [index, name] of names.entries()) {
    if (index >= 2) await button(page, "Add a seat").tap();
    const kind = page.getByRole("radiogroup", { name: `Seat ${index + 1}` });
    await kind.getByRole("radio", { name: name === null ? "Bot" : "Person" }).tap();
    if (name) await page.getByLabel(`Name in seat ${index + 1}`).fill(name);
  }
}

/** Waits out the guards against double taps. A tap would too, but it retries only every half second. */
export function settled(page) {
  const guards = page.locator(".tap-shield, button[aria-disabled=true]");
  return expect.poll(() => guards.count(), { intervals: [40] }).toBe(0);
}

export async function liftCurtain(page, how = {}) {
  await settled(page);
  await hold(button(page, /^Hold to (look|start)/), {
    ...how,
    during: () => expect(page.locator(".curtain")).toBeHidden(),
  });
}

export function setVisibility(page, state) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, state);
}

export async function switchApps(page) {
  await setVisibility(page, "hidden");
  await setVisibility(page, "visible");
}

/** Taps a button that makes a move, and waits for the screen to follow. */
export async function decide(page, name) {
  const bar = page.getByRole("heading", { level: 1 });
  await settled(page);
  await expect(button(page, name)).toBeEnabled();
  const before = await bar.textContent();
  await button(page, name).tap();
  await expect(bar).not.toHaveText(before);
}
