import { button, decide, expect, liftCurtain, switchApps, tapQuickly, test } from "./app.ts";
import { watchPage } from "./spy.ts";
import { acceptSuggestion, faceUp, nextTurn, playTurn, setUpWinston } from "./winston.ts";

const rows = Array.from(
  { length: 120 },
  (_, n) => `Secret${1000 + n},${1 + (n % 5)},Creature - Spy,${"WUBRG"[(n * 7 + (n >> 3)) % 5]}`,
);
const CUBE = {
  name: "secrets.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(["name,CMC,Type,Color", ...rows].join("\r\n")),
};
const secretsIn = (text) => [...new Set(text.match(/Secret\d{4}/g))].sort();

test("two people draft to both decks, and no hidden name reaches the page", async ({ page }) => {
  const reachedPage = await watchPage(page);
  const expectOnly = async (names) => expect(secretsIn(await reachedPage())).toEqual(secretsIn(names.join()));
  const players = ["Ana", "Ben"];
  await setUpWinston(page, players);
  await button(page, "Add your cube").tap();
  await page.locator("input[type=file]").setInputFiles(CUBE);
  await page.getByLabel("Get the rules text").tap();
  await button(page, "Save 120 cards").tap();
  await button(page, "Start the draft").tap();

  const pools = [[], []];
  for (let turn = 0; await nextTurn(page); turn++) {
    const pool = pools[turn % 2];
    await expect(page.getByRole("heading", { name: `Pass the phone to ${players[turn % 2]}` })).toBeVisible();
    await expectOnly([]);
    const gained = await playTurn(page, turn === 2 ? 99 : 3, async (cards) => {
      await expectOnly([...pool, ...cards]);
      const pile = page.locator(".winston-pile[aria-current=true] b");
      expect(cards.length).toBe((await pile.isVisible()) ? Number(await pile.textContent()) : 1);
      if (turn !== 2 && turn !== 11) return;
      // Turn 2 reloads at each pile, and on the blind draw.
      await page.reload();
      await expect(page.locator(".curtain")).toBeVisible();
      await expectOnly([]);
      await liftCurtain(page);
      expect(await faceUp(page)).toEqual(cards);
      await expectOnly([...pool, ...cards]);
    });
    pool.push(...gained);
  }
  expect(new Set(pools.flat()).size).toBe(90);

  await button(page, /Life counter/).tap();
  await page.goBack();
  for (const [seat, name] of players.entries()) {
    await button(page, `Build ${name}’s deck`).tap();
    await expect(page.locator(".curtain")).toBeVisible();
    await expectOnly([]);
    await liftCurtain(page);
    await acceptSuggestion(page);
    await button(page, /^Done/).tap();
    await expect(page.getByText("Deck ready")).toHaveCount(seat + 1);
    await expectOnly(pools[seat]);
  }
  await expect(page.getByText("Ben chooses who starts.")).toBeVisible();
  await button(page, "Home").tap();
  await expect(page.getByRole("region", { name: "Finished" })).toContainText("Ana and Ben");
});

test.describe("the curtain", () => {
  test.beforeEach(async ({ page }) => {
    await setUpWinston(page, ["Ana", "Ben"]);
    await button(page, "Start the draft").tap();
    await liftCurtain(page);
  });

  test("outlasts a double tap, and any number of taps", async ({ page }) => {
    await tapQuickly(button(page, /^Take/));
    await expect(page.getByRole("heading", { name: "Pass the phone to Ben" })).toBeVisible();
    for (let taps = 0; taps < 6; taps++) await button(page, /^Hold to look/).tap();
    await expect(page.getByText("Keep your finger down")).toBeVisible();
    await page.waitForTimeout(800);
    await expect(page.locator(".card")).toHaveCount(0);
    await button(page, /^Hold to look/).press("Enter");
    await expect(page.locator(".face-up .card")).toHaveCount(1);
  });

  test("lets a double tap on Pass pass only one pile", async ({ page }) => {
    await tapQuickly(button(page, /^Pass/));
    await expect(button(page, /^Pass/)).toBeEnabled();
    await expect(page.getByRole("heading", { name: "Ana’s turn: pile 2" })).toBeVisible();
  });

  test("falls on Back and on switching apps, taking an enlarged card with it", async ({ page }) => {
    await decide(page, /^Pass/);
    const cards = await faceUp(page);
    for (const leave of [() => page.goBack(), () => switchApps(page)]) {
      await page.locator(".face-up .card").tap();
      await leave();
      await expect(page.locator(".curtain")).toBeVisible();
      await expect(page.locator(".card")).toHaveCount(0);
      await liftCurtain(page);
      expect(await faceUp(page)).toEqual(cards);
    }
    await decide(page, /^Take/);
    await page.goBack();
    await expect(page.getByRole("region", { name: "Carry on" })).toContainText("Ben’s turn");
  });
});
