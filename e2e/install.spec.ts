import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium, expect, test } from "@playwright/test";
import { launchOptions } from "../tools/browser/find.ts";
import { serveBuild } from "../tools/serve/server.ts";
import { button, decide } from "./app.ts";
import { newWinston, nextTurn } from "./winston.ts";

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

test("the packed command serves an app that plays over plain HTTP", async () => {
  const folder = test.info().outputPath("elsewhere");
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  execSync("npx tsc -p tools/serve");
  // The package's own files and its declared dependencies, and nothing else of the checkout.
  const { files, bin, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  for (const path of [...files, "package.json"]) cpSync(path, join(folder, path), { recursive: true });
  for (const name of Object.keys(dependencies))
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name), "junction");
  const server = spawn(process.execPath, [bin["pocket-draft"], "--port", "0", "--host", "127.0.0.1"], {
    cwd: folder,
  });
  // To the browser this name is any insecure address, though it leads to the server above.
  const browser = await chromium.launch({
    ...launchOptions(),
    args: ["--host-resolver-rules=MAP plain.test 127.0.0.1", "--no-proxy-server"],
  });
  try {
    const [, port] = String(await once(server.stdout, "data")).match(/:(\d+)\//);
    const page = await browser.newPage();
    await page.goto(`http://plain.test:${port}/`);
    expect(await page.evaluate("isSecureContext")).toBe(false);
    await button(page, "Install").tap();
    await expect(page.getByText("starts with https")).toBeVisible();
    await page.goBack();
    await newWinston(page);
    await button(page, "Start the draft").tap();
    await nextTurn(page);
    await decide(page, /^Pass/);
  } finally {
    await browser.close();
    server.kill();
  }
});
