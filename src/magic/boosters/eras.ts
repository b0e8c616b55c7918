import type { Rarity } from "../cards/card.ts";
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

export function slotsOf({ code, released, cards }: BoosterSet): readonly Slot[] {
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
