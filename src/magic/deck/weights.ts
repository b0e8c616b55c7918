import fitted from "./weights.json" with { type: "json" };

/** What `tools/fit-judge.ts` learns from played games. A worth or a cost is in ratings. */
export interface Weights {
  /** The rating of a card that is never cast. Every deck has spare cards in some games, so it is above 0. */
  readonly stranded: number;
  /** The share of its worth that a spell loses if its colours come late: an early play, removal, and any other. */
  readonly earlyDelay: number;
  readonly removalDelay: number;
  readonly otherDelay: number;
  /** As a source of a colour, beside a basic land: a spell that makes or finds mana, and a land of any colour. */
  readonly spellSource: number;
  readonly anyColourSource: number;
  /** What a dual land costs by entering tapped or dealing damage. */
  readonly dualCost: number;
  /** What a painful land costs besides. */
  readonly painCost: number;
  /** The last land that a deck needs is worth this much. Each of the next few is worth less than the one before. */
  readonly landWorth: number;
  readonly landDecline: number;
  readonly decliningLands: number;
  /** The lands needed by spells that average three mana, and the change for a mana more and for each ramp spell. */
  readonly lands: number;
  readonly landsPerMana: number;
  readonly landsPerRamp: number;
  /** The cost of each card by which a deck misses a quota. */
  readonly creatures: number;
  readonly removal: number;
  readonly earlyPlays: number;
  readonly costlySpells: number;
}

export const WEIGHTS: Weights = fitted;
