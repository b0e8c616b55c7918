import { sumOf } from "../../engine/arrays.ts";
import { type Card, isCreature, isLand, landTypesIn, RARITIES } from "../cards/card.ts";
import { manaIn, pipsOf } from "../cards/mana.ts";
import { type Ability, abilitiesOf, LONGEST_TEXT, plainText } from "./abilities.ts";
import { effectsIn, REMOVAL } from "./effects.ts";
import { producedBy } from "./roles.ts";
import { clamp } from "./scale.ts";

/** What the model sees of a card: named amounts, most of them near 1. An absent feature is 0. */
export type Features = Map<string, number>;

const TYPES =
  /Creature|Instant|Sorcery|Artifact|Enchantment|Planeswalker|Land|Battle|Legendary|Aura|Equipment|Vehicle|Saga|Basic/g;
/** A card of unknown rarity is more often a common than a rare. */
const USUAL_RARITY = 0.8;

/** The front's cost comes first, since a split card's mana value adds up both halves. */
function manaValueOf(card: Card): number {
  const printed = card.cost ? manaIn(card.cost) : card.manaValue;
  return clamp(printed ?? (isLand(card) ? 0 : 3), 0, 9);
}

/** 3 for a free card, 1 at two mana, and ever less after that. */
function cheapnessOf(mana: number): number {
  return 3 / (mana + 1);
}

function rarityOf({ rarity }: Card): number {
  if (!rarity) return USUAL_RARITY;
  const rank = RARITIES.findIndex((name) => rarity.toLowerCase().startsWith(name));
  return rank < 0 ? RARITIES.indexOf("rare") : rank;
}

function kindOf(type = ""): string {
  const [front = ""] = type.split("//");
  if (/Instant|Sorcery/.test(front)) return "spell";
  return /Creature|Planeswalker|Land/.exec(front)?.[0].toLowerCase() ?? "permanent";
}

