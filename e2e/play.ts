import { button, expect, liftCurtain } from "./app.ts";

const live = (page, region) => page.getByRole("region", { name: region }).locator(".token[data-live=true]");
const BUY_ORDER = [
  /^Province/,
  /^Gold/,
  /^(Militia|Cellar|Chapel|Remodel|Sentry|Workshop|Mine|Artisan|Throne)/,
  /^Duchy/,
  /^Silver/,
];

/** Makes one move of a plain money deck that plays what it has. False once the game is over. */
export async function playStep(page, onSight = async () => {}) {
  const over = page.getByRole("heading", { name: "Game over" });
  await expect(
    button(page, /^End turn|^Hold to look/)
      .or(page.locator(".question"))
      .or(over),
  ).toBeVisible();
  if (await over.isVisible()) return false;
  if (await page.locator(".curtain").isVisible()) await liftCurtain(page);
  const table = page.locator("[data-sequence]");
  const before = await table.getAttribute("data-sequence");
  const twice = async (token) => {
    await token.tap();
    await onSight("chosen");
    await token.tap();
  };
  const action = live(page, "Your hand")
    .filter({ hasNotText: /^(Copper|Silver|Gold|Platinum)/ })
    .first();
  if (await page.locator(".question").isVisible()) {
    const confirm = page.locator(".actions button").last();
    for (let card = 0; (await confirm.getAttribute("disabled")) !== null; card++)
      await page.locator(".question .card-grid button").nth(card).tap();
    await onSight("question");
    await confirm.tap();
  } else if (await action.isVisible()) await twice(action);
  else if (await button(page, /^Play Treasures/).isVisible()) await button(page, /^Play Treasures/).tap();
  else {
    const names = await live(page, /piles$/)
      .locator("> b")
      .allTextContents();
    const wanted = BUY_ORDER.map((pattern) => names.findIndex((name) => pattern.test(name))).find(
      (place) => place >= 0,
    );
    await onSight("buying");
    if (wanted !== undefined) await twice(live(page, /piles$/).nth(wanted));
    else {
      await button(page, "End turn").tap();
      if (await button(page, "End it anyway").isVisible()) await button(page, "End it anyway").tap();
    }
  }
  await expect(table).not.toHaveAttribute("data-sequence", before);
  return true;
}
