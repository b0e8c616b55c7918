import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { serveBuild } from "../tools/serve/server.ts";
import { button, decide, switchApps } from "./app.ts";
import { after, bot, person, requestFor, sitDownAt } from "./staged.ts";
import { nextTurn, playTurn } from "./winston.ts";

/** Turns a copy of the build into the next one: every script has a new name, and the old ones are gone. */
function publishNextBuild(site) {
  const scripts = readdirSync(join(site, "assets")).filter((name) => name.endsWith(".js"));
  const renamed = (text) =>
    scripts.reduce((changed, name) => changed.replaceAll(name, name.replace(/\.js$/, "2.js")), text);
  for (const file of ["index.html", "sw.js", ...scripts.map((name) => `assets/${name}`)]) {
    const text = renamed(readFileSync(join(site, file), "utf8"));
    rmSync(join(site, file));
    writeFileSync(
      join(site, renamed(file)),
      text.replaceAll("A card table in your phone.", "The next build.").replace(/"revision":"/g, "$&2"),
    );
  }
}

test("an update waits until between games, and neither a draft nor an old tab is lost to it", async ({
  page,
  context,
}) => {
  const site = test.info().outputPath("site");
  cpSync("dist", site, { recursive: true });
  const server = await serveBuild(site, 0, "127.0.0.1");
  try {
    const home = `http://127.0.0.1:${server.address().port}/`;
    await page.goto(home);
    await expect(page.getByText("Ready offline")).toBeVisible();
    const oldTab = await context.newPage();
    await oldTab.goto(home);
    await sitDownAt(page, requestFor("winston", [person("Ana"), bot()], { cardsPerPlayer: 5 }), after(0));

    publishNextBuild(site);
    await switchApps(page);
    await expect
      .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration()).waiting))
      .toBe(true);
    await decide(page, /^Pass/);
    await expect(button(page, /update/)).toHaveCount(0);

    await page.evaluate(() => location.assign("#/"));
    await button(page, /update/).tap();
    await expect(page.getByText("The next build.")).toBeVisible();
    await button(page, /^Ana and Bot/).tap();
    await expect(page.getByRole("heading", { name: "Your turn: pile 2" })).toBeVisible();
    while (await nextTurn(page)) await playTurn(page, 1);

    await expect(oldTab.getByText("A card table in your phone.")).toBeVisible();
    await button(oldTab, "New draft").last().tap();
    await expect(button(oldTab, "Start the draft")).toBeVisible();
  } finally {
    server.close();
    server.closeAllConnections();
  }
});
