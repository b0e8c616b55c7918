import { starterCube } from "../src/magic/starter/starter.ts";
import { button, expect, test } from "./app.ts";
import { after, bot, goTo, person, requestFor, stage } from "./staged.ts";

const SOLO = [person("Ana"), bot()];

const longest = (size) => starterCube.toSorted((a, b) => size(b) - size(a))[0];

const AWKWARD = [
  longest(({ text }) => text.length),
  longest(({ name }) => Math.max(...name.split(" ").map(({ length }) => length))),
  {
    name: "Unpronounceablylongwordedness, Keeper of the Nine Forgotten Lighthouses",
    cost: "{X}{2/W}{W/U}{B/P}{R}{R}{G}{G}",
    colours: ["W", "U", "B", "R", "G"],
    type: "Legendary Enchantment Creature — Phyrexian Shapeshifter Artificer",
    stats: "10/10",
    text: "{W/U}{W/U}, {T}: nothing happens, at length. ".repeat(12),
  },
  { name: "Rise and Shine // Counterrevolutionaries", colours: ["U"], manaValue: 11, type: "Planeswalker" },
  { name: "Nothing Known" },
];

/** Each line of text on a card or beside a row of cards that leaves its box, or lies on another. */
function faultsInText() {
  const faults = [];
  const linesOf = (node) => {
    const range = new Range();
    range.selectNode(node);
    // A line's box is taller than its letters.
    const trim = ({ left, right, top, bottom, height }) => ({
      text: node.data,
      left,
      right,
      top: top + height / 5,
      bottom: bottom - height / 5,
    });
    return [...range.getClientRects()].map(trim);
  };
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  for (const holder of document.querySelectorAll(".card, .hand > b")) {
    const box = holder.getBoundingClientRect();
    const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
    const lines = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) lines.push(...linesOf(walker.currentNode));
    for (const [index, line] of lines.entries()) {
      const beyond = [
        box.left - line.left,
        line.right - box.right,
        box.top - line.top,
        line.bottom - box.bottom,
      ];
      const other = lines.slice(0, index).find((earlier) => overlap(line, earlier));
      if (Math.max(...beyond) > 1) faults.push(`“${line.text}” is cut`);
      if (other) faults.push(`“${line.text}” lies on “${other.text}”`);
    }
    if (box.right > innerWidth) faults.push(`“${holder.textContent}” leaves the screen`);
  }
  return faults;
}

async function expectWholeText(page, screen) {
  await page.locator(".emblem path[d]").first().waitFor({ state: "attached" });
  await page.evaluate(() => document.documentElement.style.setProperty("--plain", "DejaVu Sans, Verdana"));
  const browser = await page.context().newCDPSession(page);
  for (const standard of [32, 16]) {
    await browser.send("Page.setFontSizes", { fontSizes: { standard } });
    await expect(page.locator("html")).toHaveCSS("font-size", `${standard}px`);
    expect.soft(await page.evaluate(faultsInText), `${screen}, with text of ${standard} px`).toEqual([]);
  }
}

test.use({ viewport: { width: 320, height: 568 } });

test("no text on a card is cut or overlaps, on a narrow phone with a wide font", async ({ page }) => {
  const cards = Array.from({ length: 36 }, () => AWKWARD).flat();
  const screens = {
    Winston: [requestFor("winston", SOLO, {}, cards), ({ own }) => own.view.faceUp.length > 1],
    Winchester: [requestFor("winchester", SOLO, {}, cards), after(6)],
    Grid: [requestFor("magic-grid", SOLO, {}, cards), after(0)],
    Rotisserie: [requestFor("rotisserie", SOLO), after(4)],
    Booster: [requestFor("booster", SOLO), after(0)],
    Dominion: [requestFor("dominion", SOLO), after(0)],
  };
  const ids = await stage(page, ...Object.values(screens));
  for (const [index, screen] of Object.keys(screens).entries()) {
    await goTo(page, "");
    await expect(page.locator(".card")).toHaveCount(0);
    await goTo(page, `draft/${ids[index]}`);
    await expectWholeText(page, screen);
    if (screen !== "Grid") continue;
    await page.locator(".cell button").first().tap();
    for (let card = 0; card < 9; card++) {
      await expectWholeText(page, "An enlarged card");
      await button(page, "Next").tap();
    }
    await button(page, "Close").tap();
  }
});
