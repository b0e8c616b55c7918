import { button, expect, tapQuickly, test } from "./app.ts";
import { after, bot, person, requestFor, sitDownAt } from "./staged.ts";
import { acceptSuggestion, newWinston, nextTurn, playTurn } from "./winston.ts";

test("an open pool stays open when the bot's turn ends", async ({ page }) => {
  await sitDownAt(page, requestFor("winston", [person("Ana"), bot()]), after(0));
  await button(page, /^Take/).tap();
  await page.locator(".waiting").waitFor();
  await button(page, /^Pool/).dispatchEvent("click");
  await nextTurn(page);
  await expect(page.getByRole("dialog").locator(".card")).toHaveCount(1);
});

test("a newcomer drafts alone in two taps, builds a deck and keeps score", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await newWinston(page);
  await button(page, "Start the draft").tap();
  const pool = [];
  while (await nextTurn(page)) {
    await expect(page.locator(".curtain")).toHaveCount(0);
    pool.push(...(await playTurn(page, 2)));
  }

  await button(page, "Build your deck").tap();
  await expect(page.locator(".picker li")).toHaveCount(pool.length);
  await expect(button(page, /^Done/)).toBeEnabled();
  await button(page, "Remove all").tap();
  await expect(button(page, /^Done/)).toBeDisabled();
  await acceptSuggestion(page);
  await page.getByRole("radio", { name: "Pool" }).tap();
  const inDeck = page.locator(".picker [aria-pressed=true]");
  const suggested = await inDeck.count();
  await inDeck.first().tap();
  await expect(inDeck).toHaveCount(suggested - 1);
  await acceptSuggestion(page);

  await button(page, "Export").tap();
  await button(page, "Copy").tap();
  await expect(page.getByText("Copied.")).toBeVisible();
  const [main, side = ""] = (await page.evaluate(() => navigator.clipboard.readText())).split("Sideboard");
  const copies = (text) =>
    [...text.matchAll(/^(\d+) (.+)$/gm)].flatMap(([, amount, name]) => Array(Number(amount)).fill(name));
  expect(copies(main)).toHaveLength(40);
  expect(
    copies(main + side)
      .filter((name) => pool.includes(name))
      .sort(),
  ).toEqual(pool.sort());

  await page.getByRole("radio", { name: "Hand" }).tap();
  await expect(page.getByRole("region", { name: "Sample hand" }).locator(".card")).toHaveCount(7);
  await page.getByRole("radio", { name: "Pull list" }).tap();
  await page.locator(".pull-list input").first().tap();
  await button(page, /^Done/).tap();

  await button(page, /Life counter/).tap();
  await tapQuickly(button(page, "Bot loses 1 life"), 3);
  await button(page, "Games won by Player 1: more").tap();
  await expect(page.getByLabel("Bot’s life")).toHaveText("20");
  await tapQuickly(button(page, "Bot loses 1 life"), 3);
  await button(page, "Back").tap();
  await expect(page.getByText(/You 1–0 Bot|Bot 0–1 You/)).toBeVisible();
  await page.reload();
  await button(page, /Life counter/).tap();
  await expect(page.getByLabel("Bot’s life")).toHaveText("17");
  await button(page, "Games won by Player 1: more").tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("You won 2–0");
  await button(page, "Back").tap();
  await button(page, /^You \d+ cards/).tap();
  await page.getByRole("radio", { name: "Pull list" }).tap();
  await expect(page.getByText(`1 of ${suggested} pulled`)).toBeVisible();
});
