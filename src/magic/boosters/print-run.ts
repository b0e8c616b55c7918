import { at, groupBy, range, repeated } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { SetSummary } from "../../protocol/lists.ts";
import type { Card } from "../cards/card.ts";
import { BOOSTER_SIZE, openPack } from "./packs.ts";

/** Roughly as often as packs hold them, so that a bot expects what a player who knows the set would. */
const COPIES: Readonly<Record<string, number>> = { common: 6, uncommon: 2 };

/** Copies of a set's cards, enough that the last of `packs` still finds fifteen different ones. */
function printRun(cards: readonly Card[], packs: number): Card[] {
  const least = Math.min(packs, Math.ceil((packs * BOOSTER_SIZE) / (cards.length - BOOSTER_SIZE + 1)));
  return cards.flatMap((card) => repeated(card, Math.max(least, COPIES[card.rarity ?? ""] ?? 1)));
}

/** Opens packs of each set in turn. `opened` holds places in `run`, which no luck has touched. */
export function openBoosters(
  list: readonly Card[],
  sets: readonly SetSummary[],
  packs: number,
  chance: Chance,
): { run: Card[]; opened: number[] } {
  const run = [...groupBy(list, (card) => card.set).values()].flatMap((cards) => printRun(cards, packs));
  const sealed = groupBy(range(run.length), (place) => at(run, place));
  const opened = range(packs).flatMap((pack) => {
    const set = at(sets, pack % sets.length);
    const cards = list.filter((card) => card.set === set.code && sealed.get(card)?.length);
    return openPack({ ...set, cards }, chance).flatMap((card) => sealed.get(card)?.splice(-1) ?? []);
  });
  return { run, opened };
}
