import type { Format } from "./engine/format.ts";
import { entryOf } from "./formats.ts";

export async function loadFormat(id: string): Promise<Format | undefined> {
  const entry = entryOf(id);
  return entry && (await import(`./${entry.game}/${entry.folder}/format.ts`)).format;
}
