import { count } from "../engine/words.ts";
import { type Card, isNameOnly } from "../magic/cards/card.ts";
import type { ListsApi } from "../protocol/api.ts";
import { type ImportReport, type ListSummary, STARTER_LIST } from "../protocol/lists.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { putList, readSavedList, removeList, type SavedList } from "../store/lists.ts";
import { type House, newId } from "./house.ts";

const LONGEST_LIST_NAME = 60;

function listOf(id: string, name: string, cards: readonly Card[]): SavedList {
  return { summary: { id, name, size: cards.length, guessed: cards.filter(isNameOnly).length }, cards };
}

async function starterList(): Promise<SavedList> {
  const { starterCube } = await import("../magic/starter/starter.ts");
  return listOf(STARTER_LIST, "Starter cube", starterCube);
}

export async function findList(house: House, list: string): Promise<SavedList | undefined> {
  return list === STARTER_LIST ? starterList() : readSavedList(await house.database(), list);
}

export function createLists(house: House): ListsApi {
  return {
    async listLists(): Promise<Result<ListSummary[]>> {
      const saved = await (await house.database()).getAll("lists");
      return ok([(await starterList()).summary, ...saved]);
    },

    async importList(name, content): Promise<Result<ImportReport>> {
      const [{ readListFile, copiesOf }, { withStarterFacts }] = await Promise.all([
        import("../magic/lists/read.ts"),
        import("../magic/starter/starter.ts"),
      ]);
      const read = await readListFile(content);
      if (!read.ok) return read;
      const { main, side, maybe, warnings } = read.value;
      if (main.length === 0) return fail("unreadable-list", "This list has no cards on its main board.");

      const title = name.trim().slice(0, LONGEST_LIST_NAME) || "My cube";
      const list = listOf(newId(house), title, copiesOf(main).map(withStarterFacts));
      await putList(await house.database(), list);
      const leftOut = Object.entries({ sideboard: side, maybeboard: maybe })
        .filter(([, entries]) => entries.length > 0)
        .map(
          ([board, entries]) => `The ${board} (${count(copiesOf(entries).length, "card")}) is not drafted.`,
        );
      return ok({ list: list.summary, warnings: [...leftOut, ...warnings] });
    },

    async deleteList(list): Promise<Result<null>> {
      await removeList(await house.database(), list);
      return ok(null);
    },
  };
}
