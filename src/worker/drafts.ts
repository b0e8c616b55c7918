import * as v from "valibot";
import { seededChance } from "../engine/chance.ts";
import type { Format } from "../engine/format.ts";
import type { Setup } from "../engine/game.ts";
import { deal } from "../engine/replay.ts";
import { listed } from "../engine/words.ts";
import { loadFormat } from "../formats.ts";
import type { DraftsApi } from "../protocol/api.ts";
import {
  type DraftRequest,
  type DraftSummary,
  LONGEST_NAME,
  type Player,
  peopleOf,
} from "../protocol/draft.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { FORMAT_VERSION } from "../store/database.ts";
import { addDraft, readDraft, removeDraft } from "../store/drafts.ts";
import { type House, newId } from "./house.ts";
import { findList } from "./lists.ts";
import { NO_SUCH_DRAFT, standing } from "./sitting.ts";

function playersProblem(format: Format, players: readonly Player[]): string | null {
  if (!format.playerCounts.includes(players.length))
    return `This format seats ${listed(format.playerCounts)} players.`;
  const names = players.map(({ name }) => name.trim().toLowerCase());
  for (const [seat, { name, bot }] of players.entries()) {
    if (!names[seat] || name.length > LONGEST_NAME) return `A name needs 1 to ${LONGEST_NAME} characters.`;
    if (names.indexOf(names[seat]) < seat)
      return `Two players are called ${name}. Give each a name of their own.`;
    if (bot !== null && !Object.hasOwn(format.bots, bot)) return `There is no bot called ${bot}.`;
  }
  return null;
}

function checkSetup(format: Format, request: DraftRequest, cards: readonly unknown[]): Result<Setup> {
  const problem = playersProblem(format, request.players);
  if (problem) return fail("bad-request", problem);
  const schema = v.object({ options: format.schemas.options, cards: v.array(format.schemas.card) });
  const checked = v.safeParse(schema, { options: request.options, cards });
  if (!checked.success) return fail("bad-request", checked.issues[0].message);
  const setup = { players: request.players.length, ...checked.output };
  const error = format.refuse(setup);
  return error ? { ok: false, error } : ok(setup);
}

async function cardsFor(
  house: House,
  { source }: DraftRequest,
): Promise<{ name: string; cards: readonly unknown[] } | undefined> {
  if (!("list" in source)) return source;
  const list = await findList(house, source.list);
  const { rateCards } = await import("../magic/ratings/rate.ts");
  return list && { name: list.summary.name, cards: rateCards(list.cards) };
}

async function startDraft(house: House, request: DraftRequest): Promise<Result<string>> {
  const format = await loadFormat(request.format);
  if (!format) return fail("bad-request", `There is no format called ${request.format}.`);
  const source = await cardsFor(house, request);
  if (!source) return fail("not-found", "That list is no longer saved. Choose another.");
  const setup = checkSetup(format, request, source.cards);
  if (!setup.ok) return setup;

  const dealt = deal(format.game, setup.value, seededChance(house.seed()));
  const summary: DraftSummary = {
    id: newId(house),
    format: request.format,
    players: request.players.map(({ name, bot }) => ({ name: name.trim(), bot })),
    cardsName: source.name,
    createdAt: house.now(),
    updatedAt: house.now(),
    sequence: 0,
    ...standing(format, dealt.state),
    preparing: format.schemas.seatNote ? peopleOf(request.players) : [],
  };
  const versions = { formatVersion: FORMAT_VERSION, rulesVersion: format.rulesVersion };
  await addDraft(await house.database(), summary, { draft: summary.id, ...versions, ...dealt.deal });
  return ok(summary.id);
}

export function createDrafts(house: House): DraftsApi {
  return {
    async listDrafts(): Promise<Result<DraftSummary[]>> {
      const drafts = await (await house.database()).getAll("drafts");
      return ok(drafts.sort((a, b) => b.updatedAt - a.updatedAt));
    },

    startDraft: (request) => startDraft(house, request),

    async playAgain(draft): Promise<Result<string>> {
      const saved = await readDraft(await house.database(), draft);
      if (!saved?.deal) return NO_SUCH_DRAFT;
      const { format, players, cardsName } = saved.summary;
      const { options, cards } = saved.deal.setup;
      return startDraft(house, { format, players, options, source: { name: cardsName, cards } });
    },

    async deleteDraft(draft): Promise<Result<null>> {
      await removeDraft(await house.database(), draft);
      return ok(null);
    },
  };
}
