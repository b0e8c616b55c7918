import { button, expect, liftCurtain, tapQuickly, test } from "./app.ts";
import { cardsOnOffer, nextPick, pickCard, pickLine, setUpDominion } from "./dominion.ts";
import { watchPage } from "./spy.ts";

const part = (page, name) => page.getByRole("region", { name });
const pilesOf = (page, whose) => part(page, `${whose} piles`).locator(".stocks .grow").allTextContents();
const withoutDummy = (names) => names.filter((name) => name !== "5/2").sort();

test("a rotisserie with an expansion runs to its sheet and score", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await setUpDominion(page, "Rotisserie", ["Ana", "Ben", null]);
  await button(page, /^Boxes you own/).tap();
  await page.getByRole("group", { name: "Base" }).getByLabel("2nd edition").tap();
  await page.getByRole("checkbox", { name: "Alchemy" }).tap();
  await expect(page.getByRole("dialog")).toContainText("11 cards short");
  await button(page, "Close").tap();
  await expect(button(page, "Start the draft")).toBeDisabled();
  await button(page, /^Boxes you own/).tap();
  await page.getByRole("checkbox", { name: "Renaissance" }).tap();
  await button(page, "Close").tap();
  await button(page, "Start the draft").tap();

  await nextPick(page);
  await pickCard(page);
  await button(page, "Undo").tap();
  const moves = { "Ana’s ban": [], "Ana’s pick": [], "Ben’s ban": [], "Ben’s pick": [] };
  await expect(page.getByRole("heading", { name: "Ana’s ban" })).toBeVisible();
  while (await nextPick(page)) {
    await expect(page.locator(".curtain")).toHaveCount(0);
    moves[await page.getByRole("heading", { level: 1 }).textContent()].push(await pickCard(page));
  }
  expect(Object.values(moves).map((cards) => cards.length)).toEqual([2, 6, 2, 6]);
  expect((await pilesOf(page, "Ben’s")).sort()).toEqual(withoutDummy(moves["Ben’s pick"]));
  await expect(part(page, "Shared Supply")).toContainText("39 Copper");
  await expect(page.getByText("Ana takes the first turn.")).toBeVisible();
  await expect(page.getByText(/^To play this one you need the box, for .* and \d+ more\.$/)).toBeVisible();
  await button(page, "Copy").tap();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    `- 6 ${withoutDummy(moves["Ana’s pick"])[0]} (`,
  );

  await page.getByRole("radio", { name: "Score" }).tap();
  await button(page, "Provinces: more").tap();
  await expect(page.getByRole("heading", { name: "Who won?" })).toBeVisible();
  await button(page, "Next, Ben’s deck").tap();
  await tapQuickly(button(page, "Duchies: more"), 2);
  await button(page, "Next, Bot’s deck").tap();
  await button(page, /^All counted/).tap();
  await page.getByLabel("Took the last turn").selectOption("Ana");
  await button(page, "Log and rules").tap();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Ben won, on fewer turns" })).toBeVisible();
});

test("a booster draft keeps each pack and pick private until the end", async ({ page }) => {
  const reachedPage = await watchPage(page);
  await setUpDominion(page, "Booster", ["Ana", "Ben"]);
  await button(page, "Start the draft").tap();
  const picks = { "Ana’s pick": [], "Ben’s pick": [] };
  await nextPick(page);
  await reachedPage();
  for (let turn = 0; await nextPick(page); turn++) {
    const title = await page.getByRole("heading", { level: 1 }).textContent();
    if (await page.locator(".curtain").isVisible()) {
      await expect(page.locator(".card, .chip")).toHaveCount(0);
      await reachedPage();
      await liftCurtain(page);
    }
    await expect(cardsOnOffer(page)).toHaveCount(6 - 2 * Math.floor((turn % 6) / 2));
    const heard = await reachedPage();
    const theirs = Object.entries(picks).flatMap(([whose, cards]) => (whose === title ? [] : cards));
    expect(theirs.filter((name) => heard.includes(`"${name}"`) || heard.includes(`>${name}<`))).toEqual([]);
    picks[title].push(await pickCard(page));
  }
  expect((await pilesOf(page, "Ana’s")).sort()).toEqual(withoutDummy(picks["Ana’s pick"]));
  await expect(part(page, "Ben’s piles")).toContainText("Discarded");
});

test("a grid draft with a card of our own runs to its sheet and ending", async ({ page }) => {
  await setUpDominion(page, "Grid", ["Ana", null]);
  await button(page, /^Cards in the pool/).tap();
  await button(page, "Add a card we lack").tap();
  await page.getByLabel("Card name").fill("<i>Orchard</i>");
  await page.getByRole("dialog", { name: "Add a card" }).getByLabel("Type").selectOption("Victory");
  await button(page, "Add to the pool").tap();
  await page.getByLabel("Search").fill("witch");
  await page.getByRole("checkbox", { name: /^Witch/ }).tap();
  await button(page, "Reset").tap();
  await expect(page.getByRole("checkbox", { name: /^Witch/ })).toBeChecked();
  await button(page, "Undo reset").tap();
  await button(page, "Close").tap();
  await button(page, "Start the draft").tap();

  let turns = 0;
  for (; await nextPick(page); turns++) await pickLine(page);
  expect(turns).toBe(8);
  await expect(part(page, "Shared Supply")).toContainText("8 <i>Orchard</i>");
  await expect(part(page, "To pull, by box")).not.toContainText("Witch");

  await page.getByRole("radio", { name: "Ending" }).tap();
  await tapQuickly(button(page, "Provinces left: fewer"), 4);
  await page.getByLabel("Duchy pile is empty").tap();
  await expect(page.getByText("2 of 3 piles empty")).toBeVisible();
  await page.getByLabel("Gardens pile is empty").tap();
  await expect(page.getByText("The game ends after this turn")).toBeVisible();
});
