import { restoreIn } from "../tools/browser/visit.ts";
import { button, expect, test } from "./app.ts";
import { after, bot, goTo, person, requestFor, stage } from "./staged.ts";

const question = (page) => page.getByRole("heading", { name: "Discard your changes?" });

/** Tries each way out of the open sheet. Each must ask, and leave the field as it was. */
async function tryToLeave(page, field) {
  const typed = await field.inputValue();
  for (const leave of [
    () => page.touchscreen.tap(180, 8),
    () => page.goBack(),
    () => button(page, "Close").last().tap(),
    async () => {
      for (let presses = 0; presses < 3; presses++) await page.keyboard.press("Escape");
    },
  ]) {
    await leave();
    await expect(question(page)).toBeVisible();
    await button(page, "Keep editing").tap();
    await expect(field).toHaveValue(typed);
  }
}

test("a sheet asks before it throws work away, and leaves Back as it was", async ({ page }) => {
  await button(page, "My cards").tap();
  await button(page, "Add your cube").tap();
  await page.getByLabel("Card list").fill("4 Opt");
  await tryToLeave(page, page.getByLabel("Card list"));
  await button(page, "Preview").tap();
  await page.getByLabel("Name", { exact: true }).fill("Mine");
  await tryToLeave(page, page.getByLabel("Name", { exact: true }));
  await page.getByLabel("Get the rules text").tap();
  await button(page, "Save 4 cards").tap();

  await button(page, "Edit").tap();
  await button(page, "Close").tap();
  await button(page, "Edit").tap();
  await page.getByLabel("Card list").fill("5 Opt");
  await page.goBack();
  await button(page, "Discard").tap();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect.poll(() => page.evaluate("history.state.spare")).toBeFalsy();
  await page.goBack();
  await expect(button(page, /^Mine/)).toContainText("4 cards");
  await page.goBack();
  await expect(page.getByRole("region", { name: "Winston Draft" })).toBeVisible();
});

test("a backup goes to the share sheet as text that restores, and a refused file is downloaded", async ({
  page,
}) => {
  await stage(page, [requestFor("winston", [person("Ana"), bot()]), after(3)]);
  // As Chrome on Android does, this shares only the kinds of file that it knows.
  await page.evaluate(() => {
    navigator.share = async ({ files: [file] }) => {
      if (!/\.(txt|csv)$/.test(file.name)) throw new DOMException("Permission denied", "NotAllowedError");
      window.shared = await file.text();
    };
  });
  await goTo(page, "");
  await button(page, "More").tap();
  await button(page, "Save to a file").tap();
  await button(page, "Share").tap();
  await button(page, "Delete").tap();
  await expect(button(page, /^Ana and Bot/)).toBeHidden();
  await restoreIn(page, Buffer.from(await page.evaluate("shared")));
  await expect(page.getByText("Restored 1 draft")).toBeVisible();

  await goTo(page, "cards/starter");
  await button(page, "Export").tap();
  await page.getByLabel("Format").selectOption("Forge");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Share").tap()]);
  expect(file.suggestedFilename()).toMatch(/\.dck$/);
  await expect(page.getByText("went to your downloads")).toBeVisible();
});
