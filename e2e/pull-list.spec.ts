import { button, expect, liftCurtain, test } from "./app.ts";
import { person, requestFor, sitDownAt } from "./staged.ts";

test("the table's pull list shows no deck until all agree, and keeps its ticks", async ({ page }) => {
  await sitDownAt(page, requestFor("winston", [person("Ana"), person("Ben")], { cardsPerPlayer: 30 }));
  await button(page, /^Pull list/).tap();
  await expect(page.getByText(/decks are still being built/)).toBeVisible();
  await button(page, "Back").tap();
  for (const name of ["Ana", "Ben"]) {
    await button(page, `Build ${name}’s deck`).tap();
    await liftCurtain(page);
    const inDeck = page.locator(".picker [aria-pressed=true]");
    await button(page, "Remove all").tap();
    await expect(inDeck).toHaveCount(0);
    await button(page, "Undo").tap();
    await button(page, /^Done/).tap();
  }

  await button(page, /^Pull list/).tap();
  await page.locator(".pull-list input").first().tap();
  await button(page, "List the decks").tap();
  await page.getByLabel("Ana agrees").tap();
  await expect(page.locator(".owner")).toHaveCount(0);
  await page.getByLabel("Ben agrees").tap();
  await expect(page.getByRole("region", { name: "Basic lands" })).toContainText(/\d+ Ben/);

  await page.reload();
  await expect(page.getByText("1 of 60 pulled")).toBeVisible();
  await expect(page.locator(".owner")).toHaveCount(0);
});
