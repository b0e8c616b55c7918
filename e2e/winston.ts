import { button, decide, expect, liftCurtain, seat } from "./app.ts";

export const newWinston = (page) =>
  page.getByRole("region", { name: "Winston Draft" }).getByRole("button", { name: "New draft" }).tap();

export async function setUpWinston(page, names, { cards, memoryAid } = {}) {
  await newWinston(page);
  await seat(page, names);
  await page.getByText(/^Options/).tap();
  await page.getByLabel("Who starts").selectOption({ index: 1 });
  if (cards) await page.getByLabel("Cards per player", { exact: true }).fill(String(cards));
  if (memoryAid) await page.getByLabel("Memory aid").tap();
  await page.keyboard.press("Tab");
}

export const faceUp = (page) => page.locator(".face-up .card-title b").allTextContents();

/** Waits for a person's turn, and says whether the draft is still running. */
export async function nextTurn(page) {
  const over = page.getByRole("heading", { name: "Draft complete" });
  await expect(page.locator(".face-up, .curtain").or(over)).toBeVisible();
  return !(await over.isVisible());
}

/** Takes the first pile of `least` cards or more, and returns the names gained. */
export async function playTurn(page, least, onLook = async () => {}) {
  if (await page.locator(".curtain").isVisible()) await liftCurtain(page);
  for (;;) {
    const cards = await faceUp(page);
    await onLook(cards);
    const isBlind = await button(page, /^Keep it/).isVisible();
    const passes = !isBlind && cards.length < least && !(await page.getByText("no pile is left").isVisible());
    await decide(page, isBlind ? /^Keep it/ : passes ? /^Pass/ : /^Take/);
    if (!passes) return cards;
  }
}

export async function acceptSuggestion(page) {
  await button(page, "Suggest").tap();
  await button(page, /Our pick/).tap();
  await expect(page.getByRole("heading", { name: "40 cards" })).toBeVisible();
}
