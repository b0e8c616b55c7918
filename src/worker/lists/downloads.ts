import { compact, printingKey } from "../../magic/cards/printing.ts";
import { lacksFacts, lacksPrinting, recordsOf } from "../../magic/cards/records.ts";
import type { DownloadsApi } from "../../protocol/api.ts";
import {
  type Download,
  type Downloaded,
  type DownloadKind,
  type DownloadProgress,
  type DownloadState,
  downloadKey,
  type Preview,
  type SetSummary,
  STARTER_LIST,
} from "../../protocol/lists.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { createCubeCobra, fetchCube } from "../../services/cubecobra.ts";
import type { Job, Network } from "../../services/network.ts";
import type { PictureCache } from "../../services/pictures.ts";
import { createScryfall } from "../../services/scryfall/api.ts";
import { fetchDetails } from "../../services/scryfall/details.ts";
import { fetchSet, fetchSets, type Page } from "../../services/scryfall/sets.ts";
import { suggestNames } from "../../services/scryfall/suggestions.ts";
import type { Service } from "../../services/service.ts";
import { saveRecords } from "../../store/cards.ts";
import { changeList, type SavedList } from "../../store/lists.ts";
import type { Dependencies } from "../dependencies.ts";
import { downloadPictures } from "./pictures.ts";
import type { Previews } from "./previews.ts";
import { findList, NO_SUCH_LIST, saveList } from "./saved.ts";

/** A wait of this many seconds is only the usual gap between requests. */
const LONGEST_GAP = 2;

/** The browser's services that only lists need, so that tests can supply their own. */
export interface WebApis {
  readonly network: Network;
  /** Plain HTTP and some private windows have no cache. */
  pictures(): Promise<PictureCache | undefined>;
}

/** Starts one part of a download, given what it counts and the service that it waits for. */
type StartJob = (unit: DownloadProgress["unit"], service?: Service) => Job;

type Handlers = {
  readonly [Kind in DownloadKind]: (of: string, startJob: StartJob) => Promise<Result<Downloaded[Kind]>>;
};

/** Each kind of download, from the request to the disk. One that stops keeps what has come. */
function createHandlers(deps: Dependencies, previews: Previews, web: WebApis): Handlers {
  const scryfall = createScryfall(web.network);
  const cubeCobra = createCubeCobra(web.network);
  const unfinished = new Map<string, readonly Page[]>();
  let catalogue: readonly SetSummary[] | undefined;

  /** Text needs any printing of a card, and a picture the chosen one. Cards added meanwhile are looked up too. */
  async function lookUp(id: string, startJob: StartJob, need: "text" | "pictures"): Promise<Result<null>> {
    const asked = new Set<string>();
    for (;;) {
      const list = await previews.read(id);
      if (!list) return asked.size > 0 ? ok(null) : NO_SUCH_LIST;
      const entries = list.entries.filter(
        (entry, place) =>
          !asked.has(printingKey(entry)) &&
          ((id !== STARTER_LIST && lacksFacts(list.cards[place] ?? entry)) ||
            (need === "pictures" && lacksPrinting(entry, list.records))),
      );
      if (entries.length === 0) return ok(null);
      for (const entry of entries) asked.add(printingKey(entry));
      const fetched = await fetchDetails(
        scryfall,
        entries,
        async (records) => saveRecords(await deps.database(), records),
        startJob("cards", scryfall),
      );
      if (!fetched.ok) return fetched;
    }
  }

  async function cube(link: string, startJob: StartJob, replacing?: SavedList): Promise<Result<Preview>> {
    const fetched = await fetchCube(cubeCobra, link, startJob("cards", cubeCobra));
    if (!fetched.ok) return fetched;
    const { list, records, ...about } = fetched.value;
    await saveRecords(await deps.database(), records);
    return ok(previews.open(list, { cube: about, replacing }));
  }

  async function sets(_: string, startJob: StartJob): Promise<Result<readonly SetSummary[]>> {
    const fetched = catalogue ? ok(catalogue) : await fetchSets(scryfall, startJob("cards", scryfall));
    if (fetched.ok) catalogue = fetched.value;
    return fetched;
  }

  return {
    cube,
    sets,
    details: (id, startJob) => lookUp(id, startJob, "text"),
    suggestions: (name, startJob) => suggestNames(scryfall, name, startJob("cards", scryfall)),

    async pictures(id, startJob): Promise<Result<null>> {
      const cache = await web.pictures();
      if (!cache) return fail("storage", "This browser cannot store pictures here.");
      const lookedUp = await lookUp(id, startJob, "pictures");
      if (!lookedUp.ok) return lookedUp;
      const list = await previews.read(id);
      return list ? downloadPictures(web.network, cache, list.cards, startJob("pictures")) : NO_SUCH_LIST;
    },

    async refresh(id, startJob): Promise<Result<Preview>> {
      const list = await findList(deps, id);
      return list?.summary.cube ? cube(list.summary.cube.id, startJob, list) : NO_SUCH_LIST;
    },

    async set(code, startJob): Promise<Result<Downloaded["set"]>> {
      const all = await sets("", startJob);
      if (!all.ok) return all;
      const summary = all.value.find((candidate) => candidate.code === code);
      if (!summary) return fail("not-found", "Scryfall has no such set.");
      const fetched = await fetchSet(scryfall, summary, startJob("cards", scryfall), unfinished.get(code));
      unfinished.set(code, "pages" in fetched ? fetched.pages : []);
      if ("stopped" in fetched) return { ok: false, error: fetched.stopped };
      const { cards } = fetched.set;
      await saveRecords(
        await deps.database(),
        cards.flatMap((card) => recordsOf(card, true)),
      );
      const entries = cards.map(({ name, set, collectorNumber, scryfallId, rarity }) =>
        compact({ name, set, collectorNumber, scryfallId, rarity }),
      );
      const list = await saveList(deps, { id: `set-${code}`, name: summary.name, set: summary }, entries);
      return ok({ list, warnings: fetched.warnings });
    },
  };
}

