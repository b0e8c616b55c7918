import type { DeletedApi, ListsApi } from "../protocol/api.ts";
import { DAYS_KEPT, type Deleted } from "../protocol/deleted.ts";
import { STARTER_LIST } from "../protocol/lists.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { copyOldLists } from "../store/cards.ts";
import { write } from "../store/database.ts";
import {
  bringBack,
  DELETING_STORES,
  type Deleting,
  deleteDraft,
  deletedId,
  deleteForGood,
  deleteList,
  deleteNamed,
} from "../store/deleted.ts";
import type { Dependencies } from "./dependencies.ts";
import { STARTER_IS_FIXED } from "./lists/saved.ts";

const DAY = 86_400_000;

export function createDeleted(deps: Dependencies, lists: Pick<ListsApi, "removeUnusedPictures">): DeletedApi {
  async function remove(
    work: (transaction: Deleting) => Promise<string | undefined>,
  ): Promise<Result<string>> {
    const id = await write(await deps.database(), DELETING_STORES, work);
    return id ? ok(id) : fail("not-found", "That has already been deleted.");
  }

  async function purge(ids: readonly string[]): Promise<Result<null>> {
    const database = await deps.database();
    const hasAny = (kind: Deleted["kind"]): boolean => ids.some((id) => id.startsWith(deletedId(kind, "")));
    if (hasAny("list")) await copyOldLists(database);
    await deleteForGood(database, ids);
    return hasAny("list") || hasAny("draft") ? lists.removeUnusedPictures() : ok(null);
  }

  return {
    deleteDraft: (draft, games) =>
      remove((transaction) => deleteDraft(transaction, draft, deps.now(), games)),
    deleteList: async (list) =>
      list === STARTER_LIST
        ? STARTER_IS_FIXED
        : remove((transaction) => deleteList(transaction, list, deps.now())),
    deleteNamed: (collection, name) =>
      remove((transaction) => deleteNamed(transaction, collection, name, deps.now())),
    deleteForGood: purge,

    async listDeleted(): Promise<Result<Deleted[]>> {
      const records = await (await deps.database()).getAll("deleted");
      const since = deps.now() - DAYS_KEPT * DAY;
      const lapsed = records.filter(({ deletedAt }) => deletedAt < since);
      if (lapsed.length > 0) await purge(lapsed.map(({ id }) => id));
      const withDrafts = new Set(records.flatMap(({ games = [] }) => games));
      return ok(
        records
          .filter(({ id, deletedAt }) => deletedAt >= since && !withDrafts.has(id))
          .sort((a, b) => b.deletedAt - a.deletedAt)
          .map(({ value: _, games: _games, ...deleted }) => deleted),
      );
    },

    async bringBack(id): Promise<Result<null>> {
      const isBack = await write(await deps.database(), DELETING_STORES, (transaction) =>
        bringBack(transaction, id),
      );
      return isBack ? ok(null) : fail("not-found", "That is back already, or was deleted for good.");
    },
  };
}
