import type { DealsApi, DraftsApi, MatchesApi, TableApi } from "../protocol/api.ts";
import { type DraftSummary, FORMAT_VERSION, type GameOfDraft } from "../protocol/draft.ts";
import { entriesOf, type HomeList, type Listing } from "../protocol/entries.ts";
import { ok, type Result } from "../protocol/result.ts";
import { readDraft, readGames, summaryOrStandIn, updateDraft } from "../store/drafts.ts";
import type { Dependencies } from "./dependencies.ts";
import { startDraft } from "./new-draft.ts";
import { loadSession, NO_SUCH_DRAFT } from "./session.ts";
import { refuseNewNames } from "./setup.ts";

const matches = (): Promise<typeof import("./matches.ts")> => import("./matches.ts");
const daily = (): Promise<typeof import("./daily.ts")> => import("./daily.ts");
const links = (): Promise<typeof import("./links.ts")> => import("./links.ts");

export function createDrafts(deps: Dependencies, table: TableApi): DraftsApi & MatchesApi & DealsApi {
  const summaries = async (): Promise<DraftSummary[]> =>
    (await (await deps.database()).getAll("drafts")).map(summaryOrStandIn);
  return {
    listDrafts: async () => ok((await summaries()).sort((a, b) => b.updatedAt - a.updatedAt)),

    async listEntries(most): Promise<Result<HomeList>> {
      const drafts = await summaries();
      const all = entriesOf(drafts);
      const listing = (isRunning: boolean): Listing => {
        const entries = all.filter((entry) => entry.isRunning === isRunning);
        return { entries: entries.slice(0, most), total: entries.length };
      };
      const running = listing(true);
      // The usual next call resumes the latest draft, so it is replayed while the home screen is drawn.
      const [latest] = running.entries;
      if (latest) table.open(latest.current.id).catch(() => undefined);
      const outdated = drafts
        .filter(({ formatVersion }) => formatVersion < FORMAT_VERSION)
        .map(({ id }) => id);
      return ok({
        running,
        finished: listing(false),
        hasResults: drafts.some(({ result }) => result),
        outdated,
      });
    },

    startDraft: async (request) => refuseNewNames(request) ?? startDraft(deps, request),

    async playAgain(draft): Promise<Result<string>> {
      const saved = await readDraft(await deps.database(), draft);
      if (!saved?.deal) return NO_SUCH_DRAFT;
      const { format, players, cardsName, follows } = saved.summary;
      if (format === "magic") return (await matches()).rematch(deps, { ...saved, deal: saved.deal });
      const { options, cards } = saved.deal.setup;
      return startDraft(deps, { format, players, options, follows, source: { name: cardsName, cards } });
    },

    async listGames(draft): Promise<Result<GameOfDraft[]>> {
      const database = await deps.database();
      const games = (await readGames(database, draft))
        .sort((a, b) => b.updatedAt - a.updatedAt)
        .map(async (summary) => ({
          summary,
          options: (await database.get("deals", summary.id))?.setup.options,
        }));
      return ok(await Promise.all(games));
    },

    startMatch: async (...request) => (await matches()).startMatch(deps, ...request),
    startQuickGame: async () => (await matches()).startQuickGame(deps),
    unplayableDecks: async (draft) => (await matches()).unplayableDecks(deps, draft),
    countPlayable: async (lists) => (await matches()).countPlayable(deps, lists),

    startDaily: async (...request) => (await daily()).startDaily(deps, ...request),
    writeLink: async (...request) => (await links()).writeLink(deps, ...request),
    readLink: async (...request) => (await links()).readLink(deps, ...request),
    startFromLink: async (...request) => (await links()).startFromLink(deps, ...request),

    async upgradeDrafts(drafts): Promise<Result<null>> {
      const database = await deps.database();
      for (const draft of drafts) {
        const session = await loadSession(database, draft);
        // One that does not replay is kept as it is.
        if (!session.ok || session.value.summary.formatVersion >= FORMAT_VERSION) continue;
        const { summary, deal: dealt } = session.value;
        const { result, undos, decks } = summary;
        const change = { formatVersion: FORMAT_VERSION, result, undos, decks };
        await updateDraft(database, summary, change, { deal: dealt });
      }
      return ok(null);
    },
  };
}
