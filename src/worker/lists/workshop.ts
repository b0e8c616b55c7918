import type { DownloadsApi, ListsApi } from "../../protocol/api.ts";
import type { House } from "../house.ts";
import { createDownloads } from "./downloads.ts";
import { createFetchers } from "./fetchers.ts";
import { createLibrary } from "./library.ts";
import { liveOutside, type Outside } from "./outside.ts";
import { Shelf } from "./shelf.ts";

export type Workshop = Omit<ListsApi, "listLists"> & DownloadsApi;

export function createWorkshop(house: House, outside: Outside = liveOutside(house)): Workshop {
  const shelf = new Shelf(house);
  return {
    ...createLibrary(house, shelf, outside),
    ...createDownloads(createFetchers(house, shelf, outside)),
  };
}
