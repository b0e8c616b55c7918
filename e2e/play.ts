import { gameOn, pilesNamed, Stage, sure } from "../tools/browser/staging.ts";
import { restoreIn } from "../tools/browser/visit.ts";
import { expect, liftCurtain } from "./app.ts";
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

/** In the page: an answer, a card to play, the dearest pile, or the end of the turn. Null while a bot plays. */
function nextControl() {
  const costOf = ({ ariaLabel }) => Number(/\$(\d+)/.exec(ariaLabel)[1]);
  const [dearest] = [...document.querySelectorAll(".market [data-look=open]")].sort(
    (a, b) => costOf(b) - costOf(a),
  );
  const first = [
    "dialog[open] .actions .button",
    ".realm > .actions .primary:enabled",
    ".ways > :enabled:not([aria-pressed=true]), :is(.on-offer, .dock) [data-look=open]",
  ].map((selector) => document.querySelector(selector));
  return [...first, dearest].find(Boolean) ?? document.querySelector("[data-look=chosen], .hold, .outcome");
}

/** In the page: all that a tap can change. */
function progress() {
  const begun = document.querySelectorAll("dialog[open], .realm [aria-pressed=true], [data-look=chosen]");
  return [
    document.querySelector("[data-sequence]").dataset.sequence,
    ...[...begun].map((part) => part.textContent),
  ];
}

/** Makes one tap, as someone who plays every card and buys the dearest. False once the game is over. */
export async function playStep(page) {
  const control = await page.waitForFunction(nextControl);
  if (await page.locator(".outcome").isVisible()) return false;
  if (await page.locator(".curtain").isVisible()) await liftCurtain(page, { time: 450 });
  else {
    const before = await page.evaluate(progress);
    await control.asElement().tap();
    await expect.poll(() => page.evaluate(progress), { intervals: [20] }).not.toEqual(before);
  }
  return true;
}
