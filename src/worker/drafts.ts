import { seededChance } from "../engine/chance.ts";
import { deal } from "../engine/replay.ts";
import { loadFormat } from "../load-format.ts";
import type { DraftsApi } from "../protocol/api.ts";
import { type DraftRequest, type DraftSummary, peopleOf } from "../protocol/draft.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { FORMAT_VERSION } from "../store/database.ts";
import { putDraft, readDraft, readSummaries, removeDraft, type SavedDraft } from "../store/drafts.ts";
import { type House, newId } from "./house.ts";
import { ratedCards } from "./lists/saved.ts";
import { checkSetup, refuseNewNames } from "./setup.ts";
import { NO_SUCH_DRAFT, standing } from "./sitting.ts";

async function cardsFor(
  house: House,
  { source }: DraftRequest,
): Promise<{ name: string; cards: readonly unknown[] } | undefined> {
  return "cards" in source ? source : ratedCards(house, "list" in source ? [source.list] : source.sets);
}

async function startDraft(house: House, request: DraftRequest): Promise<Result<string>> {
  const source = await cardsFor(house, request);
  if (!source) return fail("not-found", "That list is no longer saved. Choose another.");
  const checked = await checkSetup(request, source.cards);
  if (!checked.ok) return checked;
  const { format, setup } = checked.value;

  const dealt = deal(format.game, setup, seededChance(house.seed()));
  const summary: DraftSummary = {
    id: newId(house),
    format: request.format,
    players: request.players.map(({ name, bot }) => ({ name: name.trim(), bot })),
    cardsName: source.name,
    follows: request.follows,
    createdAt: house.now(),
    updatedAt: house.now(),
    sequence: 0,
    ...standing(format, dealt.state),
    preparing: format.schemas.seatNote ? peopleOf(request.players) : [],
  };
  const versions = { formatVersion: FORMAT_VERSION, rulesVersion: format.rulesVersion };
  await putDraft(await house.database(), {
    summary,
    deal: { draft: summary.id, ...versions, ...dealt.deal },
    log: [],
    notes: [],
  });
  return ok(summary.id);
}

export function createDrafts(house: House): DraftsApi {
  /** Deleted drafts can be brought back for as long as the app stays open. */
  const deleted = new Map<string, SavedDraft | undefined>();
  return {
    async listDrafts(): Promise<Result<DraftSummary[]>> {
      const drafts = await readSummaries(await house.database());
      drafts.sort((a, b) => b.updatedAt - a.updatedAt);
      // The usual next call opens the latest draft, so its rules are fetched meanwhile.
      loadFormat(drafts[0]?.format ?? "").catch(() => undefined);
      return ok(drafts);
    },

    startDraft: async (request) => refuseNewNames(request) ?? startDraft(house, request),

    async playAgain(draft): Promise<Result<string>> {
      const saved = await readDraft(await house.database(), draft);
      if (!saved?.deal) return NO_SUCH_DRAFT;
      const { format, players, cardsName, follows } = saved.summary;
      const { options, cards } = saved.deal.setup;
      return startDraft(house, { format, players, options, follows, source: { name: cardsName, cards } });
    },

    async deleteDraft(draft): Promise<Result<null>> {
      const database = await house.database();
      deleted.set(draft, (await readDraft(database, draft)) ?? deleted.get(draft));
      await removeDraft(database, draft);
      return ok(null);
    },

    async undeleteDraft(draft): Promise<Result<null>> {
      const saved = deleted.get(draft);
      if (!saved) return NO_SUCH_DRAFT;
      await putDraft(await house.database(), saved);
      deleted.delete(draft);
      return ok(null);
    },
  };
}
