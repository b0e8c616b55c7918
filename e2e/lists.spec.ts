import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, button, expect } from "./app.ts";
import { mockServices } from "./services.ts";
import { watchPage } from "./spy.ts";
import { faceUp, newWinston, nextTurn, setUpWinston } from "./winston.ts";

const image = (name) => ({ image_uris: { normal: `https://cards.scryfall.io/${name}.jpg` } });
const printing = (set, n) => ({
  name: `${set} Secret${1000 + n}`,
  set,
  collector_number: String(n + 1),
  rarity: n < 20 ? "common" : n < 26 ? "uncommon" : "rare",
  type_line: "Creature",
  oracle_text: "Flying",
  ...image(set + n),
});
const SETS = ["Lorwyn", "Morningtide"].map((name) => ({
  name,
  code: name.slice(0, 3).toLowerCase(),
  set_type: "expansion",
  card_count: 50,
  released_at: "2007-10-12",
}));
const entry = (name) => ({ details: { name, type: "Instant", elo: 1300 } });
const cube = { id: "abc", name: "Our cube", cards: {} };
const DATA = {
  sets: SETS,
  cubes: { abc: cube },
  cards: [
    { name: "Pupa // Moth", layout: "transform", card_faces: [image("pupa"), image("moth")] },
    ...SETS.flatMap(({ code }) => Array.from({ length: 30 }, (_, n) => printing(code, n))),
  ],
};

const test = base.extend({
  mock: [
    async ({ context }, use) => {
      const mock = await mockServices(context, DATA);
      await use(mock);
      await mock.close();
    },
    { auto: true },
  ],
});
test.use({ mocked: true });

async function paste(page, text) {
  await button(page, "Add your cube").tap();
  await page.getByLabel("Card list").fill(text);
}

async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  }
}

