import { range } from "../engine/arrays.ts";
import { type Chance, drawAtRandom } from "../engine/chance.ts";
import { count } from "../engine/words.ts";
import type { SetSummary } from "../protocol/lists.ts";
import type { Refusal } from "../protocol/result.ts";
import { BOOSTER_SIZE, openBoosters } from "./boosters/packs.ts";
import type { Card } from "./cards/card.ts";
import { shortage } from "./draft.ts";

export interface DealOptions {
  /** The sets to open packs of, in turn. The draft's list then holds one of each of their cards. */
  readonly boosters?: readonly SetSummary[];
}

export interface Dealt {
  /** Every physical card that might have been dealt, which is all that a bot is told. */
  readonly cards: readonly Card[];
  /** The places of those that were, shuffled. */
  readonly dealt: number[];
}

/** Deals from a cube as it stands, or from fresh packs. */
export function dealCards(
  list: readonly Card[],
  { boosters }: DealOptions,
  amount: number,
  chance: Chance,
): Dealt {
  if (!boosters) return { cards: list, dealt: drawAtRandom(range(list.length), amount, chance) };
  const { run, opened } = openBoosters(list, boosters, Math.ceil(amount / BOOSTER_SIZE), chance);
  return { cards: run, dealt: drawAtRandom(opened, amount, chance) };
}

export function refuseDeal(
  {
    players,
    options,
    cards,
  }: { readonly players: number; readonly options: DealOptions; readonly cards: readonly Card[] },
  needed: number,
): Refusal | null {
  if (!options.boosters) return shortage(cards.length, players, needed);
  for (const { code, name } of options.boosters) {
    const size = cards.filter((card) => card.set === code).length;
    if (size < BOOSTER_SIZE)
      return { code: "too-few-cards", message: `${name} has ${count(size, "card")}, too few for a pack.` };
  }
  return null;
}
