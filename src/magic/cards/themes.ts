import { type Card, isCreature } from "./card.ts";

/** The parts that a card may play in a deck. The staples carry them in `Card.themes`. */
const PARTS = [
  /** Mana that takes a land's place, such as a Mox. */
  "mox",
  /** A land that does more than make mana. */
  "utility",
  /** Useless outside a combo that the builder does not put together, such as storm. */
  "combo",
  /** Too costly to cast, so it must be cheated into play. */
  "huge",
  /** Worth reanimating. */
  "fatty",
  "green-fatty",
  "robot",
  /** A reanimation spell that needs a fatty. */
  "reanimate",
  /** One that is good with any creature. */
  "recursion",
  "entomb",
  "discard",
  "sneak",
  "natural-order",
  "channel",
  "tinker",
  "artifacts",
  "stoneforge",
  "twin",
  "untapper",
  "wheel",
  "punisher",
] as const;
export type Part = (typeof PARTS)[number];

export function isPart(word: string): word is Part {
  return PARTS.some((part) => part === word);
}

export function plays(card: Card, ...parts: readonly Part[]): boolean {
  return card.themes?.some((theme) => parts.some((part) => part === theme)) ?? false;
}

/** The other cards of a deck. */
class Rest {
  private readonly cards: readonly Card[];

  constructor(cards: readonly Card[]) {
    this.cards = cards;
  }

  count(counts: (card: Card) => boolean): number {
    return this.cards.filter(counts).length;
  }

  playing(...parts: readonly Part[]): number {
    return this.count((card) => plays(card, ...parts));
  }

  ofType(type: string): number {
    return this.count((card) => card.type?.includes(type) ?? false);
  }
}

interface Theme {
  readonly part: Part;
  /** The most that such a card is worth to a drafter, who may never get the rest. */
  readonly alone: number;
  readonly isMet: (rest: Rest, card: Card) => boolean;
}

function canCheat(rest: Rest, card: Card): boolean {
  const reanimates = plays(card, "fatty") && rest.playing("discard", "entomb") >= 2;
  return (
    rest.playing("sneak") + (reanimates ? rest.playing("reanimate", "recursion") : 0) >= 2 ||
    (plays(card, "robot") && rest.playing("tinker") > 0) ||
    (plays(card, "green-fatty") && rest.playing("natural-order") > 0)
  );
}

const isGreenCreature = (card: Card): boolean => isCreature(card) && (card.colours?.includes("G") ?? false);
const isColourlessHuge = (card: Card): boolean => plays(card, "huge") && card.colours?.length === 0;

const THEMES: readonly Theme[] = [
  { part: "combo", alone: 0.5, isMet: () => false },
  { part: "huge", alone: 1, isMet: canCheat },
  {
    part: "reanimate",
    alone: 1,
    isMet: (rest) => rest.playing("fatty") >= 2 && rest.playing("discard", "entomb") >= 2,
  },
  {
    part: "entomb",
    alone: 1,
    isMet: (rest) => rest.playing("fatty") >= 1 && rest.playing("reanimate", "recursion") >= 2,
  },
  { part: "sneak", alone: 1, isMet: (rest) => rest.playing("fatty", "huge") >= 4 },
  {
    part: "natural-order",
    alone: 1.2,
    isMet: (rest) => rest.playing("green-fatty") >= 1 && rest.count(isGreenCreature) >= 8,
  },
  { part: "channel", alone: 1, isMet: (rest) => rest.count(isColourlessHuge) >= 2 },
  { part: "tinker", alone: 1.5, isMet: (rest) => rest.playing("robot") >= 1 && rest.ofType("Artifact") >= 7 },
  { part: "artifacts", alone: 1.5, isMet: (rest) => rest.ofType("Artifact") >= 8 },
  { part: "stoneforge", alone: 2.4, isMet: (rest) => rest.ofType("Equipment") >= 1 },
  { part: "twin", alone: 1, isMet: (rest) => rest.playing("untapper") >= 2 },
  { part: "wheel", alone: 1.8, isMet: (rest) => rest.playing("punisher") >= 2 },
];

function themeOf(card: Card): Theme | undefined {
  return card.themes && THEMES.find(({ part }) => plays(card, part));
}

/** The most that a card is worth with nothing to support it. */
export function ceilingOf(card: Card): number {
  return themeOf(card)?.alone ?? Number.POSITIVE_INFINITY;
}

/** The cards that have what they need among these. One that falls out may take others with it. */
export function supportedAmong<C extends Card>(cards: readonly C[]): readonly C[] {
  const kept = cards.filter(
    (card, place) => themeOf(card)?.isMet(new Rest(cards.toSpliced(place, 1)), card) ?? true,
  );
  return kept.length < cards.length ? supportedAmong(kept) : cards;
}
