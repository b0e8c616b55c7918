import { button, expect, liftCurtain, seat, settled } from "./app.ts";

export async function setUpDominion(page, format, names) {
  await page.getByRole("region", { name: "Dominion Draft" }).getByRole("button", { name: "New draft" }).tap();
  await page.getByRole("radio", { name: format }).tap();
  await seat(page, names);
  await page.getByText(/^Options/).tap();
  await page.getByLabel("Who starts").selectOption({ index: 1 });
}

/** Waits for a person's turn, and says whether the draft is still running. */
export async function nextPick(page) {
  const over = page.getByRole("heading", { name: "Draft complete" });
  await expect(button(page, /^Tap an? |^Hold to look/).or(over)).toBeVisible();
  return !(await over.isVisible());
}

/** Confirms the choice on screen, and waits for the move to be made. */
export async function confirm(page) {
  const chosen = page.locator(".actions").getByRole("button", { name: /^(Take|Pick|Ban) / });
  await settled(page);
  await chosen.tap();
  await expect(chosen).toBeHidden();
}

export const cardsOnOffer = (page) => page.locator(".near-side [aria-pressed]");

/** Takes the dearest card on offer, in a rotisserie or from a pack, and returns its name. */
export async function pickCard(page) {
  if (await page.locator(".curtain").isVisible()) await liftCurtain(page);
  const card = cardsOnOffer(page).last();
  const name = await card.locator(".card-title b").textContent();
  await card.tap();
  if (await button(page, "Now tap a card to discard").isVisible()) await cardsOnOffer(page).first().tap();
  await confirm(page);
  return name;
}

export async function pickLine(page) {
  await page.locator(".line-arrow:enabled").first().tap();
  await confirm(page);
}
