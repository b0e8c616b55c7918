import { button, expect, liftCurtain, switchApps, tapQuickly, test } from "./app.ts";
import { bot, goTo, person, readStore, requestFor, sitDownAt } from "./staged.ts";

async function concede(page, name) {
  await expect(page.getByRole("heading", { name: "Opening hands" })).toBeVisible();
  await button(page, "Log and rules").tap();
  await button(page, "Concede").tap();
  await button(page, `${name} concedes`).tap();
}

const deckSizes = async (page) =>
  (await readStore(page, "draftCards"))
    .filter(({ cards }) => "seat" in cards[0])
    .map(({ cards }) =>
      [0, 1].map((seat) => cards.filter((card) => card.seat === seat && !card.seenIn).length).join(),
    )
    .sort();

test("two drafters play best of three, and change a deck between games", async ({ page }) => {
  const draft = await sitDownAt(page, requestFor("winston", [person("Ana"), person("Ben")]));
  await expect(page.getByText("Waiting for both decks.")).toBeVisible();
  await button(page, "Build Ana’s deck").tap();
  await liftCurtain(page);
  await expect(button(page, "Play")).toBeHidden();
  await button(page, /^Done/).tap();
  await button(page, "Build Ben’s deck").tap();
  await liftCurtain(page);
  await tapQuickly(button(page, "Play"));

  await concede(page, "Ben");
  await expect(page.getByText("Ana leads 1–0")).toBeVisible();
  await button(page, "Change Ben’s deck").tap();
  await liftCurtain(page);
  await button(page, /^Basic lands/).tap();
  await button(page, "Forest: more").tap();
  await button(page, "Close").tap();
  await button(page, /^Done/).tap();
  await button(page, "Play game 2").tap();
  await button(page, "Draw first").tap();
  expect(await deckSizes(page)).toEqual(["40,40", "40,41"]);

  await goTo(page, `draft/${draft}`);
  await page.reload();
  await button(page, "Resume game 2").tap();
  await concede(page, "Ana");
  await goTo(page, "");
  await page.getByRole("region", { name: "Carry on" }).getByText("Tied 1–1").tap();
  await button(page, "Play game 3").tap();
  await concede(page, "Ana");
  await button(page, "The draft").tap();
  await expect(page.getByText("Ben won 2–1.")).toBeVisible();
  expect(await readStore(page, "drafts")).toHaveLength(4);

  await goTo(page, "");
  await button(page, "Quick game").first().tap();
  await expect(page.getByRole("heading", { name: "Opening hands" })).toBeVisible();
});

test("a game against the bot of a shared draft keeps the hand behind the curtain", async ({ page }) => {
  await sitDownAt(page, requestFor("winston", [person("Ana"), person("Ben"), bot()], { cardsPerPlayer: 12 }));
  await button(page, "Build Ana’s deck").tap();
  await liftCurtain(page);
  await button(page, /^Done/).tap();
  await button(page, /^Ana v Bot/).tap();
  await expect(page.getByRole("heading", { name: "Opening hands" })).toBeVisible();
  await liftCurtain(page);
  const [playFirst, keep] = [button(page, "Play first"), button(page, "Keep")];
  await playFirst.or(keep).waitFor();
  if (await playFirst.isVisible()) await playFirst.tap();
  await keep.tap();
  await expect(button(page, "End turn")).toBeVisible();
  await expect(page.locator(".held").first()).toBeVisible();

  await switchApps(page);
  await expect(button(page, "Hold to look, Ana")).toBeVisible();
  await expect(page.locator(".held")).toHaveCount(0);
});
