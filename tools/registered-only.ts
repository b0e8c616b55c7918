import type { Plugin } from "vite";
import { FORMATS } from "../src/formats.ts";

const FORMAT_FILE = /\/src\/(?:ui\/)?(magic|dominion)\/([^/]+)\/(?:format\.ts|board\.tsx)$/;

/** Rules and boards are imported by pattern. This leaves out of the build those that the registry does not name. */
export function registeredOnly(): Plugin {
  return {
    name: "registered-only",
    enforce: "pre",
    load: {
      filter: { id: FORMAT_FILE },
      handler(id): string | null {
        const [, game, folder] = FORMAT_FILE.exec(id) ?? [];
        return FORMATS.some((entry) => entry.game === game && entry.folder === folder) ? null : "export {};";
      },
    },
  };
}
