import type { EngineApi, PreferencesApi } from "../protocol/api.ts";
import { ok, type Result } from "../protocol/result.ts";
import { writeBackup } from "../store/backup.ts";
import { write } from "../store/database.ts";
import { createDrafts } from "./drafts.ts";
import { guard } from "./guard.ts";
import type { House } from "./house.ts";
import { createLists } from "./lists/lists.ts";
import { createTable } from "./table.ts";

function createPreferences(house: House): PreferencesApi {
  return {
    readPreference: async (key) => ok((await (await house.database()).get("preferences", key))?.value ?? {}),
    async savePreference(key, change): Promise<Result<null>> {
      await write(await house.database(), ["preferences"], async ({ store }) => {
        const saved = await store.get(key);
        await store.put({ key, value: { ...(saved?.value as object), ...change } });
      });
      return ok(null);
    },
  };
}

/** All of the engine's calls, with whatever they throw turned into a result. */
export function createEngine(house: House): EngineApi {
  const calls: EngineApi = {
    ...createTable(house),
    ...createDrafts(house),
    ...createLists(house),
    backUp: async (draft) => ok(await writeBackup(await house.database(), draft)),
    restore: async (file) => (await import("./restore.ts")).restore(house, file),
    ...createPreferences(house),
  };
  const guarded = Object.entries(calls).map(([name, call]) => [
    name,
    (...parameters: unknown[]): Promise<unknown> => guard(house, () => call(...parameters)),
  ]);
  return Object.fromEntries(guarded);
}
