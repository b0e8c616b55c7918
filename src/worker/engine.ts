import type { EngineApi } from "../protocol/api.ts";
import { CALLS, forwarded, type LazyListsApi, LIST_CALLS } from "../protocol/calls.ts";
import { ok } from "../protocol/result.ts";
import { writeBackup } from "../store/backup.ts";
import { createDeleted } from "./deleted.ts";
import type { Dependencies } from "./dependencies.ts";
import { createDrafts } from "./drafts.ts";
import { guard } from "./errors.ts";
import { allSummaries, waitingLists } from "./lists/saved.ts";
import { createPreferences } from "./preferences.ts";
import { createTable } from "./table.ts";

/** A draft needs no readers, writers or clients, so they load with the first call that does. */
function lazyLists(deps: Dependencies): LazyListsApi {
  let lists: LazyListsApi | undefined;
  return forwarded<LazyListsApi>(LIST_CALLS, async (name, parameters) => {
    const { createLists } = await import("./lists/lists.ts");
    lists ??= createLists(deps);
    return Reflect.apply(lists[name], lists, parameters);
  });
}

/** All of the engine's calls, with whatever they throw turned into a result. */
export function createEngine(deps: Dependencies): EngineApi {
  const lists = lazyLists(deps);
  const table = createTable(deps);
  const calls: EngineApi = {
    ...table,
    ...createDrafts(deps, table),
    ...createPreferences(deps),
    ...createDeleted(deps, lists),
    ...lists,
    listLists: async () => ok(await allSummaries(deps)),
    listWaiting: async () => ok(await waitingLists(deps)),
    backUp: async (draft) => ok(await writeBackup(await deps.database(), draft)),
    restore: async (file) => (await import("./restore.ts")).restore(deps, file),
  };
  return forwarded<EngineApi>(CALLS, (name, parameters) =>
    guard(deps, () => Reflect.apply(calls[name], calls, parameters)),
  );
}
