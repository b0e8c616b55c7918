import * as v from "valibot";
import type { Format } from "../engine/format.ts";
import type { Setup } from "../engine/game.ts";
import { looksSame, visibleName } from "../engine/names.ts";
import { listed } from "../engine/words.ts";
import { loadFormat } from "../load-format.ts";
import { type DraftRequest, LONGEST_NAME, type Player } from "../protocol/draft.ts";
import { type Failure, fail, ok, type Result } from "../protocol/result.ts";

const NAME_LENGTH = `A name needs 1 to ${LONGEST_NAME} characters.`;

function nameTwice(name: string): string {
  return `Two players are called ${name}. Give each a name of their own.`;
}

function playersProblem(format: Format, players: readonly Player[]): string | null {
  if (!format.playerCounts.includes(players.length))
    return `This format seats ${listed(format.playerCounts)} players.`;
  const names = players.map(({ name }) => name.trim().toLowerCase());
  for (const [seat, { name, bot }] of players.entries()) {
    if (!names[seat] || name.length > LONGEST_NAME) return NAME_LENGTH;
    if (names.indexOf(names[seat]) < seat) return nameTwice(name);
    if (bot !== null && !Object.hasOwn(format.bots, bot)) return `There is no bot called ${bot}.`;
  }
  return null;
}

/** Many drafts of a backup share their cards, which are checked once. */
const checkedCards = new WeakMap<
  object,
  { schema: unknown; result: v.SafeParseResult<v.GenericSchema<unknown, unknown[]>> }
>();

function checkCards(
  { schemas }: Format,
  cards: readonly unknown[],
): v.SafeParseResult<v.GenericSchema<unknown, unknown[]>> {
  const known = checkedCards.get(cards);
  if (known?.schema === schemas.card) return known.result;
  const result = v.safeParse(v.array(schemas.card), cards, { abortEarly: true });
  checkedCards.set(cards, { schema: schemas.card, result });
  return result;
}

/** Turns an unchecked request into a set-up that its format can play, or says why not. */
export async function checkSetup(
  request: Omit<DraftRequest, "source">,
  cards: readonly unknown[],
): Promise<Result<{ format: Format; setup: Setup }>> {
  const format = await loadFormat(request.format);
  if (!format) return fail("bad-request", `There is no format called ${request.format}.`);
  const problem = playersProblem(format, request.players);
  if (problem) return fail("bad-request", problem);
  const options = v.safeParse(format.schemas.options, request.options);
  if (!options.success) return fail("bad-request", options.issues[0].message);
  const checked = checkCards(format, cards);
  if (!checked.success) return fail("bad-request", checked.issues[0].message);
  const setup = { players: request.players.length, options: options.output, cards: checked.output };
  const error = format.refuse(setup);
  return error ? { ok: false, error } : ok({ format, setup });
}

/** Stricter than `checkSetup`, which must accept every name that a saved draft may hold. */
export function refuseNewNames({ players, follows }: DraftRequest): Failure | null {
  if (follows) return null;
  for (const [seat, { name }] of players.entries()) {
    if (!visibleName(name)) return fail("bad-request", NAME_LENGTH);
    if (players.slice(0, seat).some((other) => looksSame(other.name, name)))
      return fail("bad-request", nameTwice(name));
  }
  return null;
}