interface Running {
  readonly control: AbortController;
  progress: Omit<DownloadProgress, "retryIn">;
  service?: Service;
  /** Set once the download has ended. It throws what that threw. */
  ended?: Promise<Result<unknown>>;
}

function backoffOf(service: Service | undefined): number {
  const seconds = service ? Math.ceil((service.readyAt() - service.network.now()) / 1000) : 0;
  return seconds > LONGEST_GAP ? seconds : 0;
}

export function createDownloads(deps: Dependencies, previews: Previews, web: WebApis): DownloadsApi {
  const handlers = createHandlers(deps, previews, web);
  const downloads = new Map<string, Running>();

  /** To ask for a list's details is to agree, so they resume after a reload. To cancel is to take that back. */
  async function noteConsent({ kind, of }: Download, asksScryfall: boolean): Promise<void> {
    if (kind === "details")
      await changeList(await deps.database(), of, () => ({ summary: { asksScryfall } }));
  }

  return {
    async startDownload(download): Promise<Result<null>> {
      await noteConsent(download, true);
      const before = downloads.get(downloadKey(download));
      if (before && !before.ended) return ok(null);
      const running: Running = {
        control: new AbortController(),
        progress: { unit: "cards", done: 0, total: 0 },
      };
      downloads.set(downloadKey(download), running);
      const outcome = handlers[download.kind](download.of, (unit, service) => {
        running.service = service;
        return {
          signal: running.control.signal,
          onProgress: (progress) => {
            if (progress.total > 0) running.progress = { unit, ...progress };
          },
        };
      });
      const end = (): void => {
        running.ended = outcome;
      };
      outcome.then(end, end);
      return ok(null);
    },

    async pollDownload(download): Promise<Result<DownloadState>> {
      const running = downloads.get(downloadKey(download));
      if (!running) return fail("not-found", "The download was interrupted.");
      if (running.ended) return ok({ outcome: await running.ended });
      return ok({ progress: { ...running.progress, retryIn: backoffOf(running.service) } });
    },

    async cancelDownload(download): Promise<Result<null>> {
      const running = downloads.get(downloadKey(download));
      if (!running || running.ended) return ok(null);
      running.control.abort();
      await noteConsent(download, false);
      return ok(null);
    },
  };
}
