import { range, repeated, sumOf } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import { oneOf } from "../../engine/chance.ts";
import type { Card } from "../cards/card.ts";
import { RARITIES, type Rarity } from "../cards/card.ts";
import { type Odds, slotsOf } from "./eras.ts";
import type { BoosterSet } from "./set.ts";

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
