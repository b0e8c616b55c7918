import * as v from "valibot";
import type { Card } from "../../magic/cards/card.ts";
import { isScryfallPicture, PICTURE_CACHE } from "../../magic/cards/printing.ts";
import { lacksFacts } from "../../magic/cards/records.ts";
import { cardSchema } from "../../magic/cards/schema.ts";
import { EXPORT_FORMATS, type ExportFormat, writeExport, writePlainText } from "../../magic/exports/write.ts";
import { LONGEST } from "../../magic/lists/list.ts";
import { readListFile } from "../../magic/lists/read.ts";
import { respelt } from "../../magic/lists/revise.ts";
import { cleanName } from "../../magic/lists/values.ts";
import type { LazyListsApi } from "../../protocol/calls.ts";
import {
  type ExportFile,
  type ListStatus,
  type ListSummary,
  LONGEST_LIST_NAME,
  type Preview,
  STARTER_LIST,
} from "../../protocol/lists.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { liveNetwork } from "../../services/network.ts";
import { picturesOf } from "../../services/pictures.ts";
import { storedBackoffs } from "../../store/backoffs.ts";
import { forgetMiss } from "../../store/cards.ts";
import { changeList } from "../../store/lists.ts";
import { type Dependencies, newId } from "../dependencies.ts";
import { createDownloads, type WebApis } from "./downloads.ts";
import { pictureStatus, removePictures, removeUnusedPictures } from "./pictures.ts";
import { listName, Previews } from "./previews.ts";
import {
  allSummaries,
  findList,
  type JoinedList,
  joinList,
  NO_SUCH_LIST,
  STARTER_IS_FIXED,
  saveList,
} from "./saved.ts";

const COPY = " (copy)";
const boardsSchema = v.object({ name: v.string(), main: v.array(cardSchema), side: v.array(cardSchema) });

function liveWebApis(deps: Dependencies): WebApis {
  return {
    network: { ...liveNetwork, backoffs: storedBackoffs(deps.database) },
    pictures: async () => globalThis.caches?.open(PICTURE_CACHE).catch(() => undefined),
  };
}

/** As the list spells them, which the starter cube's facts may not. */
function unknownNames({ entries, cards }: JoinedList): string[] {
  return [...new Set(entries.filter((_, place) => cards[place]?.unknown).map(({ name }) => name))];
}

function filesOf(boards: { name: string; main: readonly Card[]; side: readonly Card[] }): ExportFile[] {
  return Object.keys(EXPORT_FORMATS).map((format) => writeExport(boards, format as ExportFormat));
}

export function createLists(deps: Dependencies, web: WebApis = liveWebApis(deps)): LazyListsApi {
  const previews = new Previews(deps);

  async function fromList<T>(id: string, answer: (list: JoinedList) => T | Promise<T>): Promise<Result<T>> {
    const list = await previews.read(id);
    return list ? ok(await answer(list)) : NO_SUCH_LIST;
  }

  async function statusOf(id: string, list: JoinedList): Promise<ListStatus> {
    const cache = await web.pictures();
    const ownPictures = picturesOf(list.cards).filter((address) => !isScryfallPicture(address));
    return {
      unasked: id === STARTER_LIST ? 0 : list.cards.filter(lacksFacts).length,
      unknown: unknownNames(list).length,
      bytes: new Blob([JSON.stringify(list.cards)]).size,
      pictures: cache ? await pictureStatus(cache, list) : null,
      hosts: [...new Set(ownPictures.map((address) => new URL(address).host))],
    };
  }

  return {
    ...createDownloads(deps, previews, web),

    async previewList(content, id): Promise<Result<Preview>> {
      if (id === STARTER_LIST) return STARTER_IS_FIXED;
      const read = await readListFile(content, id !== undefined && !(content instanceof File));
      const replacing = id === undefined ? undefined : await findList(deps, id);
      return read.ok ? ok(previews.open(read.value, { replacing })) : read;
    },
    readRemarks: async (preview) => previews.remarksOn(preview),
    savePreview: (preview, name, boards, asksScryfall) => previews.save(preview, name, boards, asksScryfall),
    listStatus: (id) => fromList(id, (list) => statusOf(id, list)),
    readUnknown: (id) => fromList(id, unknownNames),
    readCards: (id) => fromList(id, ({ cards }) => cards),
    readListText: (id) =>
      fromList(id, ({ entries }) =>
        writePlainText({ name: "", main: entries, side: [] }).replace(/^Deck\n/, ""),
      ),

    async correctName(id, wrong, typed): Promise<Result<null>> {
      if (id === STARTER_LIST) return STARTER_IS_FIXED;
      const name = cleanName(typed);
      if (!name) return fail("bad-request", `A card's name needs 1 to ${LONGEST.name} characters.`);
      await forgetMiss(await deps.database(), { name });
      await previews.change(id, (entry) => (entry.name === wrong ? respelt(entry, name) : entry));
      return ok(null);
    },

    async exportCards(source): Promise<Result<ExportFile[]>> {
      if (!("list" in source)) return ok(filesOf(v.parse(boardsSchema, source)));
      const list = await findList(deps, source.list);
      if (!list) return NO_SUCH_LIST;
      const { cards } = await joinList(deps, source.list, list.cards);
      return ok(filesOf({ name: list.summary.name, main: cards, side: [] }));
    },

    async renameList(id, name): Promise<Result<null>> {
      if (id === STARTER_LIST) return STARTER_IS_FIXED;
      const isSaved = await changeList(await deps.database(), id, () => ({
        summary: { name: listName(name) },
      }));
      return isSaved ? ok(null) : NO_SUCH_LIST;
    },

    async duplicateList(id): Promise<Result<ListSummary>> {
      const list = await findList(deps, id);
      if (!list) return NO_SUCH_LIST;
      const name = list.summary.name.slice(0, LONGEST_LIST_NAME - COPY.length) + COPY;
      return ok(await saveList(deps, { id: newId(deps), name }, list.cards));
    },

    removePictures: (id) =>
      fromList(id, async ({ cards }) => {
        const cache = await web.pictures();
        const others = (await allSummaries(deps)).filter((other) => other.id !== id);
        const kept = await Promise.all(
          others.map(async (other) => (await previews.read(other.id))?.cards ?? []),
        );
        if (cache) await removePictures(cache, cards, kept.flat());
        return null;
      }),

    async removeUnusedPictures(): Promise<Result<null>> {
      const cache = await web.pictures();
      if (cache) await removeUnusedPictures(cache, await deps.database());
      return ok(null);
    },
  };
}
