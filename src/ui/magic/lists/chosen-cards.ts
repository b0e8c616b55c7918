import { at, range } from "../../../engine/arrays.ts";
import { PACKS_PER_PLAYER } from "../../../magic/boosters/packs.ts";
import type { DealOptions } from "../../../magic/deal.ts";
import type { CardSource } from "../../../protocol/draft.ts";
import type { ListSummary } from "../../../protocol/lists.ts";

/** Stands in a list's place when the cards come from packs. */
export const BOOSTERS = "boosters";

/** The cards of a draft as the set-up remembers them, by the ids of lists. */
export interface CardChoice {
  readonly list: string;
  /** The set of each of a player's packs. */
  readonly packs: readonly string[];
}

export type ChosenCards = { readonly cube: ListSummary } | { readonly packs: readonly ListSummary[] };

/** A list that has been deleted since gives way to another. */
export function chosenCards(lists: readonly ListSummary[], { list, packs }: CardChoice): ChosenCards {
  const sets = lists.filter(({ set }) => set);
  if (list !== BOOSTERS || sets.length === 0)
    return { cube: lists.find(({ id }) => id === list) ?? at(lists, 0) };
  return {
    packs: range(PACKS_PER_PLAYER).map((pack) => sets.find(({ id }) => id === packs[pack]) ?? at(sets, 0)),
  };
}

export function sourceOf(chosen: ChosenCards): DealOptions & { source: CardSource } {
  if ("cube" in chosen) return { source: { list: chosen.cube.id } };
  return {
    source: { sets: chosen.packs.map(({ id }) => id) },
    boosters: chosen.packs.flatMap(({ set }) => set ?? []),
  };
}
