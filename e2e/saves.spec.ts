import { readFileSync } from "node:fs";
import { check } from "./access.ts";
import { button, expect, liftCurtain, test } from "./app.ts";
import { after, bot, goTo, person, readStore, requestFor, stage } from "./staged.ts";

const released = (name) =>
  JSON.parse(readFileSync(new URL(`../src/store/fixtures/version-1-${name}.json`, import.meta.url), "utf8"));

/** Replaces the database with one as version 1 wrote it. The page's own connection steps aside. */
function installVersion1(drafts) {
  const stores = {
    drafts: ["id", drafts.map(({ summary }) => summary)],
    deals: ["draft", drafts.map(({ deal }) => deal)],
    log: [["draft", "sequence"], drafts.flatMap(({ log }) => log)],
    notes: [["draft", "owner"], []],
    lists: ["id", []],
    listCards: ["list", []],
    preferences: ["key", []],
  };
  indexedDB.deleteDatabase("pocket-draft");
  const opening = indexedDB.open("pocket-draft", 1);
  opening.onupgradeneeded = () => {
    for (const [name, [keyPath, records]] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const record of records) store.add(record);
    }
  };
  return new Promise((done) => opening.addEventListener("success", () => done(opening.result.close())));
}

test("a database of version 1 gains its results, and a choice left half made is answered and undone whole", async ({
  page,
}) => {
  const [[finished], [chapel]] = [released("dominion").drafts, released("mid-choice").drafts];
  await expect(button(page, "My cards")).toBeVisible();
  await page.evaluate(installVersion1, [finished, withId(chapel, "chapel")]);
  await page.reload();
  await expect(button(page, /Ana and Ben tied 3 to 3/)).toBeVisible();
  expect((await readStore(page, "deals")).map(({ setup }) => setup.cards)).toEqual([undefined, undefined]);

  await goTo(page, "draft/chapel");
  await liftCurtain(page);
  const offered = page.getByRole("list", { name: "Your hand" }).locator("[data-look=open]");
  await expect(page.locator(".asked")).toContainText("Chapel");
  for (let card = 0; card < 3; card++) await button(page, /^Copper, 3 in hand/).tap();
  await button(page, "Trash 3 cards").tap();
  await expect(button(page, /^Copper, . in hand/)).toHaveCount(0);
  await button(page, "Undo").tap();
  await expect(offered).toHaveCount(2);
  await button(page, "Trash nothing").tap();
  await expect(page.getByRole("list", { name: "Your hand" })).toContainText("×3");
});

function withId({ summary, deal, log }, draft) {
  return {
    summary: { ...summary, id: draft },
    deal: { ...deal, draft },
    log: log.map((entry) => ({ ...entry, draft })),
  };
}

test("deleted drafts and pools can be brought back after their notices have gone", async ({ page }) => {
  await stage(page, [requestFor("winston", [person("Ana"), bot()]), after(2)]);
  await goTo(page, "");
  await button(page, "More").tap();
  await button(page, "Delete").tap();

  await goTo(page, "new/dominion");
  await button(page, "Saved pools").tap();
  const save = async (name) => {
    await page.getByLabel("Name for the current pool").fill(name);
    await button(page, "Save").tap();
    await expect(button(page, `Delete ${name}`)).toBeVisible();
  };
  await save("One");
  await button(page, "Delete One").tap();
  await save("Three");
  await button(page, "Undo").tap();
  await expect(button(page, /^Delete (One|Three)$/)).toHaveCount(2);

  await goTo(page, "");
  await page.reload();
  await button(page, "Recently deleted (1)").tap();
  await check(page, "recently deleted", ".panel");
  await button(page, "Bring back").tap();
  await expect(page.getByText("Nothing is here.")).toBeVisible();
  await goTo(page, "");
  await expect(button(page, /^Ana and Bot/)).toBeVisible();
});
