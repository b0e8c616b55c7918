import { at } from "../../../engine/arrays.ts";
import type { QuickChance } from "../../../engine/chance.ts";
import { progress, type WinstonKnowledge } from "../public.ts";
import { CardIndex, type SampledPool } from "./evaluation.ts";
import {
  likelihood,
  OpponentModel,
  type Policy,
  type Preferences,
  pairOdds,
  pairPreferences,
  type TrackedPile,
  type TrackedPiles,
  totalValue,
  trackPiles,
  weightedMean,
} from "./opponent-model.ts";

/** What a seat knows, and what it infers of its opponents, before it searches. */
export interface InformationSet extends TrackedPiles {
  readonly cardIndex: CardIndex;
  /** The seat's own preferences. */
  readonly preferences: Preferences;
  /** By seat, and null for its own. */
  readonly opponents: readonly (OpponentModel | null)[];
}

/** Without opponent modelling, a seat remembers cards but infers nothing from takes and passes. */
export function informationSetOf(
  knowledge: WinstonKnowledge,
  modelsOpponents: boolean,
  rng: QuickChance,
): InformationSet {
  const { seat: own, table } = knowledge;
  const cardIndex = new CardIndex(knowledge, rng);
  const { piles, pools } = trackPiles(knowledge, (cards) => cardIndex.indicesOf(cards));
  const trackedPiles = [piles, ...pools].flat();
  if (!modelsOpponents) for (const tracked of trackedPiles) tracked.decisions = [];

  const pairs = pairPreferences(cardIndex, progress(table));
  const pool = at(pools, own).flatMap(({ known }) => [...known]);
  return {
    cardIndex,
    piles,
    pools,
    preferences: weightedMean(pairs, pairOdds(pool, cardIndex, progress(table))),
    opponents: pools.map((_, seat) => (seat === own ? null : new OpponentModel(seat, trackedPiles, pairs))),
  };
}

/** One possible state of the piles and the stack. Piles hold their oldest card first; the stack's top card is last. */
export interface Determinization {
  readonly policies: Policy[];
  /** Pile p starts at p times the capacity, and has room to grow. */
  readonly piles: Uint16Array;
  readonly capacity: number;
  readonly sizes: Int32Array;
  /** By seat, then pile: how many of the pile's cards that seat has seen. */
  readonly seen: Int32Array;
  readonly stack: Uint16Array;
  stackSize: number;
  /** An opponent's error at each height of the stack, in cards. Both moves are played with the same errors. */
  readonly noise: Float32Array;
}

/** The table as everyone sees it, with room for the cards. */
export function emptyDeterminization(
  { seat: own, table }: WinstonKnowledge,
  { piles, preferences }: InformationSet,
): Determinization {
  const seen = table.poolSizes.flatMap((_, seat) =>
    piles.map(({ known, decisions }) =>
      seat === own ? known.length : (decisions.findLast((decision) => decision.seat === seat)?.size ?? 0),
    ),
  );
  return {
    policies: table.poolSizes.map(() => ({ preferences, threshold: 0 })),
    piles: new Uint16Array(table.dealt * piles.length),
    capacity: table.dealt,
    sizes: Int32Array.from(table.pileSizes),
    seen: Int32Array.from(seen),
    stack: new Uint16Array(table.stack),
    stackSize: 0,
    noise: new Float32Array(table.stack + 1),
  };
}

/** Rejection sampling: how many times a pile's hidden cards may be drawn, to fit the opponents' decisions. */
const MOST_TRIES = 6;
/**
 * Only the top of the stack, so many cards a seat, is drafted move by move. Further ahead,
 * a move's effect is mostly noise. The depth varies, to favour no seat.
 */
const HORIZON = { least: 4, most: 6 };
/** How much likelier a seat is to get a shared-out card, for each average card by which it values it more. */
const PREFERENCE_BIAS = 0.35;
/** Cards that are chosen do more for a deck than as many shared out, so more are shared out than are left. */
const DRAWS_PER_CARD = 1.2;
/** The most, in cards, by which an opponent misjudges a pile. */
const MOST_NOISE = 1.5;

