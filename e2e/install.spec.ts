import { chromium, expect, test } from "@playwright/test";
import { launchOptions } from "../tools/browser/find.ts";
import { serveBuild } from "../tools/serve/static-server.ts";

test("the browser finds nothing against installing the app, and every icon loads", async () => {
  const server = await serveBuild("dist", 0, "127.0.0.1", "/folder");
  // A private window may never install, so this needs a profile of its own.
  const context = await chromium.launchPersistentContext(test.info().outputPath("profile"), launchOptions());
  try {
    const page = await context.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/folder/`);
    await expect(page.getByText("Ready offline")).toBeVisible();
    const devTools = await context.newCDPSession(page);
    expect((await devTools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);

    const { icons } = JSON.parse((await devTools.send("Page.getAppManifest")).data);
    expect(icons.some((icon) => icon.purpose === "maskable")).toBe(true);
    for (const source of [
      ...icons.map((icon) => icon.src),
      await page.locator("[rel=apple-touch-icon]").getAttribute("href"),
    ]) {
      expect((await page.request.get(new URL(source, page.url()).href)).ok()).toBe(true);
    }
  } finally {
    await context.close();
    server.close();
  }
});
