import { at } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Guess } from "./guess.ts";
import { appealOf, type Taste } from "./taste.ts";

/** Winston's rules again, on numbers alone, with each seat drafting in its manner. */
export class Playout {
  private readonly guess: Guess;
  private readonly own: Seat;
  private readonly sizes: Int32Array;
  private readonly seen: Int32Array;
  /** A taken pile is not overwritten: its successor starts after it, so the guess survives for the other move. */
  private readonly starts: Int32Array;
  private left = 0;

  constructor(guess: Guess, own: Seat) {
    this.guess = guess;
    this.own = own;
    this.sizes = guess.sizes.slice();
    this.seen = guess.seen.slice();
    this.starts = guess.sizes.slice();
  }

  /** Fills the guess's pools as the draft would, after this move on this pile. */
  play(facing: number, move: "take" | "pass"): void {
    const { guess, sizes, starts } = this;
    for (const pool of guess.pools) pool.rewind();
    sizes.set(guess.sizes);
    this.seen.set(guess.seen);
    for (let pile = 0; pile < starts.length; pile++) starts[pile] = pile * guess.capacity;
    this.left = guess.stackSize;

    let seat = this.own;
    if (move === "take") this.take(seat, facing);
    else this.turn(seat, this.pass(seat, facing));
    for (let first = this.nextPile(0); first >= 0; first = this.nextPile(0)) {
      seat = (seat + 1) % guess.pools.length;
      this.turn(seat, first);
    }
  }

  private turn(seat: Seat, first: number): void {
    let pile = first;
    while (pile >= 0 && !this.likes(seat, pile)) pile = this.pass(seat, pile);
    if (pile >= 0) this.take(seat, pile);
  }

  private likes(seat: Seat, pile: number): boolean {
    const { sizes, guess } = this;
    const { taste, pickiness } = at(guess.manners, seat);
    let later = this.left > 0 ? 1 : 0;
    for (let other = pile + 1; other < sizes.length; other++) {
      const known = this.seen[seat * sizes.length + other] ?? 0;
      later = Math.max(later, this.appeal(taste, other, known) + (sizes[other] ?? 0) - known);
    }
    const whim = seat === this.own ? 0 : (guess.whims[this.left] ?? 0);
    return later === 0 || this.appeal(taste, pile, sizes[pile] ?? 0) + whim >= later + pickiness;
  }

  private appeal(taste: Taste, pile: number, cards: number): number {
    const start = this.starts[pile] ?? 0;
    return appealOf(taste, this.guess.piles, start, start + cards);
  }

  private take(seat: Seat, pile: number): void {
    const { sizes, starts, guess } = this;
    const pool = at(guess.pools, seat);
    const end = (starts[pile] ?? 0) + (sizes[pile] ?? 0);
    for (let place = starts[pile] ?? 0; place < end; place++) pool.add(guess.piles[place] ?? 0);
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
    if (next < 0) at(this.guess.pools, seat).add(this.guess.stack[--this.left] ?? 0);
    return next;
  }

  private grow(pile: number): void {
    const size = this.sizes[pile] ?? 0;
    this.guess.piles[(this.starts[pile] ?? 0) + size] = this.guess.stack[--this.left] ?? 0;
    this.sizes[pile] = size + 1;
  }

  private nextPile(from: number): number {
    for (let pile = from; pile < this.sizes.length; pile++) if (this.sizes[pile]) return pile;
    return -1;
  }
}