/** What a list with no rules text tells: type, colours, mana value and rarity. */
export function basicFeaturesOf(card: Card): Features {
  const [front = "", back] = card.type?.split("//") ?? [];
  const [kind, mana, rarity] = [kindOf(front), manaValueOf(card), rarityOf(card)];
  const colours = card.colours ?? [];
  const features: Features = new Map([
    ["mana", mana / 2],
    ["cheapness", kind === "land" ? 0 : cheapnessOf(mana)],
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

// Amounts are capped, so that no freak card runs away, and divided to lie near 1, so that one penalty fits all.
type Feature = readonly [name: string, amount: number];

/** Begins the name of a feature that is a word or two of the rules text. */
export const WORDS = "'";

const KEYWORDS =
  /flying|haste|flash\b|lifelink|deathtouch|vigilance|trample|menace|reach|first strike|double strike|ward|hexproof|indestructible|prowess|protection|cycling|kicker/g;

function* manaOf(card: Card): Generator<Feature> {
  yield ["pips", pipsOf(card).length / 2];
  yield ["colours made", Math.min(3, producedBy(card).length) / 2];
  const fetches = card.text?.slice(0, LONGEST_TEXT).match(/Search[^.]*/)?.[0] ?? "";
  if (isLand(card)) yield ["land types", Math.min(2, landTypesIn(`${card.type} ${fetches}`).length) / 2];
  if (card.cost?.includes("/P}")) yield ["free", 1];
  if (card.cost?.includes("{X}")) yield ["X", 1];
}

function* bodyOf(card: Card): Generator<Feature> {
  if (!card.stats) return;
  const mana = manaValueOf(card);
  // A star usually grows to about the card's cost.
  const sizeOf = (stat: string): number => clamp(stat.includes("*") ? mana : Number(stat) || 0, 0, 9);
  const [power = 0, toughness] = card.stats.split("/").map(sizeOf);
  if (toughness === undefined) return yield ["loyalty", power / 3];
  yield ["power", power / 2];
  yield ["toughness", toughness / 2];
  if (!isCreature(card)) return;
  yield ["power for cost", (2 * power + 1) / (mana + 1)];
  yield ["body for cost", (power + toughness) / (mana + 1)];
  yield ["body over cost", clamp(power + toughness - 2 * mana, -6, 4) / 2];
}

function* keywordsOf(card: Card, { text, timing, face }: Ability): Generator<Feature> {
  if (timing !== "static" || face > 0 || text.includes(".")) return;
  const power = clamp(Number.parseInt(card.stats ?? "", 10) || 0, 0, 6);
  for (const keyword of text.match(KEYWORDS) ?? []) {
    yield [keyword, 1];
    yield [`${keyword} power`, power / 3];
  }
}

/** What one ability does, when, and for how much mana. */
function* effectsOf(kind: string, mana: number, { text, timing, face }: Ability): Generator<Feature> {
  const when = face > 0 ? "back" : timing;
  const price = manaIn(/^[^:."]*:|^(?:equip|kicker)[^.]*/.exec(text)?.[0] ?? "");
  const bargain = cheapnessOf(mana) / (1 + price / 2);
  yield [when, 1];
  if (price > 0) yield [text.startsWith("equip") ? "equip cost" : "ability cost", Math.min(price, 8) / 3];

  const effects = effectsIn(text);
  for (const [effect, amount] of effects) {
    const size = Math.sqrt(Math.min(amount, 6));
    yield [effect, size];
    yield [`cheap ${effect}`, (size * bargain) / 2];
    for (const context of [when, kind]) yield [`${context} ${effect}`, 0.7];
    if (REMOVAL.includes(effect))
      for (const name of ["removal", `${kind} removal`, `${when} removal`]) yield [name, 1];
  }
  if (!effects.has("narrow") && (effects.has("destroy") || (effects.get("burn") ?? 0) >= 3)) {
    yield ["clean kill", 1];
    yield ["cheap clean kill", bargain];
  }

  const made = /\badd ((?:\{.\})+|\d)/.exec(text)?.[1];
  if (made) {
    // A land's first mana is only what a basic land would give.
    const gain = (Number(made) || manaIn(made)) - price - (kind === "land" ? 1 : 0);
    yield [`${when} mana gain`, (clamp(gain, 0, 3) * cheapnessOf(mana)) / 2];
    if (gain > mana) yield ["fast mana", 1];
  }

  const [, number, power, toughness] = /creates? (\w+) [^.]{0,250}?(\d{1,3})\/(\d+)/.exec(text) ?? [];
  if (number) {
    const body = Math.min(12, (Number(number) || 1) * (Number(power) + Number(toughness) + 1)) / 5;
    yield ["token body", body];
    yield ["token body for cost", body * bargain];
  }
}

/** Words and pairs of words, reminders included: they explain keywords that the fit never met. */
function phrasesOf(card: Card): Set<string> {
  const text = plainText(card).replace(/\{[wubrg]\}/g, "{m}");
  const phrases = text.split(/[.\n()]/).flatMap((sentence) => {
    const words = sentence.match(/[\w~+/{}'-]+|:/g) ?? [];
    return [...words, ...words.slice(1).map((word, index) => `${words[index]} ${word}`)];
  });
  return new Set(phrases);
}

/** Everything that the model reads on a card with rules text. */
export function featuresOf(card: Card): Features {
  const features = new Map([...basicFeaturesOf(card), ...manaOf(card), ...bodyOf(card)]);
  const [abilities, kind, mana] = [abilitiesOf(card), kindOf(card.type), manaValueOf(card)];
  for (const ability of abilities) {
    for (const [name, amount] of [...keywordsOf(card, ability), ...effectsOf(kind, mana, ability)]) {
      features.set(name, Math.max(amount, features.get(name) ?? 0));
    }
  }
  const length = sumOf(abilities, ({ text }) => text.length);
  features.set("abilities", Math.min(abilities.length, 6) / 2);
  features.set("length", Math.sqrt(Math.min(length, 600)) / 6);
  const phrases = phrasesOf(card);
  for (const phrase of phrases) features.set(WORDS + phrase, 2.4 / Math.sqrt(phrases.size + 15));
  return features;
}
