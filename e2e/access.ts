import AxeBuilder from "@axe-core/playwright";
import { expect } from "./app.ts";

/** Whatever is cut off at the sides, or lies beyond the reach of scrolling. */
function outOfReach() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const control of scope.querySelectorAll("button, input:not([hidden]), select, summary")) {
    if (!control.checkVisibility()) continue;
    control.scrollIntoView({ block: "center" });
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const hit = document.elementFromPoint(
      (left + right) / 2,
      (Math.max(0, top) + Math.min(innerHeight, bottom)) / 2,
    );
    // Cards on offer lie over the table, and have a button that puts them aside.
    const isUnderOffer = hit?.closest(".on-offer") && !control.closest(".on-offer");
    const isHit = isUnderOffer || (control.closest("label") ?? control).contains(hit);
    if (left < -1 || right > innerWidth + 1 || !isHit) faults.push(control.outerHTML.slice(0, 120));
  }
  return faults;
}

/** In the page: notes the controls that Tab must reach, and strikes off each that takes the focus and shows it. */
function watchFocus() {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const stops = [...scope.querySelectorAll("button, input, select, textarea, summary, a, [tabindex='0']")];
  // Tab reaches one radio button of a group, and the arrow keys the rest.
  const stopOf = (control) =>
    control.type === "radio" ? stops.find(({ name }) => name === control.name) : control;
  window.unreached = new Set(
    stops.filter((stop) => stop.checkVisibility() && !stop.matches(":disabled")).map(stopOf),
  );
  scope.addEventListener("focusin", ({ target }) => {
    if (getComputedStyle(target).outlineStyle !== "none") unreached.delete(stopOf(target));
  });
  return unreached.size;
}

/** The controls that a round of the Tab key misses. */
async function outOfTabOrder(page) {
  const stops = await page.evaluate(watchFocus);
  // The round also passes through the browser's own bar, and whatever scrolls.
  await Promise.all(Array.from({ length: stops + 4 }, () => page.keyboard.down("Tab")));
  await page.keyboard.up("Tab");
  return page.evaluate(() => [...unreached].map(({ outerHTML }) => outerHTML.slice(0, 120)));
}

/** Runs axe in both themes, tabs through the controls, and checks the layout with text at its usual size and at 200%. */
export async function check(page, name, ready) {
  await page.locator(ready).first().waitFor();
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    // Loading axe takes as long as running it, so a page is given it once.
    const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
    const axe = new AxeBuilder({ page, axeSource }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    expect
      .soft(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),
        `${name}, ${colorScheme}`,
      )
      .toEqual([]);
  }
  expect.soft(await outOfTabOrder(page), `${name}, by keyboard`).toEqual([]);
  const devTools = await page.context().newCDPSession(page);
  for (const standard of [32, 16]) {
    await devTools.send("Page.setFontSizes", { fontSizes: { standard } });
    await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
    expect.soft(await page.evaluate(outOfReach), `${name}, text at ${standard}px`).toEqual([]);
  }
}
