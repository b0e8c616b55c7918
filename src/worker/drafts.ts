import { seededChance } from "../engine/chance.ts";
import { deal } from "../engine/replay.ts";
import { loadFormat } from "../load-format.ts";
import type { DraftsApi } from "../protocol/api.ts";
import {
  type DraftRequest,
  type DraftSummary,
  FORMAT_VERSION,
  type GameOfDraft,
  peopleOf,
} from "../protocol/draft.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { putDraft, readDraft, summaryOrStandIn, updateDraft } from "../store/drafts.ts";
import { type Dependencies, newId } from "./dependencies.ts";
import { ratedCards } from "./lists/saved.ts";
import { loadSession, NO_SUCH_DRAFT, statusOf } from "./session.ts";
import { checkSetup, refuseNewNames } from "./setup.ts";

async function cardsFor(
  deps: Dependencies,
  { source }: DraftRequest,
): Promise<{ name: string; cards: readonly unknown[] } | undefined> {
  return "cards" in source ? source : ratedCards(deps, "list" in source ? [source.list] : source.sets);
}

async function startDraft(deps: Dependencies, request: DraftRequest): Promise<Result<string>> {
  const source = await cardsFor(deps, request);
  if (!source) return fail("not-found", "That list is no longer saved. Choose another.");
  const checked = await checkSetup(request, source.cards);
  if (!checked.ok) return checked;
  const { format, setup } = checked.value;

  const dealt = deal(format.game, setup, seededChance(deps.seed()));
  const summary: DraftSummary = {
    id: newId(deps),
    formatVersion: FORMAT_VERSION,
    format: request.format,
    players: request.players.map(({ name, bot }) => ({ name: name.trim(), bot })),
    cardsName: source.name,
    follows: request.follows,
    createdAt: deps.now(),
    updatedAt: deps.now(),
    sequence: 0,
    ...statusOf(format, dealt.state),
    undos: 0,
    hints: 0,
    preparing: format.schemas.seatNote ? peopleOf(request.players) : [],
  };
  const versions = { formatVersion: FORMAT_VERSION, rulesVersion: format.rulesVersion };
  await putDraft(await deps.database(), {
    summary,
    deal: { draft: summary.id, ...versions, ...dealt.deal },
    log: [],
    notes: [],
  });
  return ok(summary.id);
}

export function createDrafts(deps: Dependencies): DraftsApi {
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
      const { options, cards } = saved.deal.setup;
      return startDraft(deps, { format, players, options, follows, source: { name: cardsName, cards } });
    },

    async listGames(draft): Promise<Result<GameOfDraft[]>> {
      const database = await deps.database();
      const summaries = (await database.getAllFromIndex("drafts", "follows", draft)).map(summaryOrStandIn);
      const games = summaries
        .sort((a, b) => b.updatedAt - a.updatedAt)
        .map(async (summary) => ({
          summary,
          options: (await database.get("deals", summary.id))?.setup.options,
        }));
      return ok(await Promise.all(games));
    },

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
