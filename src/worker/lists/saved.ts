import { listed } from "../../engine/words.ts";
import type { Card } from "../../magic/cards/card.ts";
import { knownFacts } from "../../magic/cards/printing.ts";
import { type ListSummary, STARTER_LIST } from "../../protocol/lists.ts";
import { type Failure, fail } from "../../protocol/result.ts";
import { readSavedList, type SavedList } from "../../store/lists.ts";
import type { Dependencies } from "../dependencies.ts";

export const NO_SUCH_LIST: Failure = fail("not-found", "That list is no longer on this device.");
export const STARTER_IS_FIXED: Failure = fail(
  "bad-request",
  "The starter cube stays as it is. Duplicate it to make it your own.",
);

function isGuessed({ text, rating, listRating, elo }: Card): boolean {
  return [text, rating, listRating, elo].every((fact) => fact === undefined);
}

export function listOf(about: Omit<ListSummary, "size" | "guessed">, cards: readonly Card[]): SavedList {
  return { summary: { ...about, size: cards.length, guessed: cards.filter(isGuessed).length }, cards };
}

/** The cube comes with the app and keeps its own words. Only its pictures are taken from storage. */
async function starterList(saved: readonly Card[]): Promise<SavedList> {
  const { starterCube } = await import("../../magic/starter/starter.ts");
  const byName = new Map(saved.map((card) => [card.name, card]));
  const cards = starterCube.map((card) => {
    const { picture, backPicture, lookedUp, unknown } = byName.get(card.name) ?? card;
    return knownFacts({ ...card, picture, backPicture, lookedUp: lookedUp ?? unknown });
  });
  return listOf({ id: STARTER_LIST, name: "Starter cube" }, cards);
}

export async function findList(deps: Dependencies, list: string): Promise<SavedList | undefined> {
  const saved = await readSavedList(await deps.database(), list);
  return list === STARTER_LIST ? starterList(saved?.cards ?? []) : saved;
}

export async function allSummaries(deps: Dependencies): Promise<ListSummary[]> {
  const saved = await (await deps.database()).getAll("lists");
  return [(await starterList([])).summary, ...saved.filter(({ id }) => id !== STARTER_LIST)];
}

/** The cards of one list or of several sets, ready to be dealt. Undefined if any is missing. */
export async function ratedCards(
  deps: Dependencies,
  ids: readonly string[],
): Promise<{ name: string; cards: Card[] } | undefined> {
  const found = await Promise.all([...new Set(ids)].map((id) => findList(deps, id)));
  const lists = found.filter((list) => list !== undefined);
  if (lists.length < found.length) return undefined;
  const { rateCards } = await import("../../magic/ratings/rate.ts");
  return {
    name: listed(lists.map(({ summary }) => summary.name)),
    cards: lists.flatMap(({ cards }) => rateCards(cards)),
  };
}
