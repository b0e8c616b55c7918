import { defineConfig } from "@playwright/test";
import { sealedBrowser } from "./services.ts";

export default defineConfig({
  outputDir: "../test-results",
  timeout: 300_000,
  expect: { timeout: 15_000 },
  fullyParallel: true,
  // Most of a test's time goes on waiting out the guards against double taps, not on the processor.
  workers: 3,
  reporter: "list",
  use: {
    launchOptions: sealedBrowser,
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    reducedMotion: "reduce",
    actionTimeout: 30_000,
  },
});
