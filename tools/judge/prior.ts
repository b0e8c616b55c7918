import { type Card, COLOUR_NAMES, COLOURS, isCreature, type Role } from "../../src/magic/cards/card.ts";
import type { Weights } from "../../src/magic/deck/weights.ts";

/** What is believed before any game: a normal distribution. */
export type Belief = readonly [mean: number, spread: number];

/**
 * What a game depends on, besides its decks. `scale` is the log odds for a rating. Knowing which cards lay on top
 * explains much of the luck, and so says more about each card: `drawn` is how much more such a card counts.
 */
export const CONDITIONS: Readonly<Record<string, Belief>> = {
  scale: [0.08, 0.1],
  drawn: [0.15, 0.2],
  start: [0, 1],
  drawnSpell: [0, 1],
  drawnMana: [0, 1],
};

/** The usual advice for Limited, and how far games may move it: least where they would measure how the bot plays. */
export const PRIOR: Readonly<Record<keyof Weights, Belief>> = {
  stranded: [0, 0.3],
  earlyDelay: [0.8, 0.2],
  removalDelay: [0.25, 0.05],
  otherDelay: [0.5, 0.1],
  spellSource: [0.5, 0.2],
  anyColourSource: [0.9, 0.03],
  dualCost: [0.1, 0.02],
  painCost: [0.4, 0.2],
  landWorth: [2, 0.5],
  landDecline: [0.8, 0.3],
  decliningLands: [3, 0.7],
  lands: [17, 0.5],
  landsPerMana: [1.25, 0.75],
  landsPerRamp: [0.25, 0.15],
  creatures: [0.4, 0.2],
  removal: [0.3, 0.2],
  earlyPlays: [0.3, 0.2],
  costlySpells: [0.5, 0.2],
};

interface Kind {
  readonly name: string;
  readonly of: (card: Card) => number | boolean;
  /** The share of the kind's fitted change that goes into its cards' ratings. The rest is put down to the bot. */
  readonly trust: number;
}

const has = ({ roles = [] }: Card, role: Role): boolean => roles.includes(role);

export const KINDS: readonly Kind[] = [
  { name: "mana value", of: ({ manaValue = 0 }) => manaValue / 2, trust: 0.5 },
  { name: "creature", of: (card) => isCreature(card) || has(card, "tokens"), trust: 0.25 },
  { name: "removal", of: (card) => has(card, "removal"), trust: 0 },
  { name: "ramp", of: (card) => has(card, "ramp"), trust: 0.5 },
  { name: "equipment", of: ({ type = "" }) => type.includes("Equipment"), trust: 0.5 },
  { name: "trick", of: (card) => has(card, "trick") && !isCreature(card), trust: 0 },
  { name: "card draw", of: (card) => has(card, "draw") && !isCreature(card), trust: 0 },
  { name: "counterspell", of: ({ text = "" }) => text.includes("spell is countered"), trust: 0 },
  ...COLOURS.map(
    (colour): Kind => ({
      name: COLOUR_NAMES[colour],
      of: ({ colours = [] }) => colours.includes(colour),
      trust: 0,
    }),
  ),
];

/** How far a card's worth to the bot may lie from its label, beyond what its kinds explain. */
export const CARD_SPREAD = 0.6;

/**
 * The share of a card's own fitted change that goes into its rating. A bot may waste a good card, above all one
 * that needs timing or aim, but cannot win with a bad one.
 */
export function trustIn(card: Card, change: number): number {
  if (change > 0) return 0.8;
  const needsSkill =
    has(card, "removal") ||
    /Instant|Planeswalker|Equipment/.test(card.type ?? "") ||
    /Flash\b|[}t]: /.test(card.text ?? "");
  return needsSkill ? 0.3 : 0.6;
}

/** No rating moves further from its label. */
export const MOST_MOVED = { down: 0.4, up: 1 };
