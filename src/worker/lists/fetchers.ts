import { at } from "../../engine/arrays.ts";
import { count } from "../../engine/words.ts";
import type { Card } from "../../magic/cards/card.ts";
import { knownFacts, printingKey } from "../../magic/cards/printing.ts";
import {
  type Downloaded,
  type DownloadKind,
  type DownloadProgress,
  type Preview,
  type SetSummary,
  STARTER_LIST,
} from "../../protocol/lists.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { createCubeCobra, fetchCube } from "../../services/cubecobra.ts";
import type { Job } from "../../services/network.ts";
import { fetchPictures, labelPictures } from "../../services/pictures.ts";
import { createScryfall } from "../../services/scryfall/api.ts";
import { fetchDetails, needsDetails } from "../../services/scryfall/details.ts";
import { fetchSet, fetchSets, type Page } from "../../services/scryfall/sets.ts";
import { suggestNames } from "../../services/scryfall/suggestions.ts";
import type { Service } from "../../services/service.ts";
import { putList, type SavedList } from "../../store/lists.ts";
import type { Dependencies } from "../dependencies.ts";
import type { Outside } from "./outside.ts";
import { findList, listOf, NO_SUCH_LIST } from "./saved.ts";
import type { Shelf } from "./shelf.ts";

/** Begins a stage of a download: what it counts, and the service whose rests it waits out. */
export type Stage = (unit: DownloadProgress["unit"], service?: Service) => Job;

export type Fetchers = {
  readonly [Kind in DownloadKind]: (of: string, stage: Stage) => Promise<Result<Downloaded[Kind]>>;
};

/** Each kind of download, from the request to the disk. One that stops keeps what has come. */
export function createFetchers(deps: Dependencies, shelf: Shelf, outside: Outside): Fetchers {
  const scryfall = createScryfall(outside.network);
  const cubeCobra = createCubeCobra(outside.network);
  const unfinished = new Map<string, readonly Page[]>();
  let catalogue: readonly SetSummary[] | undefined;

  async function details(list: string, stage: Stage): Promise<Result<null>> {
    const asked = (await shelf.cardsOf(list))?.filter(needsDetails);
    if (!asked) return NO_SUCH_LIST;
    const { cards, unknown, stopped } = await fetchDetails(scryfall, asked, stage("cards", scryfall));
    const missed = new Set(unknown);
    const learnt = new Map(asked.map((card, index) => [printingKey(card), at(cards, index)]));
    await shelf.change(list, (card) => {
      const found = needsDetails(card) && learnt.get(printingKey(card));
      if (!found) return card;
      if (!found.lookedUp) return missed.has(card.name) ? { ...card, unknown: true } : card;
      // The starter cube's stored pictures are found again by its own spelling.
      return knownFacts({
        ...found,
        name: list === STARTER_LIST ? card.name : found.name,
        unknown: undefined,
      });
    });
    return stopped ? { ok: false, error: stopped } : ok(null);
  }

  async function pictures(list: string, stage: Stage): Promise<Result<null>> {
    const cache = await outside.pictures();
    if (!cache) return fail("storage", "This browser cannot store pictures here.");
    const isUnasked = (card: Card): boolean => needsDetails(card) && !card.unknown;
    const detailed = (await shelf.cardsOf(list))?.some(isUnasked) ? await details(list, stage) : ok(null);
    if (!detailed.ok) return detailed;
    const cards = await shelf.cardsOf(list);
    if (!cards) return NO_SUCH_LIST;
    const { missing, stopped } = await fetchPictures(outside.network, cache, cards, stage("pictures"));
    await labelPictures(cache, cards).catch(() => undefined);
    if (stopped) return { ok: false, error: stopped };
    const lack = `${count(missing.length, "picture")} did not come. A card without one is shown as text.`;
    return missing.length > 0 ? fail("unreachable", lack) : ok(null);
  }

  async function cube(link: string, stage: Stage, replacing?: SavedList): Promise<Result<Preview>> {
    const fetched = await fetchCube(cubeCobra, link, stage("cards", cubeCobra));
    if (!fetched.ok) return fetched;
    const { list, ...about } = fetched.value;
    return ok(shelf.preview(list, { cube: about, replacing }));
  }

  async function sets(_: string, stage: Stage): Promise<Result<readonly SetSummary[]>> {
    const fetched = catalogue ? ok(catalogue) : await fetchSets(scryfall, stage("cards", scryfall));
    if (fetched.ok) catalogue = fetched.value;
    return fetched;
  }

  return {
    details,
    pictures,
    cube,
    sets,
    suggestions: (name, stage) => suggestNames(scryfall, name, stage("cards", scryfall)),

    async refresh(id, stage): Promise<Result<Preview>> {
      const list = await findList(deps, id);
      return list?.summary.cube ? cube(list.summary.cube.id, stage, list) : NO_SUCH_LIST;
    },

    async set(code, stage): Promise<Result<Downloaded["set"]>> {
      const all = await sets("", stage);
      if (!all.ok) return all;
      const set = all.value.find((candidate) => candidate.code === code);
      if (!set) return fail("not-found", "Scryfall has no such set.");
      const fetched = await fetchSet(scryfall, set, stage("cards", scryfall), unfinished.get(code));
      unfinished.set(code, "pages" in fetched ? fetched.pages : []);
      if ("stopped" in fetched) return { ok: false, error: fetched.stopped };
      const list = listOf({ id: `set-${code}`, name: set.name, set }, fetched.set.cards);
      await putList(await deps.database(), list);
      return ok({ list: list.summary, warnings: fetched.warnings });
    },
  };
}
