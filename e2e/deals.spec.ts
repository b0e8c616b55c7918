import { Stage, sure } from "../tools/browser/staging.ts";
import { restoreIn } from "../tools/browser/visit.ts";
import { check } from "./access.ts";
import { button, expect, tapQuickly, test } from "./app.ts";
import { after, bot, goTo, person, readStore, requestFor, sitDownAt } from "./staged.ts";
import { faceUp, nextTurn } from "./winston.ts";

// Where it is about noon, so that the date cannot change under a test.
const now = new Date();
const today = now.toISOString().slice(0, 10);
const behind = now.getUTCHours() - 12;
test.use({
  viewport: { width: 320, height: 640 },
  timezoneId: `Etc/GMT${behind < 0 ? "" : "+"}${behind}`,
  permissions: ["clipboard-read", "clipboard-write"],
});

async function copied(page, by = "Copy") {
  await button(page, by).press("Enter");
  await button(page, "Dismiss").tap();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a daily draft and its game are one entry, with a result to share", async ({ page }) => {
  const stage = new Stage(1);
  await stage.playOn(await sure(stage.engine.startDaily("magic", today, "strong", [])));
  await button(page, "Daily deal").first().press("Enter");
  await check(page, "new daily deal", ".deal");
  await restoreIn(page, await stage.backup());
  await goTo(page, "daily/magic");
  await button(page, "Carry on").tap();
  await page.getByRole("radio", { name: "One game" }).tap();
  await button(page, "Build your deck").tap();
  await button(page, "Play").tap();
  await button(page, /^(Keep|Play first)$/).waitFor();
  await button(page, "Log and rules").tap();
  await page.getByRole("radio", { name: "Settings" }).tap();
  await check(page, "Magic's settings", "dialog .check");
  await button(page, "Concede").tap();
  await button(page, "I concede").tap();
  const line = await copied(page, "Share your daily result");
  expect(line).toMatch(
    new RegExp(`${today}: Lost 0–1 against the strong bot, with no hints or undos\\. http.+#/daily/magic$`),
  );
  await goTo(page, "daily/magic");
  expect(await copied(page, "Share")).toBe(line);

  await goTo(page, "");
  const entries = page.getByRole("region", { name: "Finished" }).getByRole("listitem");
  await expect(entries).toHaveText([/strong\s*Bot won · [WUBRG]+\s*Daily Winston · \w{3}\s\d+,\s\d\d:\d\d/]);
  await button(page, "More").tap();
  await check(page, "an entry's parts", "dialog .link-row");
  await button(page, "Delete").tap();
  await expect(entries).toHaveCount(0);
  expect(await readStore(page, "drafts")).toEqual([]);
});

test("a link deals the same cards once, and a damaged or newer one says so", async ({ page }) => {
  await sitDownAt(page, requestFor("winston", [person("Ana"), bot("strong")]), after(0));
  await nextTurn(page);
  const cards = await faceUp(page);
  await goTo(page, "");
  await button(page, "More").tap();
  await button(page, "Send this deal").press("Enter");
  await check(page, "send", "dialog .actions");
  const [link] = /http\S+/.exec(await copied(page));

  await page.goto(link.slice(0, -10));
  await expect(page.getByRole("alert")).toContainText("damaged");
  await page.goto(link.replace("/deal/1/", "/deal/2/"));
  await expect(page.getByRole("alert")).toContainText("A newer Pocket Draft");
  await page.goto(link);
  await check(page, "link", ".deal");
  await expect(page.locator(".deal")).toContainText("against the strong bot");
  await tapQuickly(button(page, "Start this deal"));
  await nextTurn(page);
  expect(await faceUp(page)).toEqual(cards);
  expect(await readStore(page, "drafts")).toHaveLength(2);
});

test("the record counts games, marks help, and offers the next level", async ({ page }) => {
  const stage = new Stage(1);
  const { engine } = stage;
  /** Has a seat concede a new game. */
  const concede = async (players, loser, isHinted) => {
    const id = await stage.draft(requestFor("magic", players), ({ draft }) => draft.toAct === loser);
    if (isHinted) await sure(engine.hint(id));
    await sure(engine.play(id, (await sure(engine.open(id))).draft.sequence, { kind: "concede" }));
  };
  const pair = [person("Ana"), person("Ben")];
  await concede([person("Ana"), bot()], 0, true);
  for (const loser of [0, 1, 1, 1, 1, 1, 1]) await concede(pair, loser);
  // Ana's last four wins are put down as wins over a bot, which never concedes.
  const backup = JSON.parse(await stage.backup());
  const summaries = backup.drafts.map(({ summary }) => summary).sort((a, b) => a.createdAt - b.createdAt);
  for (const summary of summaries.slice(-4)) summary.players[1] = bot();
  await restoreIn(page, Buffer.from(JSON.stringify(backup)));

  await goTo(page, "");
  await button(page, "Record").press("Enter");
  await check(page, "record", ".scores");
  await expect(page.getByRole("row", { name: /^Casual/ })).toHaveText(/1 with help\s*4\s*1$/);
  await expect(page.getByText("Wins in a row: 4 now, 4 at best.")).toBeVisible();
  await expect(page.getByText("Ana 2–1 Ben")).toBeVisible();
  await expect(button(page, /^Bot won 1 hint/)).toBeVisible();
  await button(page, "Move up to the strong bot").press("Enter");
  await page.getByText("Your next draft is against the strong bot.").waitFor();
  await goTo(page, "new/magic");
  await expect(page.locator(".players select")).toHaveValue("strong");
});
