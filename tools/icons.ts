import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "./browser/find.ts";
import { runCommand } from "./command.ts";

const BACKGROUND = "#17493c";

/** Android and iOS cut their own outline, so those two fill the square and keep to its safe middle. */
const ICONS = [
  { file: "icon-192.png", size: 192, scale: 1, filled: false },
  { file: "icon-512.png", size: 512, scale: 1, filled: false },
  { file: "icon-maskable.png", size: 512, scale: 0.9, filled: true },
  { file: "apple-touch-icon.png", size: 180, scale: 1, filled: true },
];

await runCommand("Draws the PNG icons in public/ from public/icon.svg.", async () => {
  const browser = await chromium.launch(launchOptions());
  const svg = readFileSync("public/icon.svg", "utf8");
  for (const { file, size, scale, filled } of ICONS) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    const style = `body{margin:0;background:${filled ? BACKGROUND : "none"}}svg{display:block;scale:${scale}}`;
    await page.setContent(`<style>${style}</style>${svg}`);
    await page.screenshot({ path: `public/${file}`, omitBackground: true });
  }
  await browser.close();
});
