import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { emblemPaths } from "./tools/emblem-paths.ts";
import { loneEntry } from "./tools/lone-entry.ts";
import { registeredOnly } from "./tools/registered-only.ts";
import { securityPolicy } from "./tools/security-policy.ts";

export default defineConfig({
  // Relative addresses and hash routes let the app run from any folder of a static host.
  base: "./",
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // Each file costs a slow phone a trip through the service worker, so what loads together is one file.
        codeSplitting: {
          groups: [
            { name: "home", tags: ["$initial"] },
            { name: "table", test: /src.ui.(kit|table|setup).|lucide|magic.(card-face|deck.use-matches)/ },
          ],
        },
      },
    },
  },
  worker: {
    format: "es",
    plugins: () => [loneEntry(), registeredOnly()],
    rolldownOptions: {
      output: {
        // The same for what a worker starts with, but for its entry, which must stay alone.
        codeSplitting: {
          groups: [{ name: "core", tags: ["$initial"], test: (id) => !id.endsWith("/worker.ts") }],
        },
      },
    },
  },
  optimizeDeps: { entries: ["index.html", "src/worker/worker.ts"] },
  plugins: [
    emblemPaths(),
    registeredOnly(),
    securityPolicy(),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "sw",
      filename: "sw.ts",
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: { globPatterns: ["**/*.{html,js,css,svg,woff2}"], rollupFormat: "iife" },
      manifest: {
        name: "Pocket Draft",
        short_name: "Pocket Draft",
        description: "A card table in a phone. Pass it round, or play alone against bots.",
        display: "standalone",
        background_color: "#10241f",
        theme_color: "#10241f",
        categories: ["games"],
        share_target: {
          action: "./share",
          method: "POST",
          enctype: "multipart/form-data",
          params: {
            text: "text",
            url: "url",
            files: [
              {
                name: "list",
                accept: [
                  "text/*",
                  "application/xml",
                  "application/octet-stream",
                  ".csv",
                  ".txt",
                  ".dek",
                  ".cod",
                  ".dck",
                ],
              },
            ],
          },
        },
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
    }),
  ],
  // No test mocks a module, so the files can share them, and each is loaded once.
  test: { include: ["{src,tools}/**/*.test.ts"], testTimeout: 60_000, maxWorkers: 2, isolate: false },
});
