import { button, expect, test } from "./app.ts";
import { after, bot, goTo, person, requestFor, stage } from "./staged.ts";

const PAIR = [person("Ana"), person("Ben")];

test.use({ viewport: { width: 360, height: 640 } });

test("a small phone shows the whole rotisserie, every Winchester pile and a booster's tags", async ({
  page,
}) => {
  const [rotisserie, booster, winchester] = await stage(
    page,
    [requestFor("rotisserie", PAIR), after(6)],
    [requestFor("booster", [person("Ana"), bot()]), after(0)],
    [requestFor("winchester", PAIR), ({ table }) => table.piles[0].length >= 6],
  );
  const expectInView = async (selector, amount) => {
    await expect(page.locator(selector)).toHaveCount(amount);
    for (const part of await page.locator(selector).all()) await expect(part).toBeInViewport({ ratio: 0.98 });
  };
  await goTo(page, `draft/${rotisserie}`);
  await expectInView(".spread .card", 27);

  await goTo(page, `draft/${booster}`);
  await page.locator(".face-up button").last().tap();
  await expectInView(".mark", 1);

  await goTo(page, `draft/${winchester}`);
  await page.getByRole("radio", { name: /^Pile 1/ }).tap();
  const pile = page.getByRole("group", { name: "Pile 1" }).locator(".card");
  await pile.last().scrollIntoViewIfNeeded();
  await expectInView(".winchester label", 4);
  await page.getByRole("radio", { name: /^Pile 4/ }).tap();
  await button(page, /^Take/).tap();
  await expect(button(page, "Choose a pile")).toBeVisible();
  await expect(pile.first()).toBeInViewport({ ratio: 0.98 });
});