test("a preview names no card until asked, and mends a misspelt name", async ({ page, mock }) => {
  const reachedPage = await watchPage(page);
  await newWinston(page);
  await button(page, "Add your cube").tap();
  const text = "12 lor Secret1001\n1 lor Secrt1002\n0 lor Secret1003\n# maybeboard\n2 lor Secret1004";
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "my-list.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
  await expect(button(page, "Save 13 cards")).toBeVisible();
  expect(mock.requests).toEqual([]);
  await button(page, /^Check names/).tap();
  await expect(page.getByText("1 name unknown")).toBeVisible();
  expect(await reachedPage()).not.toMatch(/Secre?t/);

  await page.getByText("1 warning").tap();
  await expect(page.getByText(/Secret1003/)).toBeVisible();
  await page.getByText("1 name unknown").tap();
  await button(page, "Suggest").tap();
  await expect(button(page, "Change to lor Secret1002")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Change to lor Secret1002").tap();
  await expect(button(page, "Cancel")).toBeVisible();
  await expect(button(page, "Cancel")).toBeHidden();
  await page.getByLabel(/^Maybeboard: 2 cards/).tap();
  await button(page, "Save 15 cards").tap();
  await expect(page.getByRole("radio", { name: "my list 15 cards" })).toBeChecked();
  expect(mock.requests).toHaveLength(3);
});

test("saving gets the rules text, and offline it waits for the next launch online", async ({
  page,
  context,
  mock,
}) => {
  await newWinston(page);
  await paste(page, "90 lor Secret1001");
  await button(page, "Preview").tap();
  await expect(page.getByText("Sends the card names to Scryfall when you save")).toBeVisible();
  await button(page, "Save 90 cards").tap();
  await expect(page.getByRole("radio", { name: "My cube 90 cards", exact: true })).toBeChecked();

  await context.setOffline(true);
  await paste(page, "91 lor Secret1002");
  await button(page, "Preview").tap();
  await button(page, "Save 91 cards").tap();
  await expect(page.getByText(/^No rules text for these cards.*next online/)).toBeVisible();
  const home = page.url().replace(/#.*/, "");
  await page.goto("about:blank");
  await context.setOffline(false);
  expect(mock.requests).toHaveLength(1);
  await page.goto(home);
  await expect.poll(() => mock.requests.map(({ status }) => status)).toEqual([200, 200]);
  await button(page, "My cards").tap();
  await button(page, /91 cards Ready offline as text/).tap();
  await button(page, "Draft this cube").tap();
  await button(page, "Start the draft").tap();
  await expect(page.locator(".card").first()).toContainText("Flying");
});

test("pictures reach a draft dealt before them, from the cache alone, until removed", async ({
  page,
  mock,
}) => {
  await setUpWinston(page, ["Ana", null], { cards: 5 });
  await paste(page, "10 Pupa");
  await button(page, "Preview").tap();
  await page.getByLabel("Get the rules text").tap();
  await button(page, "Save 10 cards").tap();
  await expect(page.getByText(/^No rules text for these cards/)).toBeVisible();
  await expect(button(page, "Get details from Scryfall")).toBeVisible();
  await expect(page.getByRole("radio", { name: /^My cube/ })).toBeChecked();
  await button(page, "Start the draft").tap();
  await nextTurn(page);
  expect(await faceUp(page)).toEqual(["Pupa"]);
  const draft = page.url();

  await page.goBack();
  await button(page, "My cards").tap();
  await button(page, /^My cube/).tap();
  const list = page.url();
  mock.faults.push(null, "hang");
  await button(page, "Get pictures").tap();
  await expect(page.getByText("1 of 2 pictures")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Cancel").tap();
  await expect(button(page, "Get the other pictures")).toBeVisible();
  await expect(page.getByText(/^Ready offline as text/)).toBeVisible();
  await button(page, "Get the other pictures").tap();
  await expect(page.getByText(/^Ready offline with pictures/)).toBeVisible();
  expect(mock.requests).toHaveLength(4);

  await page.goto(draft);
  await page.getByRole("img", { name: "Pupa // Moth", exact: true }).tap();
  await expect(page.getByRole("dialog").getByRole("img", { name: "The back of Pupa" })).toHaveJSProperty(
    "naturalWidth",
    1,
  );
  await page.goto(list);
  await button(page, /^Remove pictures/).tap();
  await expect(page.getByText(/^Ready offline as text/)).toBeVisible();
  await page.goto(draft);
  await nextTurn(page);
  expect(await faceUp(page)).toEqual(["Pupa // Moth"]);
  expect(mock.requests).toHaveLength(4);
});

test("after a 429, even a reload leaves Scryfall alone", async ({ page, mock }) => {
  await button(page, "My cards").tap();
  await button(page, /^Starter cube/).tap();
  mock.faults.push("rate-limit");
  await button(page, "Get pictures").tap();
  await expect(button(page, "Resume")).toBeVisible();
  await page.reload();
  await button(page, "Get pictures").tap();
  await expect(page.getByText(/Going on in \d\d seconds/)).toBeVisible();
  expect(mock.requests).toHaveLength(1);
});

test("two sets are downloaded once, mixed, and opened for a Grid draft", async ({ page, mock }) => {
  const reachedPage = await watchPage(page);
  await newWinston(page);
  for (const [index, { name }] of SETS.entries()) {
    await button(page, "Add boosters").tap();
    await button(page, /^Get the sets/).tap();
    await page.getByLabel("Find a set").fill(name);
    await page.getByRole("dialog").getByRole("radio").tap();
    if (index === 0) await expectAccessible(page);
    await button(page, `Download ${name}`).tap();
    await expect(page.getByText(`Fresh packs of ${name}`)).toBeVisible();
  }
  await page.getByLabel("Pack 2").selectOption("Lorwyn");
  await page.getByRole("radio", { name: "Grid" }).tap();
  expect(await reachedPage()).not.toContain("Secret");
  await button(page, "Start the draft").tap();
  await expect(page.locator(".card").first()).toContainText(/(lor|mor) Secret/);
  expect(mock.requests).toHaveLength(3);
});

test("a CubeCobra cube is fetched, refreshed, edited, copied, exported and deleted", async ({ page }) => {
  cube.cards.mainboard = ["Opt", "Shock"].map(entry);
  await button(page, "My cards").tap();
  await expectAccessible(page);
  await paste(page, "https://cubecobra.com/cube/list/abc");
  await button(page, "Get it from CubeCobra").tap();
  await page.getByLabel("Get the rules text").tap();
  await button(page, "Save 2 cards").tap();
  cube.cards.mainboard = ["Opt", "Fire // Ice", "Duress"].map(entry);
  await button(page, "Refresh from CubeCobra").tap();
  await expect(page.getByText("2 cards added, 1 removed")).toBeVisible();
  await button(page, "Save 3 cards").tap();

  await button(page, "Duplicate").tap();
  await expect(page.getByRole("heading", { name: "Our cube (copy)" })).toBeVisible();
  await button(page, "Edit").tap();
  await expect(page.getByLabel("Card list")).toHaveValue("1 Opt\n1 Fire // Ice\n1 Duress\n");
  await page.getByLabel("Card list").fill("2 Opt\n1 Fire // Ice");
  await button(page, "Preview").tap();
  await button(page, "Save 3 cards").tap();
  await button(page, "Rename").tap();
  await page.getByLabel("Name", { exact: true }).fill("<b>Mine");
  await page.keyboard.press("Enter");
  await button(page, "Export").tap();
  await page.getByLabel("Format").selectOption("MTGO");
  await expectAccessible(page);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download").tap()]);
  expect(await readFile(await file.path(), "utf8")).toBe("2 Opt\r\n1 Fire/Ice\r\n");

  await button(page, "Delete").tap();
  await expect(page.getByRole("region", { name: "Cubes" }).getByRole("button")).toHaveCount(2);
  await button(page, "Undo").tap();
  await expect(button(page, /^<b>Mine/)).toBeVisible();
});

test("a shared file and a dropped one are previewed", async ({ page }) => {
  await page.evaluate(async () => {
    const { action, method, enctype, params } = (await (await fetch("manifest.webmanifest")).json())
      .share_target;
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["3 Opt"], "Æther-cube.txt"));
    const form = Object.assign(document.createElement("form"), { action, method, enctype });
    form.append(
      Object.assign(document.createElement("input"), {
        type: "file",
        name: params.files[0].name,
        files: dataTransfer.files,
      }),
    );
    document.body.appendChild(form).submit();
  });
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Æther cube");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["4 Opt"], "dropped.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(button(page, "Save 4 cards")).toBeVisible();
});

test("the page may run no inline script, and load no picture from another site", async ({ page, mock }) => {
  const ran = await page.evaluate(async () => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    await Object.assign(new Image(), { src: "https://cards.scryfall.io/a.jpg" })
      .decode()
      .catch(() => {});
    return window.ran;
  });
  expect([ran, mock.requests]).toEqual([undefined, []]);
});

test("the bots may ask no site for anything, and the engine only over HTTPS", async ({ page }) => {
  const home = page.url();
  await setUpWinston(page, ["Ana", null]);
  await button(page, "Start the draft").tap();
  await button(page, "Hint").tap();
  await expect(page.locator(".hint-box")).toBeVisible();
  const reaches = (name, address) =>
    page
      .workers()
      .find((worker) => worker.url().includes(name))
      .evaluate(
        (url) =>
          fetch(url).then(
            ({ ok }) => ok,
            () => false,
          ),
        address,
      );
  const picture = "https://cards.scryfall.io/a.jpg";
  // The app's own address is plain HTTP here, and the service worker would answer it.
  expect([
    await reaches("engine", picture),
    await reaches("engine", home),
    await reaches("bots", picture),
  ]).toEqual([true, false, false]);
});
