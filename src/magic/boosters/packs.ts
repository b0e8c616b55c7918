import { at, groupBy, range, repeated, sumOf } from "../../engine/arrays.ts";
import { type Chance, oneOf } from "../../engine/chance.ts";
import type { SetSummary } from "../../protocol/lists.ts";
import { type Card, RARITIES, type Rarity } from "../cards/card.ts";
import type { BoosterSet } from "./set.ts";

/** How often each rarity fills a slot, in whole parts. */
export type Odds = Readonly<Partial<Record<Rarity, number>>>;

/** So many cards at such odds. The land slot is left out, and so are foils before Play Boosters. */
export type Slot = readonly [cards: number, odds: Odds];

/** The days on which Shards of Alara and Murders at Karlov Manor came out. */
const FIRST_MYTHICS = "2008-10-03";
const FIRST_PLAY_BOOSTERS = "2024-02-09";

/** Arabian Nights, Antiquities, The Dark, Fallen Empires and Homelands. */
const EIGHT_CARD_SETS = ["arn", "atq", "drk", "fem", "hml"];

const COMMON: Odds = { common: 1 };
const UNCOMMON: Odds = { uncommon: 1 };

/** The wildcards' odds vary by set. These are near those of Foundations and, for the foil, Aetherdrift. */
const PLAY_BOOSTER: readonly Slot[] = [
  [7, COMMON],
  [3, UNCOMMON],
  [1, { rare: 6, mythic: 1 }],
  [1, { common: 185, uncommon: 607, rare: 179, mythic: 29 }],
  [1, { common: 610, uncommon: 305, rare: 73, mythic: 12 }],
];

function slotsOf({ code, released, cards }: BoosterSet): readonly Slot[] {
  const all = (rarity: Rarity): number => cards.filter((card) => card.rarity === rarity).length;
  // A rare is printed twice as often as a mythic.
  const rare: Odds = { rare: 2 * all("rare"), mythic: all("mythic") };
  // The first small sets had no rare slot: their rares are the scarcest cards of the uncommon sheet.
  const uncommonSheet: Odds = { uncommon: 3 * all("uncommon"), rare: all("rare") };

  // biome-ignore format: a row for each kind of pack
  const eras: readonly (readonly [boolean, readonly Slot[]])[] = [
    [EIGHT_CARD_SETS.includes(code), [[6, COMMON], [2, uncommonSheet]]],
    [code === "chr",                 [[9, COMMON], [3, uncommonSheet]]],
    [code === "all",                 [[8, COMMON], [3, UNCOMMON], [1, rare]]],
    [released < FIRST_MYTHICS,       [[11, COMMON], [3, UNCOMMON], [1, rare]]],
    [released < FIRST_PLAY_BOOSTERS, [[10, COMMON], [3, UNCOMMON], [1, rare]]],
  ];
  return eras.find(([applies]) => applies)?.[1] ?? PLAY_BOOSTER;
}

export const PACKS_PER_PLAYER = 3;
export const BOOSTER_SIZE = 15;

function rarityAt(odds: Odds, chance: Chance): Rarity {
  const possible = RARITIES.filter((rarity) => odds[rarity]);
  if (possible.length < 2) return possible[0] ?? "rare";
  let roll = chance.below(sumOf(possible, (rarity) => odds[rarity] ?? 0));
  for (const rarity of possible) {
    roll -= odds[rarity] ?? 0;
    if (roll < 0) return rarity;
  }
  throw new RangeError("The roll is beyond the odds");
}

/** Where a set has run out of a rarity, the next one down stands in, or else whatever is left. */
function candidates(cards: readonly Card[], rarity: Rarity): readonly Card[] {
  const standIn = RARITIES.slice(0, RARITIES.indexOf(rarity) + 1).findLast((lower) =>
    cards.some((card) => card.rarity === lower),
  );
  return standIn ? cards.filter((card) => card.rarity === standIn) : cards;
}

/** Fifteen different cards: the slots of the set's era, topped up with commons. */
export function openPack(set: BoosterSet, chance: Chance): Card[] {
  const slots = slotsOf(set).flatMap(([cards, odds]) => repeated(odds, cards));
  let left = set.cards;
  return range(BOOSTER_SIZE).map((place) => {
    const choice = candidates(left, rarityAt(slots[place] ?? { common: 1 }, chance));
    const card = oneOf(choice, chance);
    left = left.filter((other) => other !== card);
    return card;
  });
}

/** Roughly as often as packs hold them, so that a bot expects what a player who knows the set would. */
const COPIES: Readonly<Record<string, number>> = { common: 6, uncommon: 2 };

/** Copies of a set's cards, enough that the last of `packs` still finds fifteen different ones. */
function printRun(cards: readonly Card[], packs: number): Card[] {
  const least = Math.min(packs, Math.ceil((packs * BOOSTER_SIZE) / (cards.length - BOOSTER_SIZE + 1)));
  return cards.flatMap((card) => repeated(card, Math.max(least, COPIES[card.rarity ?? ""] ?? 1)));
}

/** Opens packs of each set in turn. `opened` holds places in `run`, which is the same whatever is opened. */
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
