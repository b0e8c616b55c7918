import { at } from "../../engine/arrays.ts";
import { type Card, coloursIn, isCreature } from "./card.ts";

/** The parts that a card may play in a deck. The staples carry them in `Card.themes`. */
export const PARTS = [
  "mox", // Mana that takes a land's place.
  "utility", // A land that does more than make mana.
  "fetch", // Finds any land of two basic types.
  "fetchable", // A land of several basic types.
  "combo", // Useless outside a combo that the builder does not put together, such as storm.
  "huge", // Must be cheated into play.
  "costly", // Must be ramped to, or cheated into play.
  "big-mana", // Ramp that needs expensive spells to cast.
  "fatty", // Worth reanimating.
  "reanimate", // Needs a fatty to return.
  "recursion", // Reanimation that is good with any creature.
  "entomb",
  "discard", // Lets you discard.
  "sneak", // Puts a creature into play from hand.
  "natural-order",
  "green-fatty",
  "channel",
  "tinker",
  "robot", // Worth a Tinker.
  "artifacts", // Does nothing without them.
  "likes-artifacts",
  "stoneforge",
  "twin",
  "untapper", // The other half of Splinter Twin.
  "wheel",
  "punisher", // Makes a wheel one-sided.
] as const;
type Part = (typeof PARTS)[number];

export function plays(card: Card, ...parts: readonly Part[]): boolean {
  return card.themes?.some((theme) => parts.some((part) => part === theme)) ?? false;
}

/** A fetch land also gives the other colours of the duals that it can find among these cards. */
export function withFetchedColours<C extends Card>(card: C, cards: readonly Card[]): C {
  if (!plays(card, "fetch")) return card;
  const { produces: own = [] } = card;
  const duals = cards.flatMap((land) => (plays(land, "fetchable") ? [land.produces ?? []] : []));
  const found = duals.filter((colours) => colours.some((colour) => own.includes(colour)));
  return { ...card, produces: coloursIn([own, ...found].join()) };
}

/** Something that a card asks of itself or of the other cards in its deck. */
type Requirement = (card: Card, others: readonly Card[]) => boolean;

function atLeast(amount: number, counts: (other: Card) => boolean): Requirement {
  return (_, others) => others.filter(counts).length >= amount;
}

function playing(amount: number, ...parts: readonly Part[]): Requirement {
  return atLeast(amount, (other) => plays(other, ...parts));
}

function ofType(amount: number, type: string): Requirement {
  return atLeast(amount, (other) => other.type?.includes(type) ?? false);
}

function is(part: Part): Requirement {
  return (card) => plays(card, part);
}

interface Theme {
  readonly part: Part;
  /** The most that such a card is worth without support, and so to a drafter, who may never get any. */
  readonly ceiling: number;
  /** The ways to support it. Each is a list of requirements that must all be met. */
  readonly ways: readonly (readonly Requirement[])[];
}

/** A card with a lower ceiling is never played without support. Any other may still fill a thin deck. */
const FILLER = 1.6;

const OUTLETS = playing(2, "discard", "entomb");
const REANIMATION = playing(2, "reanimate", "recursion");
const CHEATS: Theme["ways"] = [
  [playing(1, "sneak")],
  [is("fatty"), REANIMATION, OUTLETS],
  [is("robot"), playing(1, "tinker")],
  [is("green-fatty"), playing(1, "natural-order")],
];
const RAMP = atLeast(5, ({ roles }) => roles?.includes("ramp") ?? false);
const TOP_END = atLeast(5, (other) => (other.manaValue ?? 0) >= 5 && !plays(other, "huge"));
const GREEN_CREATURES = atLeast(8, (other) => isCreature(other) && (other.colours?.includes("G") ?? false));
const COLOURLESS_GIANTS = atLeast(
  2,
  (other) => plays(other, "huge", "costly") && other.colours?.length === 0,
);

const THEMES: readonly Theme[] = [
  { part: "combo", ceiling: 0.5, ways: [] },
  { part: "huge", ceiling: 1, ways: CHEATS },
  { part: "reanimate", ceiling: 1, ways: [[playing(2, "fatty"), OUTLETS]] },
  { part: "entomb", ceiling: 1, ways: [[playing(1, "fatty"), REANIMATION]] },
  { part: "sneak", ceiling: 1, ways: [[playing(4, "fatty", "huge")]] },
  { part: "natural-order", ceiling: 1.2, ways: [[playing(1, "green-fatty"), GREEN_CREATURES]] },
  { part: "channel", ceiling: 1, ways: [[COLOURLESS_GIANTS]] },
  { part: "twin", ceiling: 1, ways: [[playing(2, "untapper")]] },
  { part: "tinker", ceiling: 1.5, ways: [[playing(1, "robot"), ofType(7, "Artifact")]] },
  { part: "artifacts", ceiling: 1.2, ways: [[ofType(8, "Artifact")]] },
  { part: "likes-artifacts", ceiling: 1.8, ways: [[ofType(8, "Artifact")]] },
  { part: "wheel", ceiling: 1.8, ways: [[playing(2, "punisher")]] },
  { part: "costly", ceiling: 1.8, ways: [[RAMP], ...CHEATS] },
  { part: "big-mana", ceiling: 1.8, ways: [[TOP_END]] },
  { part: "stoneforge", ceiling: 2.4, ways: [[ofType(1, "Equipment")]] },
];

function themeOf(card: Card): Theme | undefined {
  return card.themes && THEMES.find(({ part }) => plays(card, part));
}

/** The most that a card is worth with nothing to support it. */
export function ceilingOf(card: Card): number {
  return themeOf(card)?.ceiling ?? Number.POSITIVE_INFINITY;
}

/** The cards that have what they need among these. One that falls out may take others with it. */
export function supportedAmong<C extends Card>(cards: readonly C[]): readonly C[] {
  const playable = playableAmong(cards);
  return playable.filter((_, place) => isSupported(playable, place));
}

/** The same, and those that are filler at worst. */
export function playableAmong<C extends Card>(cards: readonly C[]): readonly C[] {
  const kept = cards.filter((card, place) => ceilingOf(card) >= FILLER || isSupported(cards, place));
  return kept.length < cards.length ? playableAmong(kept) : cards;
}

function isSupported(cards: readonly Card[], place: number): boolean {
  const card = at(cards, place);
  const meets = (requirement: Requirement): boolean => requirement(card, cards.toSpliced(place, 1));
  return themeOf(card)?.ways.some((way) => way.every(meets)) ?? true;
}
