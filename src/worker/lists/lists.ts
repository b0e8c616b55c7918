import type { LazyListsApi } from "../../protocol/calls.ts";
import type { Dependencies } from "../dependencies.ts";
import { createDownloads } from "./downloads.ts";
import { createFetchers } from "./fetchers.ts";
import { createLibrary } from "./library.ts";
import { liveOutside, type Outside } from "./outside.ts";
import { Shelf } from "./shelf.ts";

export function createLists(deps: Dependencies, outside: Outside = liveOutside(deps)): LazyListsApi {
  const shelf = new Shelf(deps);
  return {
    ...createLibrary(deps, shelf, outside),
    ...createDownloads(createFetchers(deps, shelf, outside)),
  };
}
