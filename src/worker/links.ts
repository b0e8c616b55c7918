/** A solo deal of built-in cards, sent to another device as a link. */
import { recordedChance } from "../engine/chance.ts";
import { hashOf } from "../engine/words.ts";
import { entryOf } from "../formats.ts";
import { loadFormat } from "../load-format.ts";
import { BASIC_NAMES } from "../magic/cards/card.ts";
import { starterCube } from "../magic/starter/starter.ts";
import { type DraftSummary, peopleOf } from "../protocol/draft.ts";
import { STARTER_LIST } from "../protocol/lists.ts";
import { ok, type Result } from "../protocol/result.ts";
import { putDraft, readDraft, type WholeDraft } from "../store/drafts.ts";
import type { Dependencies } from "./dependencies.ts";
import { DAMAGED, decodeLink, encodeLink, OTHER_VERSION } from "./link-text.ts";
import { ratedCards } from "./lists/saved.ts";
import { dealDraft } from "./new-draft.ts";
import { NO_SUCH_DRAFT } from "./session.ts";
import { soloTable } from "./solo.ts";

interface Named {
  readonly name: string;
  /** Whose deck it is in, for a game of Magic. */
  readonly seat?: number;
  /** A Magic card of someone's own making, which may share a real card's name. */
  readonly custom?: boolean;
}

function keyOf({ name, seat, custom }: Named): string {
  return [name, seat, custom && "custom"].filter((part) => part !== undefined && part !== false).join("|");
}

/** The cards that every device has, in the form that a format is dealt from. */
async function builtInCards(
  deps: Dependencies,
  format: string,
  kingdom: readonly unknown[],
): Promise<readonly Named[]> {
  if (entryOf(format)?.game === "dominion") return kingdom as readonly Named[];
  if (format !== "magic") return (await ratedCards(deps, [STARTER_LIST]))?.cards ?? [];
  const names = [...starterCube.map(({ name }) => name), ...Object.values(BASIC_NAMES)];
  return [0, 1].flatMap((seat) => names.map((name) => ({ seat, name })));
}

const hashOfNames = (cards: readonly Named[]): number => hashOf(cards.map(keyOf).join());

export async function writeLink(
  deps: Dependencies,
  draft: string,
  kingdom: readonly unknown[],
): Promise<Result<string | null>> {
  const saved = await readDraft(await deps.database(), draft);
  if (!saved?.deal) return NO_SUCH_DRAFT;
  const { format, players, follows } = saved.summary;
  const { setup, chance, rulesVersion: rules } = saved.deal;
  const isCurrent = (await loadFormat(format))?.rulesVersion === rules;
  if (!isCurrent || follows || peopleOf(players).length !== 1) return ok(null);
  const cards = setup.cards as readonly Named[];
  const builtIn = new Map(
    (await builtInCards(deps, format, kingdom)).map((card, place) => [keyOf(card), place]),
  );
  const places = cards.map((card) => builtIn.get(keyOf(card)) ?? -1);
  if (places.includes(-1)) return ok(null);
  const link = await encodeLink({
    format,
    rules,
    bots: players.map(({ bot }) => bot),
    options: setup.options,
    steps: places.map((place, index) => place - (places[index - 1] ?? 0)),
    names: hashOfNames(cards),
    chance: [...chance],
  });
  // What no device could open is not offered.
  return ok((await dealFrom(deps, link, kingdom)).ok ? link : null);
}

async function dealFrom(
  deps: Dependencies,
  text: string,
  kingdom: readonly unknown[],
): Promise<Result<WholeDraft>> {
  const link = await decodeLink(text);
  if (!link.ok) return link;
  const { format, rules, bots, options, steps, names, chance } = link.value;
  const game = entryOf(format)?.game;
  if (!game || (await loadFormat(format))?.rulesVersion !== rules) return OTHER_VERSION;
  if (bots.filter((bot) => bot === null).length !== 1) return DAMAGED;

  const builtIn = await builtInCards(deps, format, kingdom);
  let place = 0;
  const cards = steps.flatMap((step) => {
    place += step;
    return builtIn[place] ?? [];
  });
  if (hashOfNames(cards) !== names) return OTHER_VERSION;
  const players = await soloTable(await deps.database(), game, bots);
  const request = { format, players, options, source: { name: "From a link", cards } };
  try {
    const luck = recordedChance(chance);
    const draft = await dealDraft(deps, request, { luck });
    return draft.ok && luck.isSpent() ? draft : OTHER_VERSION;
  } catch (error) {
    if (error instanceof RangeError) return DAMAGED;
    throw error;
  }
}

export async function readLink(
  deps: Dependencies,
  link: string,
  kingdom: readonly unknown[],
): Promise<Result<DraftSummary>> {
  const draft = await dealFrom(deps, link, kingdom);
  return draft.ok ? ok(draft.value.summary) : draft;
}

export async function startFromLink(
  deps: Dependencies,
  link: string,
  kingdom: readonly unknown[],
): Promise<Result<string>> {
  const draft = await dealFrom(deps, link, kingdom);
  if (!draft.ok) return draft;
  await putDraft(await deps.database(), draft.value);
  return ok(draft.value.summary.id);
}
