import { button, expect, liftCurtain, tapQuickly, test } from "./app.ts";
import { inHand, pile } from "./play.ts";
import { person, requestFor, sitDownAt } from "./staged.ts";

const PAIR = [person("Ana"), person("Ben")];

test("a finished draft is played here, behind the curtain", async ({ page }) => {
  await sitDownAt(page, requestFor("rotisserie", PAIR));
  await button(page, "Play it here").tap();
  await liftCurtain(page);
  await button(page, "End turn").tap();
  await expect(page.getByText("You still have Treasures to play.")).toBeVisible();
  await button(page, "Keep playing").tap();
  await tapQuickly(pile(page, "Curse"));
  await expect(page.getByRole("dialog")).toContainText("loses you a point");
  await button(page, "Close").tap();
  await button(page, /^Play Treasures/).tap();
  await expect(inHand(page, "Copper")).toHaveCount(0);
  await pile(page, "Silver").tap();
  await expect(page.getByRole("heading", { name: "Pass the phone to Ben" })).toBeVisible();
  await expect(page.locator(".lately")).toContainText("Ana bought Silver.");
  await expect(page.locator(".hand-of-cards")).toHaveCount(0);
  // A purchase plays the Treasures that it needs.
  await liftCurtain(page);
  await expect(page.locator(".turn-counters")).toContainText(/\$[45] to spend/);
  await tapQuickly(pile(page, "Silver"));
  await expect(page.locator(".lately")).toContainText("Ben bought Silver.");
  await button(page, "Undo").tap();
  await button(page, "We all agree").tap();
  await liftCurtain(page);
  await pile(page, "Estate").tap();
  await expect(page.locator(".lately")).toContainText("Ben bought Estate.");
  await button(page, "Log and rules").tap();
  await expect(page.locator(".log-turn")).toHaveText([
    /^Ben’s turn 1Ben took back a move.Ben played . Coppers, bought Estate/,
    /^Ana’s turn 1Ana played/,
  ]);
  await button(page, "Close").tap();

  await button(page, "Back").tap();
  await button(page, "Resume the game").tap();
  await expect(page.getByRole("heading", { name: "Pass the phone to Ana" })).toBeVisible();
});
