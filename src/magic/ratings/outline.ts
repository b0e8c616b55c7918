import { type Card, isLand, RARITIES } from "../cards/card.ts";
import { manaIn } from "../cards/mana.ts";
import { clamp } from "./scale.ts";

/** What the model sees of a card: named amounts, most of them near 1. An absent feature is 0. */
export type Features = Map<string, number>;

const TYPES =
  /Creature|Instant|Sorcery|Artifact|Enchantment|Planeswalker|Land|Battle|Legendary|Aura|Equipment|Vehicle|Saga|Basic/g;
/** A card of unknown rarity is more often a common than a rare. */
const USUAL_RARITY = 0.8;

/** The front's cost comes first, since a split card's mana value adds up both halves. */
export function manaValueOf(card: Card): number {
  const printed = card.cost ? manaIn(card.cost) : card.manaValue;
  return clamp(printed ?? (isLand(card) ? 0 : 3), 0, 9);
}

/** 3 for a free card, 1 at two mana, and ever less after that. */
export function cheapnessOf(card: Card): number {
  return 3 / (manaValueOf(card) + 1);
}

function rarityOf({ rarity }: Card): number {
  if (!rarity) return USUAL_RARITY;
  const rank = RARITIES.findIndex((name) => rarity.toLowerCase().startsWith(name));
  return rank < 0 ? RARITIES.indexOf("rare") : rank;
}

export function kindOf(type = ""): string {
  const [front = ""] = type.split("//");
  if (/Instant|Sorcery/.test(front)) return "spell";
  return /Creature|Planeswalker|Land/.exec(front)?.[0].toLowerCase() ?? "permanent";
}

/** What a list with no rules text tells: type, colours, mana value and rarity. */
export function outlineOf(card: Card): Features {
  const [front = "", back] = card.type?.split("//") ?? [];
  const [kind, mana, rarity] = [kindOf(front), manaValueOf(card), rarityOf(card)];
  const colours = card.colours ?? [];
  const features: Features = new Map([
    ["mana", mana / 2],
    ["cheapness", kind === "land" ? 0 : cheapnessOf(card)],
    ["rarity", rarity],
  ]);
  const facts = [
    ...(front.match(TYPES) ?? []),
    ...colours,
    `${Math.min(3, colours.length)} colours`,
    `${colours.length > 1 ? "gold" : (colours[0] ?? "colourless")} ${kind}`,
    `${kind} for ${Math.round(mana)}`,
    `${kind} of rarity ${Math.round(rarity)}`,
    ...(back ? ["2 faces", `back ${kindOf(back)}`] : []),
  ];
  for (const fact of facts) features.set(fact, 1);
  return features;
}
