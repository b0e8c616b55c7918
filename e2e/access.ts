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
    if (left < -1 || right > innerWidth + 1 || !(control.closest("label") ?? control).contains(hit))
      faults.push(control.outerHTML.slice(0, 120));
  }
  return faults;
}

/** Runs axe in both themes, then checks the layout at 320 px, with text at its usual size and at 200%. */
export async function check(page, name, ready) {
  await page.locator(ready).first().waitFor();
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    expect
      .soft(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`)),
        `${name}, ${colorScheme}`,
      )
      .toEqual([]);
  }
  const devTools = await page.context().newCDPSession(page);
  for (const standard of [32, 16]) {
    await devTools.send("Page.setFontSizes", { fontSizes: { standard } });
    await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
    expect.soft(await page.evaluate(outOfReach), `${name}, text at ${standard}px`).toEqual([]);
  }
}
