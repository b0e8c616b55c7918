import { gameOn, pilesNamed, Stage, sure } from "../tools/browser/staging.ts";
import { restoreIn } from "../tools/browser/visit.ts";
import { button, expect, liftCurtain } from "./app.ts";
import { eager, goTo, requestFor } from "./staged.ts";

export const inHand = (page, name) => page.locator(`.hand-of-cards [data-card="${name}"]`);
export const pile = (page, name) => page.locator(`.market [data-card="${name}"]`);

/**
 * Drafts these cards, and sits down at a game with them at the first position that suits `stop`. Games are dealt
 * until one has such a position. Returns the draft's id.
 */
export async function sitDownAtDrafted(page, players, names, stop) {
  const device = new Stage(1);
  const request = requestFor("rotisserie", players, { fiveTwo: false });
  const follows = await device.draft({ ...request, source: { name: "Five sets", cards: pilesNamed(names) } });
  const { layout } = (await sure(device.engine.open(follows))).table;
  for (let tries = 0; tries < 40; tries++) {
    const id = await sure(device.engine.startDraft({ ...gameOn(layout, players), follows }));
    if ((await device.playOn(id, stop, eager)).draft.toAct === null) {
      await sure(device.engine.deleteDraft(id));
      continue;
    }
    await restoreIn(page, await device.backup());
    await goTo(page, `draft/${id}`);
    await page.locator(".realm").waitFor();
    return follows;
  }
  throw new Error("No game came to such a position.");
}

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
