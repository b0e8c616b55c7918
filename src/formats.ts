import type { Format } from "./engine/format.ts";

/** Every format that the table can host. An id is stored in saves, so it never changes. */
const formats: Readonly<Record<string, () => Promise<{ format: Format }>>> = {
  winston: () => import("./magic/winston/format.ts"),
  winchester: () => import("./magic/winchester/format.ts"),
  "magic-grid": () => import("./magic/grid/format.ts"),
  rotisserie: () => import("./dominion/rotisserie/format.ts"),
  booster: () => import("./dominion/booster/format.ts"),
  grid: () => import("./dominion/grid/format.ts"),
  dominion: () => import("./dominion/play/format.ts"),
};

export const formatIds: readonly string[] = Object.keys(formats);

export async function loadFormat(id: string): Promise<Format | undefined> {
  return formatIds.includes(id) ? (await formats[id]?.())?.format : undefined;
}
