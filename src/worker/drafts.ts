import { loadFormat } from "../load-format.ts";
import type { DraftsApi, MatchesApi } from "../protocol/api.ts";
import { type DraftSummary, FORMAT_VERSION, type GameOfDraft } from "../protocol/draft.ts";
import { ok, type Result } from "../protocol/result.ts";
import { readDraft, readGames, summaryOrStandIn, updateDraft } from "../store/drafts.ts";
import type { Dependencies } from "./dependencies.ts";
import { startDraft } from "./new-draft.ts";
import { loadSession, NO_SUCH_DRAFT } from "./session.ts";
import { refuseNewNames } from "./setup.ts";

const matches = (): Promise<typeof import("./matches.ts")> => import("./matches.ts");

export function createDrafts(deps: Dependencies): DraftsApi & MatchesApi {
  return {
    async listDrafts(): Promise<Result<DraftSummary[]>> {
      const drafts = (await (await deps.database()).getAll("drafts")).map(summaryOrStandIn);
      drafts.sort((a, b) => b.updatedAt - a.updatedAt);
      // The usual next call opens the latest draft, so its rules are fetched meanwhile.
      loadFormat(drafts[0]?.format ?? "").catch(() => undefined);
      return ok(drafts);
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

    async upgradeDrafts(drafts): Promise<Result<null>> {
      const database = await deps.database();
      for (const draft of drafts) {
        const session = await loadSession(database, draft);
        // One that does not replay is kept as it is.
        if (!session.ok || session.value.summary.formatVersion >= FORMAT_VERSION) continue;
        const { summary, deal: dealt } = session.value;
        const change = { formatVersion: FORMAT_VERSION, result: summary.result, undos: summary.undos };
        await updateDraft(database, summary, change, { deal: dealt });
      }
      return ok(null);
    },
  };
}
