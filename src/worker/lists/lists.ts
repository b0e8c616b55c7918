import type { DownloadsApi, ListsApi } from "../../protocol/api.ts";
import { ok } from "../../protocol/result.ts";
import type { House } from "../house.ts";
import { allSummaries } from "./saved.ts";
import type { Workshop } from "./workshop.ts";

/** A draft needs no readers, writers or clients, so they load with the first call that does. */
export function createLists(house: House): ListsApi & DownloadsApi {
  let workshop: Workshop | undefined;
  async function loaded(): Promise<Workshop> {
    const { createWorkshop } = await import("./workshop.ts");
    workshop ??= createWorkshop(house);
    return workshop;
  }
  return {
    listLists: async () => ok(await allSummaries(house)),
    previewList: async (content, replacing) => (await loaded()).previewList(content, replacing),
    readRemarks: async (preview) => (await loaded()).readRemarks(preview),
    savePreview: async (preview, name, boards) => (await loaded()).savePreview(preview, name, boards),
    listStatus: async (list) => (await loaded()).listStatus(list),
    readUnknown: async (list) => (await loaded()).readUnknown(list),
    correctName: async (list, wrong, right) => (await loaded()).correctName(list, wrong, right),
    readCards: async (list) => (await loaded()).readCards(list),
    exportCards: async (cards) => (await loaded()).exportCards(cards),
    renameList: async (list, name) => (await loaded()).renameList(list, name),
    duplicateList: async (list) => (await loaded()).duplicateList(list),
    removePictures: async (list) => (await loaded()).removePictures(list),
    deleteList: async (list) => (await loaded()).deleteList(list),
    undeleteList: async (list) => (await loaded()).undeleteList(list),
    startDownload: async (download) => (await loaded()).startDownload(download),
    pollDownload: async (download) => (await loaded()).pollDownload(download),
    cancelDownload: async (download) => (await loaded()).cancelDownload(download),
  };
}
