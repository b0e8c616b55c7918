import { gameOn, pilesNamed, Stage, sure } from "../tools/browser/staging.ts";
import { restoreIn } from "../tools/browser/visit.ts";
import { button, expect, liftCurtain } from "./app.ts";
import { eager, goTo, requestFor } from "./staged.ts";

export const inHand = (page, name) => page.locator(`.hand-of-cards [data-card="${name}"]`);
export const pile = (page, name) => page.locator(`.market [data-card="${name}"]`);

/** Sits down at the first position that suits `stop`, in as many games from `begin` as it takes to find one. */
export async function sitDownWhen(page, begin, stop) {
  for (let seed = 1; seed <= 40; seed++) {
    const device = new Stage(seed);
    const id = await sure(device.engine.startDraft(await begin(device)));
    if ((await device.playOn(id, stop, eager)).draft.toAct === null) continue;
    await restoreIn(page, await device.backup());
    await goTo(page, `draft/${id}`);
    await page.locator(".realm").waitFor();
    return;
  }
  throw new Error("No game came to such a position.");
}

/** Drafts these cards, and asks for the game that follows. */
export const drafting = (players, names) => async (device) => {
  const request = requestFor("rotisserie", players, { fiveTwo: false });
  const follows = await device.draft({ ...request, source: { name: "Five sets", cards: pilesNamed(names) } });
  const { layout } = (await sure(device.engine.open(follows))).table;
  return { ...gameOn(layout, players), follows };
};

/** The next thing to tap: an answer, a card to play, the dearest pile, or the end of the turn. */
async function nextTap(page) {
  const lit = page.locator(".market [data-look=open]");
  const costs = await lit.evaluateAll((piles) =>
    piles.map(({ ariaLabel }) => Number(/\$(\d+)/.exec(ariaLabel)[1])),
  );
  const choices = [
    page.locator(".realm > .actions .primary:enabled"),
    page.locator(".ways > :enabled:not([aria-pressed=true]), :is(.on-offer, .dock) [data-look=open]"),
    lit.nth(costs.indexOf(Math.max(...costs))),
  ];
  for (const choice of choices) if ((await choice.count()) > 0) return choice.first();
  return page.locator(".realm [data-look=chosen]").first();
}

/** Makes one move by touch, as someone who plays every card and buys the dearest. False once the game is over. */
export async function playStep(page) {
  const over = page.getByRole("heading", { name: "Game over" });
  await expect(page.locator(".realm > .actions .button, .curtain, .on-offer").or(over).first()).toBeVisible();
  if (await over.isVisible()) return false;
  if (await page.locator(".curtain").isVisible()) await liftCurtain(page, { time: 450 });
  const table = page.locator("[data-sequence]");
  const before = await table.innerHTML();
  await (await nextTap(page)).tap();
  const anyway = button(page, /^Yes, go ahead$| anyway$/);
  if (await anyway.isVisible()) await anyway.tap();
  await expect.poll(() => table.innerHTML(), { intervals: [20] }).not.toBe(before);
  return true;
}
