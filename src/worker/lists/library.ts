import * as v from "valibot";
import type { Card } from "../../magic/cards/card.ts";
import { knownFacts } from "../../magic/cards/printing.ts";
import { cardSchema } from "../../magic/cards/schema.ts";
import { EXPORT_FORMATS, type ExportFormat, writeExport } from "../../magic/exports/write.ts";
import { readListFile } from "../../magic/lists/read.ts";
import { withBuiltInFacts } from "../../magic/ratings/staples.ts";
import type { ListsApi } from "../../protocol/api.ts";
import {
  type ExportFile,
  type ListStatus,
  type ListSummary,
  LONGEST_LIST_NAME,
  type Preview,
  STARTER_LIST,
} from "../../protocol/lists.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { pictureStatus, picturesOf, removeAllPicturesBut, removePictures } from "../../services/pictures.ts";
import { needsDetails } from "../../services/scryfall/details.ts";
import { putList, type SavedList } from "../../store/lists.ts";
import { type Dependencies, newId } from "../dependencies.ts";
import type { Outside } from "./outside.ts";
import { allSummaries, findList, listOf, NO_SUCH_LIST, STARTER_IS_FIXED } from "./saved.ts";
import { listName, type Shelf } from "./shelf.ts";

const COPY = " (copy)";
const boardsSchema = v.object({ name: v.string(), main: v.array(cardSchema), side: v.array(cardSchema) });

function unknownNames(cards: readonly Card[]): string[] {
  return [...new Set(cards.filter((card) => card.unknown).map((card) => card.name))];
}

async function statusOf(cards: readonly Card[], outside: Outside): Promise<ListStatus> {
  const cache = await outside.pictures();
  const hosts = new Set(picturesOf(cards).map((address) => new URL(address).host));
  return {
    unasked: cards.filter((card) => needsDetails(card) && !card.unknown).length,
    unknown: unknownNames(cards).length,
    bytes: new Blob([JSON.stringify(cards)]).size,
    pictures: cache ? await pictureStatus(cache, cards) : null,
    hosts: [...hosts].filter((host) => !host.endsWith(".scryfall.io")),
  };
}

/** All that can be done with lists offline. */
export function createLibrary(
  deps: Dependencies,
  shelf: Shelf,
  outside: Outside,
): Omit<ListsApi, "listLists"> {
  async function fromCards<T>(
    id: string,
    answer: (cards: readonly Card[]) => T | Promise<T>,
  ): Promise<Result<T>> {
    const cards = await shelf.cardsOf(id);
    return cards ? ok(await answer(cards)) : NO_SUCH_LIST;
  }

  async function put(list: SavedList | undefined): Promise<Result<null>> {
    if (!list) return NO_SUCH_LIST;
    await putList(await deps.database(), list);
    return ok(null);
  }

  async function dropPictures(id: string, cards: readonly Card[]): Promise<null> {
    const cache = await outside.pictures();
    const others = (await allSummaries(deps)).filter((other) => other.id !== id);
    const kept = await Promise.all(others.map(async (other) => (await shelf.cardsOf(other.id)) ?? []));
    if (cache) await removePictures(cache, cards, kept.flat());
    return null;
  }

  return {
    async previewList(content, id): Promise<Result<Preview>> {
      if (id === STARTER_LIST) return STARTER_IS_FIXED;
      const read = await readListFile(content, id !== undefined && !(content instanceof File));
      const replacing = id === undefined ? undefined : await findList(deps, id);
      return read.ok ? ok(shelf.preview(read.value, { replacing })) : read;
    },
    readRemarks: async (preview) => shelf.remarksOn(preview),
    savePreview: (preview, name, boards) => shelf.save(preview, name, boards),
    listStatus: (id) => fromCards(id, (cards) => statusOf(cards, outside)),
    readUnknown: (id) => fromCards(id, unknownNames),
    readCards: (id) => fromCards(id, (cards) => cards),
    removePictures: (id) => fromCards(id, (cards) => dropPictures(id, cards)),

    async correctName(id, wrong, name): Promise<Result<null>> {
      const corrected = (card: Card): Card =>
        withBuiltInFacts(knownFacts({ ...card, name, unknown: undefined }));
      await shelf.change(id, (card) => (card.name === wrong ? corrected(card) : card));
      return ok(null);
    },

    async exportCards(source): Promise<Result<ExportFile[]>> {
      const list = "list" in source && (await findList(deps, source.list));
      if (list === undefined) return NO_SUCH_LIST;
      const boards = list
        ? { name: list.summary.name, main: list.cards, side: [] }
        : v.parse(boardsSchema, source);
      return ok(Object.keys(EXPORT_FORMATS).map((format) => writeExport(boards, format as ExportFormat)));
    },

    async renameList(id, name): Promise<Result<null>> {
      if (id === STARTER_LIST) return STARTER_IS_FIXED;
      const list = await findList(deps, id);
      return put(list && listOf({ ...list.summary, name: listName(name) }, list.cards));
    },

    async duplicateList(id): Promise<Result<ListSummary>> {
      const list = await findList(deps, id);
      if (!list) return NO_SUCH_LIST;
      const name = list.summary.name.slice(0, LONGEST_LIST_NAME - COPY.length) + COPY;
      const copy = listOf({ id: newId(deps), name }, list.cards);
      await put(copy);
      return ok(copy.summary);
    },

    async removeUnusedPictures(): Promise<Result<null>> {
      const cache = await outside.pictures();
      const lists = await (await deps.database()).getAll("listCards");
      if (cache)
        await removeAllPicturesBut(
          cache,
          lists.flatMap(({ cards }) => cards),
        );
      return ok(null);
    },
  };
}
