/** The deal of the day. The date is its seed, so every device deals the same cards with no server. */
import * as v from "valibot";
import type { Pile } from "../dominion/cards/pile.ts";
import { canBePlayed } from "../dominion/play/public.ts";
import { DEFAULT_POOL, isInPool } from "../dominion/pool.ts";
import type { RotisserieOptions } from "../dominion/rotisserie/public.ts";
import { seededChance } from "../engine/chance.ts";
import { hashOf } from "../engine/words.ts";
import type { GameId } from "../formats.ts";
import { DEFAULT_OPTIONS } from "../magic/winston/public.ts";
import type { BotLevel, DraftRequest } from "../protocol/draft.ts";
import { STARTER_LIST } from "../protocol/lists.ts";
import { fail, ok, type Result } from "../protocol/result.ts";
import { addDaily } from "../store/drafts.ts";
import type { Dependencies } from "./dependencies.ts";
import { dealDraft } from "./new-draft.ts";
import { soloTable } from "./solo.ts";

const ROTISSERIE: RotisserieOptions = {
  firstSeat: null,
  colonies: false,
  fiveTwo: null,
  useAll: false,
  repeat: false,
};

function dailyDraft(game: GameId, kingdom: readonly Pile[]): Omit<DraftRequest, "players"> {
  if (game === "magic")
    return { format: "winston", options: DEFAULT_OPTIONS, source: { list: STARTER_LIST } };
  const cards = kingdom.filter((pile) => canBePlayed(pile) && isInPool(pile, DEFAULT_POOL));
  return { format: "rotisserie", options: ROTISSERIE, source: { name: "Built-in cards", cards } };
}

export async function startDaily(
  deps: Dependencies,
  game: GameId,
  date: string,
  level: BotLevel,
  kingdom: readonly unknown[],
): Promise<Result<string>> {
  if (!v.is(v.pipe(v.string(), v.isoDate()), date)) return fail("bad-request", `${date} is not a date.`);
  const database = await deps.database();
  const request = {
    ...dailyDraft(game, kingdom as readonly Pile[]),
    players: await soloTable(database, game, [null, level]),
  };
  const draft = await dealDraft(deps, request, {
    daily: date,
    luck: seededChance(hashOf(`${game} ${date}`)),
  });
  return draft.ok ? ok(await addDaily(database, draft.value)) : draft;
}
