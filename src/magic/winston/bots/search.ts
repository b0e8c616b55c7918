import { at, sumOf } from "../../../engine/arrays.ts";
import { type Chance, QuickChance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import type { WinstonKnowledge } from "../public.ts";
import { type Determinization, Determinizer, emptyDeterminization, informationSetOf } from "./determinize.ts";
import type { RolloutPool } from "./evaluation.ts";
import { type Preferences, totalValue } from "./opponent-model.ts";

/** Winston's rules on typed arrays, for speed, with each seat following its policy. */
export class Rollout {
  private readonly world: Determinization;
  private readonly own: Seat;
  private readonly sizes: Int32Array;
  private readonly seen: Int32Array;
  /** A taken pile is not overwritten: the next starts after it, so the determinization can be used again. */
  private readonly starts: Int32Array;
  private left = 0;

  constructor(world: Determinization, own: Seat) {
    this.world = world;
    this.own = own;
    this.sizes = world.sizes.slice();
    this.seen = world.seen.slice();
    this.starts = world.sizes.slice();
  }

  /** Fills the determinization's pools as the draft would, after this move on this pile. */
  play(facing: number, move: "take" | "pass"): void {
    const { world, sizes, starts } = this;
    for (const pool of world.pools) pool.rewind();
    sizes.set(world.sizes);
    this.seen.set(world.seen);
    for (let pile = 0; pile < starts.length; pile++) starts[pile] = pile * world.capacity;
    this.left = world.stackSize;

    let seat = this.own;
    if (move === "take") this.take(seat, facing);
    else this.turn(seat, this.pass(seat, facing));
    for (let first = this.nextPile(0); first >= 0; first = this.nextPile(0)) {
      seat = (seat + 1) % world.pools.length;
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
    const noise = seat === this.own ? 0 : (world.noise[this.left] ?? 0);
    return later === 0 || this.value(preferences, pile, sizes[pile] ?? 0) + noise >= later + threshold;
  }

  private value(preferences: Preferences, pile: number, cards: number): number {
    const start = this.starts[pile] ?? 0;
    return totalValue(preferences, this.world.piles, start, start + cards);
  }

  private take(seat: Seat, pile: number): void {
    const { sizes, starts, world } = this;
    const pool = at(world.pools, seat);
    const end = (starts[pile] ?? 0) + (sizes[pile] ?? 0);
    for (let place = starts[pile] ?? 0; place < end; place++) pool.add(world.piles[place] ?? 0);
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
    if (next < 0) at(this.world.pools, seat).add(this.world.stack[--this.left] ?? 0);
    return next;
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
  /** The most determinizations for one decision between two seats. More seats get fewer. */
  readonly determinizations: number;
  /** Whether it infers from the opponents' takes and passes, and counts what it denies them. */
  readonly modelsOpponents: boolean;
}

/** By how much taking a pile beats passing it, in the judge's units. */
export interface Evaluation {
  /** What it adds to the seat's own deck. */
  readonly gain: number;
  /** What it takes from the average opponent's. */
  readonly denial: number;
}

/** After each batch of determinizations, the search stops if one move leads by `STOP_AT` standard errors. */
const BATCH = 32;
const STOP_AT = 2.5;

function opponentsScore(pools: readonly RolloutPool[], own: Seat): number {
  return sumOf(pools, (pool, seat) => (seat === own ? 0 : pool.score())) / (pools.length - 1);
}

/** Rolls both moves out over the same determinizations, and compares the decks that follow. */
export function evaluateTake(
  knowledge: WinstonKnowledge,
  facing: number,
  { determinizations, modelsOpponents }: SearchOptions,
  chance: Chance,
): Evaluation {
  const { seat } = knowledge;
  const rng = new QuickChance(chance.below(2 ** 31));
  const info = informationSetOf(knowledge, modelsOpponents, rng);
  const world = emptyDeterminization(knowledge, info);
  const determinizer = new Determinizer(world, info, rng);
  const rollout = new Rollout(world, seat);
  const own = at(world.pools, seat);

  let [played, gains, denials, squares] = [0, 0, 0, 0];
  while (played < (2 * determinizations) / world.pools.length) {
    determinizer.resample();
    rollout.play(facing, "take");
    let gain = own.score();
    let denial = modelsOpponents ? -opponentsScore(world.pools, seat) : 0;
    rollout.play(facing, "pass");
    gain -= own.score();
    denial += modelsOpponents ? opponentsScore(world.pools, seat) : 0;

    played++;
    gains += gain;
    denials += denial;
    squares += (gain + denial) ** 2;
    const lead = gains + denials;
    if (played % BATCH === 0 && lead ** 2 >= STOP_AT ** 2 * (squares - lead ** 2 / played)) break;
  }
  return { gain: gains / played, denial: denials / played };
}