/** Samples the cards that a seat has not seen, consistently with its information set. */
export class Determinizer {
  private readonly world: Determinization;
  private readonly info: InformationSet;
  private readonly rng: QuickChance;
  /** The unseen cards. Those before `drawn` are in the current determinization. */
  private readonly unseen: Uint16Array;
  private drawn = 0;
  /** The cards of the pile being sampled. */
  private readonly buffer: Uint16Array;

  constructor(world: Determinization, info: InformationSet, rng: QuickChance) {
    const { seen, size } = info.cardIndex;
    this.world = world;
    this.info = info;
    this.rng = rng;
    this.unseen = new Uint16Array(size - seen).map((_, place) => seen + place);
    this.buffer = new Uint16Array(world.capacity);
  }

  /** Overwrites the determinization with a new sample of the piles and the top of the stack. */
  resample(): void {
    const { world, info, buffer, rng } = this;
    this.restart();
    info.piles.forEach((tracked, pile) => {
      this.samplePile(tracked);
      for (let place = 0; place < tracked.size; place++)
        world.piles[pile * world.capacity + place] = buffer[place] ?? 0;
    });
    const seats = world.policies.length;
    const horizon = seats * HORIZON.least + rng.below(seats * (HORIZON.most - HORIZON.least));
    world.stackSize = Math.min(world.stack.length, horizon);
    for (let place = 0; place < world.stackSize; place++) world.stack[place] = this.draw();
    for (let place = 0; place <= world.stackSize; place++)
      world.noise[place] = MOST_NOISE * (rng.share() - rng.share());
  }

  /** Overwrites each seat's pool with a sample of how it might end. */
  finishPools(pools: readonly SampledPool[]): void {
    const { world, info, buffer } = this;
    this.restart();
    pools.forEach((pool, seat) => {
      pool.clear();
      for (const tracked of at(info.pools, seat)) {
        this.samplePile(tracked);
        for (let place = 0; place < tracked.size; place++) pool.add(buffer[place] ?? 0);
      }
    });
    const left = world.sizes.reduce((sum, size) => sum + size, world.stack.length);
    const draws = Math.min(DRAWS_PER_CARD * left, this.unseen.length - this.drawn);
    for (let turn = 0; turn < draws; turn++) this.shareOut(this.draw(), turn, pools);
  }

  private restart(): void {
    this.drawn = 0;
    this.info.opponents.forEach((opponent, seat) => {
      if (opponent) this.world.policies[seat] = opponent.sample(this.rng);
    });
  }

  /** Gives a card to one of two neighbours, more often to the one who wants it more. */
  private shareOut(card: number, turn: number, pools: readonly SampledPool[]): void {
    const { policies } = this.world;
    const one = turn % pools.length;
    const other = (turn + 1) % pools.length;
    const lead = (policies[one]?.preferences[card] ?? 0) - (policies[other]?.preferences[card] ?? 0);
    pools[this.rng.share() < 0.5 + PREFERENCE_BIAS * lead ? one : other]?.add(card);
  }

  /** Puts the pile's cards in `buffer`: the known ones, then a sample of the rest. */
  private samplePile(tracked: TrackedPile): void {
    const { known, size } = tracked;
    for (let place = 0; place < known.length; place++) this.buffer[place] = known[place] ?? 0;
    if (known.length === size) return;
    for (let tries = 1; ; tries++) {
      for (let place = known.length; place < size; place++) this.buffer[place] = this.draw();
      if (tries === MOST_TRIES || this.rng.share() < this.likelihoodOfSample(tracked)) return;
      this.drawn -= size - known.length;
    }
  }

  /** The chance that the opponents would have done as they did, had the pile been as in `buffer`. */
  private likelihoodOfSample({ known, decisions }: TrackedPile): number {
    let odds = 1;
    for (const decision of decisions) {
      if (decision.size <= known.length) continue;
      const { preferences, threshold } = at(this.world.policies, decision.seat);
      odds *= likelihood(decision, threshold, totalValue(preferences, this.buffer, 0, decision.size), 0);
    }
    return odds;
  }

  private draw(): number {
    const { unseen, drawn } = this;
    const place = drawn + this.rng.below(unseen.length - drawn);
    const card = unseen[place] ?? 0;
    unseen[place] = unseen[drawn] ?? 0;
    unseen[this.drawn++] = card;
    return card;
  }
}
