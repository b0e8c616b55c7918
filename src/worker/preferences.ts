import type { PreferencesApi } from "../protocol/api.ts";
import { ok, type Result } from "../protocol/result.ts";
import { write } from "../store/database.ts";
import { DELETING_STORES, deleteNamed } from "../store/deleted.ts";
import { changeCollection, changePreference } from "../store/preferences.ts";
import type { Dependencies } from "./dependencies.ts";

export function createPreferences(deps: Dependencies): PreferencesApi {
  return {
    readPreference: async (key) => ok((await (await deps.database()).get("preferences", key))?.value ?? {}),

    async savePreference(key, change): Promise<Result<null>> {
      await write(await deps.database(), ["preferences"], (transaction) =>
        changePreference(transaction, key, () => change),
      );
      return ok(null);
    },

    async saveNamed(collection, thing): Promise<Result<null>> {
      await write(await deps.database(), DELETING_STORES, async (transaction) => {
        await deleteNamed(transaction, collection, thing.name, deps.now());
        await changeCollection(transaction, collection, (things) => [...things, thing]);
      });
      return ok(null);
    },
  };
}
