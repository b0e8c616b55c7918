import { at } from "../../../engine/arrays.ts";
import type { QuickChance } from "../../../engine/chance.ts";
import type { Guess } from "./guess.ts";
import type { Reading } from "./reading.ts";
import type { Lot } from "./recall.ts";
import { likelihood } from "./rivals.ts";
import { appealOf } from "./taste.ts";

/** How often a lot's hidden cards may be drawn, for making a rival's choices look unlikely. */
const MOST_TRIES = 6;
/**
 * Only the top of the stack, so many cards a seat, is drafted move by move. The rest is shared out once
 * for both moves: so far ahead, a move's effect is mostly noise. The depth varies, to favour no seat.
 */
const HORIZON = { least: 3, most: 5 };
/** How much an average card's worth of extra appeal adds to a seat's chance of a shared-out card. */
const PULL = 0.3;
/** The most, in cards, by which a rival misjudges a pile. */
const WHIM = 1.5;

/** Deals the cards that a seat has not seen, in ways that fit all that it has. */
export class Dealer {
  private readonly guess: Guess;
  private readonly reading: Reading;
  private readonly luck: QuickChance;
  /** The unseen cards. Those before `drawn` are in the present guess. */
  private readonly unseen: Uint16Array;
  private drawn = 0;
  /** The lot that is being imagined. */
  private readonly hand: Uint16Array;

  constructor(guess: Guess, reading: Reading, luck: QuickChance) {
    const { seen, size } = reading.catalogue;
    this.guess = guess;
    this.reading = reading;
    this.luck = luck;
    this.unseen = new Uint16Array(size - seen).map((_, place) => seen + place);
    this.hand = new Uint16Array(guess.capacity);
  }

  /** Makes the guess afresh. */
  redeal(): void {
    const { guess, reading, hand } = this;
    this.drawn = 0;
    reading.rivals.forEach((rival, seat) => {
      if (rival) guess.manners[seat] = rival.guess(this.luck);
    });
    guess.pools.forEach((pool, seat) => {
      pool.clear();
      for (const lot of at(reading.pools, seat)) {
        this.imagine(lot);
        for (let place = 0; place < lot.size; place++) pool.add(hand[place] ?? 0);
      }
    });
    reading.piles.forEach((lot, pile) => {
      this.imagine(lot);
      for (let place = 0; place < lot.size; place++)
        guess.piles[pile * guess.capacity + place] = hand[place] ?? 0;
    });
    this.dealStack();
    for (const pool of guess.pools) pool.mark();
  }

  private dealStack(): void {
    const { guess, luck } = this;
    const seats = guess.pools.length;
    const horizon = seats * HORIZON.least + luck.below(seats * (HORIZON.most - HORIZON.least));
    guess.stackSize = Math.min(guess.stack.length, horizon);
    for (let place = 0; place < guess.stackSize; place++) guess.stack[place] = this.draw();
    for (let place = 0; place <= guess.stackSize; place++)
      guess.whims[place] = WHIM * (luck.share() - luck.share());
    for (let far = guess.stackSize; far < guess.stack.length; far++) this.shareOut(this.draw(), far);
  }

  /** Gives a card to one of two neighbours, more often to the one who wants it more. */
  private shareOut(card: number, turn: number): void {
    const { pools, manners } = this.guess;
    const one = turn % pools.length;
    const other = (turn + 1) % pools.length;
    const lead = (manners[one]?.taste[card] ?? 0) - (manners[other]?.taste[card] ?? 0);
    pools[this.luck.share() < 0.5 + PULL * lead ? one : other]?.add(card);
  }

  /** Puts the lot's cards in `hand`: the known ones, then a guess at the rest. */
  private imagine(lot: Lot): void {
    const { known, size } = lot;
    for (let place = 0; place < known.length; place++) this.hand[place] = known[place] ?? 0;
    if (known.length === size) return;
    for (let tries = 1; ; tries++) {
      for (let place = known.length; place < size; place++) this.hand[place] = this.draw();
      if (tries === MOST_TRIES || this.luck.share() < this.plausibility(lot)) return;
      this.drawn -= size - known.length;
    }
  }

  /** The chance that the rivals would have done as they did, had the lot been as in `hand`. */
  private plausibility({ known, looks }: Lot): number {
    let odds = 1;
    for (const look of looks) {
      if (look.size <= known.length) continue;
      const { taste, pickiness } = at(this.guess.manners, look.seat);
      odds *= likelihood(look, pickiness, appealOf(taste, this.hand, 0, look.size), 0);
    }
    return odds;
  }

  private draw(): number {
    const { unseen, drawn } = this;
    const place = drawn + this.luck.below(unseen.length - drawn);
    const card = unseen[place] ?? 0;
    unseen[place] = unseen[drawn] ?? 0;
    unseen[this.drawn++] = card;
    return card;
  }
}
