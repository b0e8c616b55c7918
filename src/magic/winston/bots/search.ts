import { at, sumOf } from "../../../engine/arrays.ts";
import { type Chance, QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import type { DraftCard } from "../../cards/card.ts";
import { USUAL_SPELLS } from "../../deck/judge.ts";
import type { WinstonKnowledge } from "../public.ts";
import {
  type Determinization,
  Determinizer,
  emptyDeterminization,
  type InformationSet,
  informationSetOf,
} from "./determinize.ts";
import { SampledPool } from "./evaluation.ts";
import { inAverageCards, type Preferences, totalValue } from "./opponent-model.ts";

/** In a rollout, the searcher takes a pile worth this share of the best later one, since passing feeds the others. */
const OWN_BAR = 0.7;

/** Winston's rules on typed arrays, for speed, with each seat following its policy. */
export class Rollout {
  /** By seat: what the cards that it drafted in the last rollout are worth to it. */
  readonly scores: Float64Array;
  private readonly world: Determinization;
  private readonly own: Seat;
  private readonly worths: readonly Float32Array[];
  private readonly sizes: Int32Array;
  private readonly seen: Int32Array;
  /** A taken pile is not overwritten: the next starts after it, so the determinization can be used again. */
  private readonly starts: Int32Array;
  private left = 0;

  constructor(world: Determinization, own: Seat, worths: readonly Float32Array[]) {
    this.scores = new Float64Array(worths.length);
    this.worths = worths;
    this.world = world;
    this.own = own;
    this.sizes = world.sizes.slice();
    this.seen = world.seen.slice();
    this.starts = world.sizes.slice();
  }

  /** Drafts the determinization's cards, starting with this move on this pile. */
  play(facing: number, move: "take" | "pass"): void {
    const { world, sizes, starts } = this;
    this.scores.fill(0);
    sizes.set(world.sizes);
    this.seen.set(world.seen);
    for (let pile = 0; pile < starts.length; pile++) starts[pile] = pile * world.capacity;
    this.left = world.stackSize;

    let seat = this.own;
    if (move === "take") this.take(seat, facing);
    else this.turn(seat, this.pass(seat, facing));
    for (let first = this.nextPile(0); first >= 0; first = this.nextPile(0)) {
      seat = (seat + 1) % this.scores.length;
      this.turn(seat, first);
    }
  }

  private turn(seat: Seat, first: number): void {
    let pile = first;
    while (pile >= 0 && !this.wouldTake(seat, pile)) pile = this.pass(seat, pile);
    if (pile >= 0) this.take(seat, pile);
  }

  private wouldTake(seat: Seat, pile: number): boolean {
    const { sizes, world } = this;
    const { preferences, threshold } = at(world.policies, seat);
    let later = this.left > 0 ? 1 : 0;
    for (let other = pile + 1; other < sizes.length; other++) {
      const known = this.seen[seat * sizes.length + other] ?? 0;
      later = Math.max(later, this.value(preferences, other, known) + (sizes[other] ?? 0) - known);
    }
    const bar = seat === this.own ? OWN_BAR * later : later + threshold - (world.noise[this.left] ?? 0);
    return later === 0 || this.value(preferences, pile, sizes[pile] ?? 0) >= bar;
  }

  private value(preferences: Preferences, pile: number, cards: number): number {
    const start = this.starts[pile] ?? 0;
    return totalValue(preferences, this.world.piles, start, start + cards);
  }

  private take(seat: Seat, pile: number): void {
    const { sizes, starts, world } = this;
    const end = (starts[pile] ?? 0) + (sizes[pile] ?? 0);
    for (let place = starts[pile] ?? 0; place < end; place++) this.draft(seat, world.piles[place] ?? 0);
    starts[pile] = end;
    sizes[pile] = 0;
    for (let place = pile; place < this.seen.length; place += sizes.length) this.seen[place] = 0;
    if (this.left > 0) this.grow(pile);
  }

  /** Returns the next pile to look at, or -1 after the blind draw. */
  private pass(seat: Seat, pile: number): number {
    const next = this.nextPile(pile + 1);
    this.seen[seat * this.sizes.length + pile] = this.sizes[pile] ?? 0;
    if (this.left > (next < 0 ? 1 : 0)) this.grow(pile);
    if (next < 0) this.draft(seat, this.world.stack[--this.left] ?? 0);
    return next;
  }

  private draft(seat: Seat, card: number): void {
    this.scores[seat] = (this.scores[seat] ?? 0) + (this.worths[seat]?.[card] ?? 0);
  }

  private grow(pile: number): void {
    const size = this.sizes[pile] ?? 0;
    this.world.piles[(this.starts[pile] ?? 0) + size] = this.world.stack[--this.left] ?? 0;
    this.sizes[pile] = size + 1;
  }

  private nextPile(from: number): number {
    for (let pile = from; pile < this.sizes.length; pile++) if (this.sizes[pile]) return pile;
    return -1;
  }
}

export interface SearchOptions {
  /** How many times the pools are finished, to find what each card is worth. */
  readonly pools: number;
  /** The most determinizations for one decision. Both numbers are for two seats, and more seats get fewer. */
  readonly determinizations: number;
  /** Whether it infers from the opponents' takes and passes, and counts what it denies them. */
  readonly modelsOpponents: boolean;
}

/** By how much taking a pile beats passing it, in the judge's units, and the values of cards that led there. */
export interface Evaluation {
  /** What it adds to the seat's own deck. */
  readonly gain: number;
  /** What it takes from the average opponent's. */
  readonly denial: number;
  /** The two together, less what a pile must beat passing by. */
  readonly lead: number;
  /** The rating that a card which the seat has seen adds to its deck. */
  worth(card: DraftCard): number;
  /** That, and what it would add to the average opponent's, where an unseen card is 1. */
  stake(card: DraftCard): number;
  /** The rating that it would add to the average opponent's deck. */
  threat(card: DraftCard): number;
}

/** After each batch of determinizations, the search stops if one move leads by `STOP_AT` standard errors. */
const BATCH = 32;
const STOP_AT = 2.5;

/** Drafts go best if a pile must beat passing by this share of an average card. */
const PATIENCE = 0.1;
/** Between equal decks, as when only names are known, the bigger pool has more to choose from. */
const SPARE_CARD = 0.01;

/** By seat, then card: the rating that it adds to the seat's deck, on average over the ways that its pool may end. */
function worthsOf(
  determinizer: Determinizer,
  { cardIndex, opponents }: InformationSet,
  samples: number,
): Float32Array[] {
  const pools = opponents.map(() => new SampledPool(cardIndex));
  const totals = pools.map(() => new Float32Array(cardIndex.size));
  for (let sample = 0; sample < samples; sample++) {
    determinizer.finishPools(pools);
    for (const [seat, pool] of pools.entries()) pool.addGains(at(totals, seat));
  }
  return totals.map((gains) => gains.map((gain) => SPARE_CARD + gain / samples));
}

/** What a card is to the searcher: its worth to its own deck, and this share of its worth to each other seat's. */
function stakesOf(worths: readonly Float32Array[], own: Seat, share: number): Float32Array {
  return at(worths, own).map((_, card) =>
    sumOf(worths, (worth, seat) => (seat === own ? 1 : share) * (worth[card] ?? 0)),
  );
}

/** Rolls both moves out over the same determinizations, and compares what each seat gets. */
export function evaluateTake(
  knowledge: WinstonKnowledge,
  facing: number,
  { pools, determinizations, modelsOpponents }: SearchOptions,
  chance: Chance,
): Evaluation {
  const { seat } = knowledge;
  const rng = new QuickChance(chance.below(2 ** 31));
  const info = informationSetOf(knowledge, modelsOpponents, rng);
  const world = emptyDeterminization(knowledge, info);
  const determinizer = new Determinizer(world, info, rng);
  const seats = world.policies.length;
  const worths = worthsOf(determinizer, info, Math.ceil((2 * pools) / seats));
  const weight = modelsOpponents ? 1 / (seats - 1) : 0;
  const stakes = stakesOf(worths, seat, weight);
  const usual = stakes.reduce((sum, stake) => sum + stake) / stakes.length;
  const preferences = inAverageCards(stakes.slice(), info.cardIndex);
  world.policies[seat] = { preferences, threshold: 0 };
  const rollout = new Rollout(world, seat, worths);
  const { scores } = rollout;
  const others = (): number => weight * (scores.reduce((sum, score) => sum + score) - (scores[seat] ?? 0));

  let [played, gains, denials, squares] = [0, 0, 0, 0];
  while (played < (2 * determinizations) / seats) {
    determinizer.resample();
    rollout.play(facing, "take");
    let gain = scores[seat] ?? 0;
    let denial = -others();
    rollout.play(facing, "pass");
    gain -= scores[seat] ?? 0;
    denial += others();

    played++;
    gains += gain;
    denials += denial;
    squares += (gain + denial) ** 2;
    const lead = gains + denials;
    if (played % BATCH === 0 && lead ** 2 >= STOP_AT ** 2 * (squares - lead ** 2 / played)) break;
  }
  const valueIn = (values: Float32Array, card: DraftCard): number =>
    values[info.cardIndex.indexOf(card)] ?? 0;
  const worth = (card: DraftCard): number => valueIn(at(worths, seat), card);
  return {
    gain: gains / played / USUAL_SPELLS,
    denial: denials / played / USUAL_SPELLS,
    lead: ((gains + denials) / played - PATIENCE * usual) / USUAL_SPELLS,
    worth,
    stake: (card) => valueIn(preferences, card),
    threat: (card) => valueIn(stakes, card) - worth(card),
  };
}
