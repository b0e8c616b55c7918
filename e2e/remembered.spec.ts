import { button, expect, seat, test } from "./app.ts";
import { bot, goTo, person, readStore, requestFor, sitDownAt } from "./staged.ts";
import { acceptSuggestion } from "./winston.ts";

const choose = (page, name) => page.getByRole("radio", { name, exact: true }).tap();

test("the seats and who starts outlast a smaller format and a removed seat", async ({ page }) => {
  const options = page.locator("summary", { hasText: /^Options/ });
  for (const game of ["dominion", "magic"]) {
    await goTo(page, `new/${game}`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(new RegExp(game, "i"));
    await seat(page, ["Ana", "Ben", "Cy", "Di"]);
    await options.tap();
    await page.getByLabel("Who starts").selectOption("Cy");
    await button(page, "Remove seat 1").tap();
    await expect(options).toContainText("Cy starts");
    await button(page, "Remove seat 2").tap();
    await button(page, "Add a seat").tap();
    await expect(options).toContainText("random start");
  }
  await page.getByLabel("Name in seat 3").fill("Eve");
  await page.getByLabel("Who starts").selectOption("Eve");
  await choose(page, "Grid");
  await page.getByLabel("Name in seat 1").fill("Bea");
  await button(page, /: fewer$/).tap();
  await choose(page, "Winston");
  await expect(page.getByLabel("Name in seat 1")).toHaveValue("Bea");
  await expect(page.getByLabel("Name in seat 3")).toHaveValue("Eve");
  await expect(options).toContainText("Eve starts");
});

test("a finished deck, its pull list and the life totals keep what they were told", async ({ page }) => {
  const id = await sitDownAt(page, requestFor("winston", [person("Ana"), bot()]));
  await button(page, "Build your deck").tap();
  await acceptSuggestion(page);
  // With its lands fixed, a deck is one card short in the middle of a swap.
  await button(page, /^Basic lands/).tap();
  await page.getByLabel("Suggest them for me").tap();
  await button(page, "Close").tap();
  await choose(page, "Pull list");
  await page.getByText(/\d+ pulled/).tap();
  await page.getByLabel("Box order").selectOption("A to Z");
  await page.getByLabel("Sideboard too").tap();
  await button(page, /^Done/).tap();

  await button(page, /Deck ready/).tap();
  await choose(page, "Pool");
  await page.locator(".picker [aria-pressed=true]").first().tap();
  await expect(button(page, /^Done/)).toBeDisabled();
  await page.locator(".picker [aria-pressed=false]").nth(1).tap();
  await expect(button(page, /^Done/)).toBeEnabled();
  await button(page, "Back").tap();
  await button(page, /Deck ready/).tap();
  await choose(page, "Pull list");
  await page.getByText(/\d+ pulled/).tap();
  await expect(page.getByLabel("Box order")).toHaveValue("A to Z");
  await expect(page.getByLabel("Sideboard too")).toBeChecked();
  await button(page, "Back").tap();

  await button(page, /See deck/).tap();
  await choose(page, "Pool");
  await page.locator(".builder .card").first().tap();
  await button(page, "Close").tap();
  await expect(button(page, /^Basic lands/)).toBeDisabled();
  await expect(button(page, "Suggest")).toBeHidden();
  await button(page, "Done").tap();
  await button(page, /Life counter/).tap();
  expect(await readStore(page, "notes")).toMatchObject([{ draft: id, owner: 0 }]);

  await button(page, "Ana loses 1 life").tap();
  await button(page, "Reset life").tap();
  await expect(page.getByLabel("Ana’s life")).toHaveText("20");
  await button(page, "Undo reset").tap();
  await expect(page.getByLabel("Ana’s life")).toHaveText("19");
});
