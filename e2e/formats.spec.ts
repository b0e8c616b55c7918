import { check } from "./access.ts";
import { button, expect, liftCurtain, test } from "./app.ts";
import { confirm } from "./dominion.ts";
import { watchPage } from "./spy.ts";
import { after, person, requestFor, sitDownAt } from "./staged.ts";
import { acceptSuggestion, newWinston } from "./winston.ts";

const PAIR = [person("Ana"), person("Ben")];

for (const [format, length, amount, choice] of [
  ["Winchester", "Cards per player", 8, ".winchester input:enabled"],
  ["Grid", "Packs", 3, ".line-arrow:enabled"],
]) {
  test(`${format} runs from a hint to a deck and a replay`, async ({ page }) => {
    await newWinston(page);
    await page.getByRole("radio", { name: format, exact: true }).tap();
    await page.getByLabel("Level in seat 2").selectOption("Expert");
    await page.getByText(/^Options/).tap();
    await page.getByLabel(length, { exact: true }).fill(String(amount));
    await page.keyboard.press("Tab");
    await button(page, "Start the draft").tap();
    await button(page, "Hint").tap();
    await expect(page.locator(".hint-box")).toContainText(/^Take (pile \d|the \w+ \w+)\. \w/);
    const over = page.getByRole("heading", { name: "Draft complete" });
    for (;;) {
      await expect(page.locator(choice).or(over).first()).toBeVisible();
      if (await over.isVisible()) break;
      await page.locator(choice).first().tap();
      await confirm(page);
    }
    await button(page, "Build your deck").tap();
    await acceptSuggestion(page);
    await button(page, /^Done/).tap();
    await button(page, /^Verdict/).tap();
    await expect(page.getByText(/^Basic lands: \d+\s(Plains|Island|Swamp|Mountain|Forest)/)).toHaveCount(2);
    await expect(page.locator(".results")).toContainText(/\w \d+%±\d+\w+ \d+%/);
  });
}

test("a replay reaches the page only once everyone agrees", async ({ page }) => {
  const reachedPage = await watchPage(page);
  await sitDownAt(page, requestFor("winston", PAIR, { cardsPerPlayer: 15 }));
  await button(page, /^Verdict/).tap();
  await page.getByLabel("Ana agrees").tap();
  await page.waitForTimeout(500);
  expect(await reachedPage()).not.toContain("manaValue");
  await page.getByLabel("Ben agrees").tap();
  await page.getByRole("radio", { name: "Moves" }).tap();
  await expect(page.locator(".zone .card")).toHaveCount(3);
  expect(await reachedPage()).toContain("manaValue");
  await check(page, "the moves", ".zone");
  await page.getByRole("radio", { name: "Coach" }).tap();
  await check(page, "the coach", ".scroll");
  await page.getByRole("radio", { name: "Moves" }).tap();

  await page.getByRole("slider").press("End");
  await expect(page.locator(".zone .card")).toHaveCount(30);
  await button(page, "Previous").tap();
  const [, turns] = (await button(page, /^Next/).textContent()).match(/turn (\d+) of \1$/);
  await button(page, "Back").tap();
  await button(page, "Log and rules").tap();
  await expect(page.locator(".history li")).toHaveCount(Number(turns));
});

test("an undo after a look needs consent, and stays in the history", async ({ page }) => {
  await sitDownAt(page, requestFor("winston", PAIR), after(0));
  await liftCurtain(page);
  await button(page, /^Take/).tap();
  await liftCurtain(page);
  await button(page, "Undo").tap();
  await button(page, "We all agree").tap();
  await expect(page.getByRole("heading", { name: "Pass the phone to Ana" })).toBeVisible();
  await button(page, "Log and rules").tap();
  await expect(page.locator(".history")).toHaveText("Ana took back a move.");
});
