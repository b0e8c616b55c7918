import { check } from "./access.ts";
import { button, expect, liftCurtain, test } from "./app.ts";
import { after, bot, goTo, person, requestFor, stage } from "./staged.ts";

const SOLO = [person("Ana"), bot()];
const THREE = [person("Maximiliana-Josephin"), person("Ben"), bot()];

test.use({ viewport: { width: 320, height: 640 } });

test("the home, set-up and rules screens are accessible", async ({ page }) => {
  await stage(page, [requestFor("winston", THREE), after(5)], [requestFor("grid", SOLO)]);
  await check(page, "device", ".callout");
  for (const [path, ready] of [
    ["", ".draft"],
    ["rules/magic", ".winston-piles"],
    ["rules/dominion", ".ruling"],
    ["cards", ".list-box"],
    ["cards/starter", ".list-status"],
    ["new/magic", ".players"],
    ["new/dominion", ".pool-status"],
  ]) {
    await goTo(page, path);
    await check(page, path || "home", ready);
  }
  for (const sheet of [/^Boxes/, /^Cards in/, /^Saved/]) {
    await button(page, sheet).tap();
    await check(page, String(sheet), "dialog");
    await page.keyboard.press("Escape");
  }
  await page.getByText(/^Options/).tap();
  await check(page, "options", ".switch");
  await goTo(page, "");
  await button(page, "More").first().tap();
  await check(page, "menu", "dialog");
});

test("the Magic screens are accessible", async ({ page }) => {
  const [winston, winchester, grid, done] = await stage(
    page,
    [requestFor("winston", THREE, { memoryAid: true }), after(30)],
    [requestFor("winchester", SOLO), after(6)],
    [requestFor("magic-grid", SOLO), after(3)],
    [requestFor("winston", SOLO, { cardsPerPlayer: 30 })],
  );
  await goTo(page, `draft/${winston}`);
  await check(page, "curtain", ".curtain");
  await liftCurtain(page);
  await check(page, "turn", ".face-up");
  await button(page, /^Pool/).tap();
  await check(page, "pool", "dialog .card");
  await page.locator("dialog .card").first().tap();
  await check(page, "zoom", ".zoom");
  for (const [path, ready] of [
    [winchester, ".winchester"],
    [grid, ".grid-board"],
    [done, ".pools"],
    [`${done}/match/0`, ".life"],
    [`${done}/replay`, ".results"],
    [`${done}/pull`, ".pull-list"],
    [`${done}/deck/0`, ".picker"],
  ]) {
    await goTo(page, `draft/${path}`);
    await check(page, ready, ready);
  }
  await button(page, "Suggest").tap();
  await check(page, "suggestions", ".suggestion");
  await button(page, /Our pick/).tap();
  for (const tab of ["Deck", "Hand", "Pull list"]) {
    await page.getByRole("radio", { name: tab }).tap();
    await check(page, tab, ".builder");
  }
});

test("the Dominion screens are accessible", async ({ page }) => {
  const [rotisserie, booster, grid, done, turn, question, over] = await stage(
    page,
    [requestFor("rotisserie", THREE), after(12)],
    [requestFor("booster", SOLO), after(3)],
    [requestFor("grid", THREE), after(9)],
    [requestFor("grid", SOLO)],
    [requestFor("dominion", SOLO), after(20)],
    [
      requestFor("dominion", [person("Ana"), person("Ben")]),
      ({ own }) => own.view.decision?.cards.length > 1,
    ],
    [requestFor("dominion", SOLO)],
  );
  const screens = [
    [rotisserie, ".timeline"],
    [booster, ".face-up"],
    [grid, ".grid-board"],
    [done, ".supply"],
    [`${done}/ending`, ".lamps"],
    [`${done}/score`, ".totals"],
    [turn, ".market"],
    [over, ".chart"],
  ];
  for (const [path, ready] of screens) {
    await goTo(page, `draft/${path}`);
    await check(page, ready, ready);
  }
  await goTo(page, `draft/${question}`);
  await liftCurtain(page);
  await check(page, "question", ".asked");
  await page.locator(".rivals .seat-row").tap();
  await check(page, "a seat", "dialog");
  await goTo(page, `draft/${grid}`);
  await page.locator(".line-arrow:enabled").first().tap();
  await check(page, "chosen line", "[data-size=caption]");
  await button(page, "Log and rules").tap();
  await check(page, "history", ".history");
});

test("a turn is played by keyboard alone, and announced without its cards", async ({ page }) => {
  const [id] = await stage(page, [requestFor("winston", [person("Ana"), person("Ben")]), after(0)]);
  await goTo(page, `draft/${id}`);
  const press = async (name) => {
    await expect(button(page, name)).toBeEnabled();
    await page.waitForTimeout(400);
    while (!(await button(page, name).evaluate((target) => target === document.activeElement)))
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  await press(/^Hold to look/);
  await press(/^Take/);
  await expect(page.getByRole("heading", { name: "Pass the phone to Ben" })).toBeFocused();
  expect(await page.locator("[aria-live]").allTextContents()).toEqual([
    "Ben’s turn",
    "Ana took pile 1 (1 card).",
  ]);
});
