import { button, expect, test } from "./app.ts";
import { after, bot, goTo, person, requestFor, sitDownAt } from "./staged.ts";
import { nextTurn } from "./winston.ts";

const SOLO = requestFor("winston", [person("Ana"), bot()]);

test("Install uses the browser's prompt where there is one, and gives directions where not", async ({
  page,
}) => {
  await button(page, "Install").tap();
  await expect(page.getByText(/in Safari, tap Share.*starts empty/)).toBeVisible();
  await page.goBack();
  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, "Install").tap();
  expect(await page.evaluate("window.prompted")).toBe(true);
});

test("the screen is kept awake at the table, and storage is asked to last", async ({ page }) => {
  await page.evaluate(() => {
    window.asked = [];
    navigator.wakeLock.request = async () => asked.push("awake") && { release: () => asked.push("asleep") };
    navigator.storage.persist = async () => asked.push("persist");
  });
  await button(page, "New draft").first().tap();
  await button(page, "Start the draft").tap();
  await nextTurn(page);
  await page.goBack();
  await expect.poll(() => page.evaluate("asked")).toEqual(["persist", "awake", "asleep"]);
});

test("a notch covers no button, upright or on its side, and pulling down does not reload", async ({
  page,
  context,
}) => {
  await sitDownAt(page, SOLO, after(0));
  await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
  const devTools = await context.newCDPSession(page);
  const covered = (insets) =>
    page.evaluate(
      ({ top, right, bottom, left }) =>
        [...document.querySelectorAll(":is(.bar, .actions, .pool-bar) > button")]
          .filter((control) => {
            const box = control.getBoundingClientRect();
            return (
              box.top < top ||
              box.left < left ||
              box.right > innerWidth - right ||
              box.bottom > innerHeight - bottom
            );
          })
          .map(({ outerHTML }) => outerHTML),
      insets,
    );

  for (const [width, height, insets] of [
    [390, 844, { top: 59, right: 0, bottom: 34, left: 0 }],
    [844, 390, { top: 0, right: 59, bottom: 21, left: 59 }],
  ]) {
    await page.setViewportSize({ width, height });
    await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets });
    for (const opener of [button(page, /^Pool/), page.locator(".face-up button")]) {
      await opener.tap();
      await page.getByRole("dialog").waitFor();
      expect(await covered(insets)).toEqual([]);
      await button(page, "Close").tap();
    }
  }
});

test("with the keyboard up, the field and its button stay in view", async ({ page }) => {
  // This is what makes an on-screen keyboard shrink the page, as is done by hand below.
  await expect(page.locator("meta[name=viewport]")).toHaveAttribute(
    "content",
    /interactive-widget=resizes-content/,
  );
  await goTo(page, "cards");
  await button(page, "Add your cube").tap();
  await page.getByLabel("Card list").fill("4 Opt");
  await page.setViewportSize({ width: 360, height: 400 });
  await expect(page.getByLabel("Card list")).toBeInViewport({ ratio: 0.5 });
  await expect(button(page, "Preview")).toBeInViewport({ ratio: 1 });
});
