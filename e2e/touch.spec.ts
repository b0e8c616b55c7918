import { button, expect, hold, liftCurtain, setVisibility, switchApps, tapQuickly, test } from "./app.ts";
import { after, bot, goTo, person, readStore, requestFor, sitDownAt, stage } from "./staged.ts";
import { acceptSuggestion } from "./winston.ts";

const PAIR = [person("Ana"), person("Ben")];
const title = (page) => page.getByRole("heading", { level: 1 });
/** Gives a tap that should do nothing the time to do something. */
const linger = (page) => page.waitForTimeout(500);

test("a finger left on the curtain presses nothing that takes its place", async ({ page }) => {
  const [winston, game, done] = await stage(
    page,
    [requestFor("winston", PAIR), after(0)],
    [requestFor("dominion", PAIR), after(0)],
    [requestFor("winston", PAIR)],
  );
  const { length: moves } = await readStore(page, "log");
  await goTo(page, `draft/${done}/deck/0`);
  await liftCurtain(page);
  await acceptSuggestion(page);
  for (const path of [`${done}/deck/0`, winston, game]) {
    await goTo(page, `draft/${path}`);
    for (const across of [0.25, 0.75]) {
      await switchApps(page);
      await liftCurtain(page, { across, time: 900 });
      await linger(page);
      expect(page.url()).toContain(path);
      await expect(page.locator("dialog, .curtain")).toHaveCount(0);
      expect(await readStore(page, "log")).toHaveLength(moves);
    }
  }
});

test("a press is void when a sheet closes or a new pile arrives under it", async ({ page }) => {
  await sitDownAt(page, requestFor("winston", [person("Ana"), bot()]), after(0));
  await hold(button(page, /^Take/), { during: () => button(page, /^Pass/).press("Enter") });
  await linger(page);
  await expect(title(page)).toHaveText("Your turn: pile 2");

  await goTo(page, "cards");
  await button(page, "Add your cube").tap();
  await hold(button(page, "Pick a file"), { during: () => page.keyboard.press("Escape") });
  await linger(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the curtain stays down on a hidden page, and behind a question to the table", async ({ page }) => {
  await sitDownAt(page, requestFor("winston", PAIR), after(0));
  // The page is hidden from within, since a busy machine might not get there before the curtain lifts.
  await page.evaluate(() => {
    const hide = () => {
      Object.defineProperty(document, "visibilityState", { value: "hidden", configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    addEventListener("pointerdown", ({ isTrusted }) => isTrusted && setTimeout(hide, 100), { once: true });
  });
  await hold(button(page, /^Hold to look/));
  await expect(page.locator(".card")).toHaveCount(0);

  await setVisibility(page, "visible");
  await liftCurtain(page);
  await button(page, /^Pass/).tap();
  await expect(title(page)).toContainText("pile 2");
  await button(page, "Undo").tap();
  await expect(page.getByRole("dialog")).toContainText("ask the whole table");
  await expect(page.locator(".card")).toHaveCount(0);
  await button(page, "We all agree").tap();
  await liftCurtain(page);
  await expect(title(page)).toContainText("pile 1");
});

test("a double tap acts once, and never on the next screen", async ({ page }) => {
  const [done] = await stage(page, [requestFor("winston", [person("Ana"), bot()])]);
  await goTo(page, "");
  await tapQuickly(button(page, /^Ana and Bot/));
  await tapQuickly(button(page, "Build your deck"));
  await acceptSuggestion(page);
  await tapQuickly(button(page, /^Done/), 2, 250);
  await linger(page);
  await expect(title(page)).toHaveText("Ready to play");
  await button(page, /Life counter/).tap();
  await tapQuickly(button(page, "Ana loses 1 life"), 4);
  await expect(page.getByLabel("Ana’s life")).toHaveText("16");
  await tapQuickly(button(page, "Back"));
  await linger(page);
  expect(page.url()).toMatch(new RegExp(`${done}$`));

  await goTo(page, "cards/starter");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await tapQuickly(button(page, "Export"), 2, 60);
  await expect(page.getByRole("dialog").getByRole("textbox")).not.toBeFocused();
  await button(page, "Close").tap();
  await tapQuickly(button(page, /^Duplicate/));
  await expect(button(page, "Rename")).toBeVisible();
  await linger(page);
  await goTo(page, "cards");
  await expect(page.getByRole("region", { name: "Cubes" }).getByRole("button")).toHaveCount(2);
});
