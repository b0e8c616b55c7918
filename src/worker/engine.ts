import type { EngineApi, PreferencesApi } from "../protocol/api.ts";
import { type Failure, fail, ok, type Result } from "../protocol/result.ts";
import { createDrafts } from "./drafts.ts";
import type { House } from "./house.ts";
import { createLists } from "./lists.ts";
import { createTable } from "./table.ts";

function createPreferences(house: House): PreferencesApi {
  return {
    readPreference: async (key) => ok((await (await house.database()).get("preferences", key))?.value),
    async savePreference(key, value): Promise<Result<null>> {
      await (await house.database()).put("preferences", { key, value });
      return ok(null);
    },
  };
}

function explain(error: unknown): Failure {
  if (error instanceof DOMException && error.name === "QuotaExceededError") {
    return fail(
      "storage",
      "This device is out of room, so that was not saved. Free some space and try again.",
    );
  }
  const cause = error instanceof Error ? error.message : String(error);
  return error instanceof DOMException
    ? fail("storage", `This device's storage failed, so nothing was changed. ${cause}`)
    : fail("unexpected", `Something went wrong. Reload and try again. ${cause}`);
}

/** All of the engine's calls, with whatever they throw turned into a result. */
export function createEngine(house: House): EngineApi {
  const calls: EngineApi = {
    ...createTable(house),
    ...createDrafts(house),
    ...createLists(house),
    ...createPreferences(house),
  };
  const guarded = Object.entries(calls).map(([name, call]) => [
    name,
    (...parameters: unknown[]): Promise<unknown> => call(...parameters).catch(explain),
  ]);
  return Object.fromEntries(guarded);
}
