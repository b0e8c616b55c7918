import { check } from "./access.ts";
import { button, decide, expect, liftCurtain, test } from "./app.ts";
import { after, person, requestFor, sitDownAt } from "./staged.ts";

test.use({ viewport: { width: 320, height: 640 } });

test("each drafter is told the rules as they come up, and only once", async ({ page }) => {
  const tip = page.locator(".tip");
  await sitDownAt(page, requestFor("winston", [person("Ana"), person("Ben")]), after(0));
  await liftCurtain(page);
  await expect(tip).toHaveText(/^Take this pile, or pass/);
  await decide(page, /^Pass/);
  await expect(tip).toHaveText(/deck of 40/);
  await decide(page, /^Pass/);
  await expect(tip).toHaveText(/top card, unseen/);
  await decide(page, /^Take/);

  await liftCurtain(page);
  await expect(tip).toHaveText(/^Take this pile, or pass/);
  await decide(page, /^Take/);

  await page.reload();
  await liftCurtain(page);
  await expect(button(page, /^Take/)).toBeVisible();
  await expect(tip).toHaveCount(0);
});

test("a first game of Magic starts from the keyboard, with a tip that needs no closing", async ({ page }) => {
  await button(page, "Quick game").first().press("Enter");
  const [playFirst, keep] = ["Play first", "Keep"].map((name) =>
    button(page, name).and(page.locator("[aria-disabled=false]")),
  );
  await playFirst.or(keep).waitFor();
  if (await playFirst.isVisible()) await playFirst.press("Enter");
  await expect(page.locator(".tip")).toHaveText("Tap a card to read it.");
  await check(page, "opening hand", ".tip");
  await keep.press("Enter");
  await expect(button(page, "End turn").or(button(page, "No response"))).toBeVisible();
  await expect(page.getByText("Tap a card to read it.")).toBeHidden();
});
