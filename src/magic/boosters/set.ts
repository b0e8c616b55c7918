import { at, groupBy } from "../../engine/arrays.ts";
import type { SetSummary } from "../../protocol/lists.ts";
import type { Card } from "../cards/card.ts";
import { RARITIES } from "../cards/card.ts";
import { fromScryfall, type ScryfallCard } from "../cards/scryfall.ts";

/** All that is needed to open a set's packs offline. */
export interface BoosterSet extends SetSummary {
  /** One of each card that its packs hold. */
  readonly cards: readonly Card[];
}

function numberOf(card: ScryfallCard): number {
  return Number.parseInt(card.collector_number ?? "", 10) || Number.MAX_SAFE_INTEGER;
}

function isDraftable(card: ScryfallCard): boolean {
  const type = card.type_line ?? "";
  const isMeldedBack = card.layout === "meld" && !card.mana_cost && !type.includes("Land");
  const isRebalanced = card.name.startsWith("A-");
  const hasRarity = RARITIES.some((rarity) => rarity === card.rarity);
  return hasRarity && !/^(Basic|Token|Emblem)\b/.test(type) && !isMeldedBack && !isRebalanced;
}

/** Applies a test unless it would empty a rarity or halve the set, which shows its data to be missing. */
function narrowed(cards: ScryfallCard[], keep: (card: ScryfallCard) => boolean): ScryfallCard[] {
  const kept = cards.filter(keep);
  const variety = (some: ScryfallCard[], fact: "rarity" | "name"): number =>
    new Set(some.map((card) => card[fact])).size;
  const isSound =
    variety(kept, "rarity") === variety(cards, "rarity") &&
    variety(kept, "name") * 2 >= variety(cards, "name");
  return isSound ? kept : cards;
}

/** Picks from all of a set's printings. Scryfall's `booster` flag is unreliable, so it is only a hint. */
export function boosterSet(set: SetSummary, printings: readonly ScryfallCard[]): BoosterSet {
  const draftable = printings.filter(isDraftable).sort((a, b) => numberOf(a) - numberOf(b));
  const numbered = narrowed(
    draftable,
    (card) => numberOf(card) <= (set.printedSize ?? Number.MAX_SAFE_INTEGER),
  );
  const cards = narrowed(numbered, (card) => card.booster === true).map(fromScryfall);
  const firstOfEach = [...groupBy(cards, (card) => card.name).values()].map((same) => at(same, 0));
  return { ...set, cards: firstOfEach.map((card) => ({ ...card, lookedUp: true })) };
}
