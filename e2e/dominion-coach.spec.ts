import { check } from "./access.ts";
import { button, expect, test } from "./app.ts";
import { after, bot, person, requestFor, sitDownAt } from "./staged.ts";

const SOLO = [person("Ana"), bot()];

test.use({ viewport: { width: 360, height: 640 } });

test("a hint in a Dominion draft names a card that can be taken, and goes with the move", async ({
  page,
}) => {
  await sitDownAt(page, requestFor("rotisserie", SOLO), after(6));
  await button(page, "Hint").tap();
  const advice = (await page.locator(".hint-box b").textContent()).slice(0, -1);
  await page
    .locator(".spread button", { has: page.getByText(advice.replace(/^\w+ /, ""), { exact: true }) })
    .tap();
  await button(page, advice).tap();
  await expect(page.locator(".hint-box")).toHaveCount(0);
});

test("after a Dominion draft, each pool has a plan and a buy order", async ({ page }) => {
  await sitDownAt(page, requestFor("booster", SOLO));
  await page.getByRole("radio", { name: "Plans" }).tap();
  await expect(page.getByRole("list", { name: "Buy order" })).toHaveCount(2);
  await expect(page.getByRole("region", { name: "Your plan" })).toContainText(
    /From turn \d+ \d+ (Provinces|Gardens)/,
  );
  await check(page, "the plans", ".pool-plan");
});

test("a hint in a game marks the pile to buy from", async ({ page }) => {
  await sitDownAt(page, requestFor("dominion", SOLO), after(0));
  await button(page, "Hint").tap();
  const advice = await page.locator(".hint-box b").textContent();
  const marked = page.locator('[data-hinted="true"] .piece');
  expect(advice).toBe(`Buy ${await marked.getAttribute("data-card")}.`);
  await marked.tap();
  await expect(marked).toHaveCount(0);
});
