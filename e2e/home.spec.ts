import { button, expect, tapQuickly, test } from "./app.ts";
import { faceUp, newWinston, nextTurn, setUpWinston } from "./winston.ts";

test("a draft is resumed, played again and deleted from the home screen", async ({ page }) => {
  await setUpWinston(page, ["<b>Ana</b>", null]);
  await tapQuickly(button(page, "Start the draft"));
  await nextTurn(page);
  const cards = await faceUp(page);
  await button(page, "Back").tap();
  const drafts = page.getByRole("region", { name: "Carry on" }).getByRole("listitem");
  await expect(drafts).toHaveCount(1);
  await button(page, /^<b>Ana<\/b> and Bot/).tap();
  await nextTurn(page);
  expect(await faceUp(page)).toEqual(cards);

  await page.goBack();
  await button(page, "More").tap();
  await button(page, "Draft again").tap();
  await nextTurn(page);
  await page.goBack();
  await expect(drafts).toHaveCount(2);
  await button(page, "More").first().tap();
  await button(page, "Delete").tap();
  await expect(drafts).toHaveCount(1);
  await button(page, "Undo").tap();
  await expect(drafts).toHaveCount(2);

  await newWinston(page);
  await expect(page.getByLabel("Name in seat 1")).toHaveValue("<b>Ana</b>");
});

test("an unreadable file changes nothing, and a short list offers a smaller draft", async ({ page }) => {
  await newWinston(page);
  await button(page, "Add your cube").tap();
  await page.locator("input[type=file]").setInputFiles("public/icon-192.png");
  await expect(page.getByRole("alert")).toContainText("not a text file");
  await page.getByLabel("Card list").fill(Array.from({ length: 31 }, (_, n) => `1 Own Card ${n}`).join("\n"));
  await button(page, "Preview").tap();
  await page.getByLabel("Name", { exact: true }).fill("Tiny");
  await page.getByLabel("Get the rules text").tap();
  await button(page, "Save 31 cards").tap();
  await expect(page.getByRole("radio", { name: /^Tiny/ })).toBeChecked();

  await page.reload();
  await expect(page.getByRole("region", { name: "Cards" }).getByRole("radio")).toHaveCount(2);
  await expect(page.getByRole("alert")).toContainText("59 cards short");
  await button(page, "Start a smaller draft: 15 cards each").tap();
  await nextTurn(page);
  expect((await faceUp(page))[0]).toMatch(/^Own Card/);
});

test("a missing draft or page says so", async ({ page }) => {
  await page.goto(`${page.url()}#/draft/gone`);
  await expect(page.getByRole("alert")).toContainText("not on this device");
  await page.evaluate(() => location.assign("#/nowhere"));
  await expect(page.getByRole("alert")).toContainText("no such page");
});
