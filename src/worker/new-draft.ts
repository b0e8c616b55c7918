import { type Chance, seededChance } from "../engine/chance.ts";
import { deal } from "../engine/replay.ts";
import { type DraftRequest, type DraftSummary, FORMAT_VERSION, peopleOf } from "../protocol/draft.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { putDraft, type WholeDraft } from "../store/drafts.ts";
import { type Dependencies, newId } from "./dependencies.ts";
import { ratedCards } from "./lists/saved.ts";
import { statusOf } from "./session.ts";
import { checkSetup } from "./setup.ts";

async function cardsFor(
  deps: Dependencies,
  { source }: DraftRequest,
): Promise<{ name: string; cards: readonly unknown[] } | undefined> {
  return "cards" in source ? source : ratedCards(deps, "list" in source ? [source.list] : source.sets);
}

interface Particulars extends Pick<DraftSummary, "match" | "daily"> {
  /** For a deal that is to be the same as on another device. */
  readonly luck?: Chance;
}

/** A new draft or game, still to be saved. */
export async function dealDraft(
  deps: Dependencies,
  request: DraftRequest,
  { luck = seededChance(deps.seed()), ...place }: Particulars = {},
): Promise<Result<WholeDraft>> {
  const source = await cardsFor(deps, request);
  if (!source) return fail("not-found", "That list is no longer saved. Choose another.");
  const checked = await checkSetup(request, source.cards);
  if (!checked.ok) return checked;
  const { format, setup } = checked.value;

  const dealt = deal(format.game, setup, luck);
  const summary: DraftSummary = {
    id: newId(deps),
    formatVersion: FORMAT_VERSION,
    format: request.format,
    players: request.players.map(({ name, bot }) => ({ name: name.trim(), bot })),
    cardsName: source.name,
    follows: request.follows,
    ...place,
    createdAt: deps.now(),
    updatedAt: deps.now(),
    sequence: 0,
    ...statusOf(format, dealt.state),
    undos: 0,
    hints: 0,
    preparing: format.schemas.seatNote ? peopleOf(request.players) : [],
  };
  const versions = { formatVersion: FORMAT_VERSION, rulesVersion: format.rulesVersion };
  return ok({ summary, deal: { draft: summary.id, ...versions, ...dealt.deal }, log: [], notes: [] });
}

export async function startDraft(deps: Dependencies, request: DraftRequest): Promise<Result<string>> {
  const draft = await dealDraft(deps, request);
  if (!draft.ok) return draft;
  await putDraft(await deps.database(), draft.value);
  return ok(draft.value.summary.id);
}
