import type { Seat } from "../../../engine/game.ts";
import { at, range } from "../../../engine/lists.ts";
import type { WinstonKnowledge } from "../public.ts";
import { Catalogue } from "./catalogue.ts";
import { drafted } from "./drafter.ts";
import type { Luck } from "./luck.ts";
import type { Deal } from "./playout.ts";
import { Pool } from "./pool.ts";
import { type Lot, type Recollection, recall } from "./recall.ts";
import { likelihood, Rival } from "./rivals.ts";
import { blend, pairTastes, type Taste, tasteOfPool } from "./taste.ts";

/** How often a lot's hidden cards are drawn again for making a rival's choices look unlikely. */
const MOST_TRIES = 6;
/** So many cards of the stack, and up to half as many again, are drafted move by move. The rest are shared out. */
const NEAR = 14;
const PULL = 0.3;
const WHIM = 1.5;

/** Deals the cards that a seat has not seen, in ways that fit all that it has. */
export class Dealer {
  readonly deal: Deal;
  private readonly luck: Luck;
  private readonly lots: Recollection;
  private readonly rivals: (Rival | null)[];
  private readonly stack: number;
  /** The unseen cards. Those before `drawn` are in the present deal. */
  private readonly unseen: Uint16Array;
  private drawn = 0;
  private readonly hand: Uint16Array;
  private readonly ownTaste: Taste;

  constructor(knowledge: WinstonKnowledge, luck: Luck, reads: boolean) {
    const { seat: own, table } = knowledge;
    const catalogue = new Catalogue(knowledge, luck);
    this.luck = luck;
    this.stack = table.stack;
    this.unseen = Uint16Array.from(range(catalogue.size).slice(catalogue.seen));
    this.hand = new Uint16Array(table.dealt);
    this.lots = recall(knowledge);
    const lots = [this.lots.piles, ...this.lots.pools].flat();
    for (const lot of lots) lot.known = catalogue.cardsOf(lot.known);

    const pairs = pairTastes(catalogue, drafted(table));
    this.rivals = table.pools.map((_, seat) =>
      seat === own ? null : new Rival(seat, reads ? lots : [], pairs),
    );
    const pool = at(this.lots.pools, own).flatMap((lot) => lot.known);
    this.ownTaste = tasteOfPool(pool, pairs, catalogue, drafted(table));
    const taste = blend(
      this.rivals.map((rival) => rival?.taste ?? this.ownTaste),
      this.rivals.map((rival) => (rival ? 0.6 / (table.pools.length - 1) ** 2 : 1)),
    );

    const capacity = table.dealt;
    this.deal = {
      manners: table.pools.map(() => ({ taste, pickiness: 0.3 })),
      pools: table.pools.map(() => new Pool(catalogue)),
      piles: new Uint16Array(capacity * table.piles.length),
      capacity,
      sizes: Int32Array.from(table.piles),
      seen: Int32Array.from(
        table.pools.flatMap((_, seat) =>
          this.lots.piles.map(({ known, looks }) =>
            seat === own ? known.length : (looks.findLast((look) => look.seat === seat)?.size ?? 0),
          ),
        ),
      ),
      stack: new Uint16Array(table.stack),
      stackSize: 0,
      whims: new Float32Array(table.stack + 1),
    };
    if (!reads) for (const lot of lots) lot.looks.length = 0;
  }

  /** Replaces `deal` with a fresh guess. */
  redeal(): void {
    const { deal, luck, hand } = this;
    this.drawn = 0;
    for (let seat = 0; seat < this.rivals.length; seat++) {
      const rival = this.rivals[seat];
      if (rival) deal.manners[seat] = rival.guess(luck);
    }
    for (let seat = 0; seat < deal.pools.length; seat++) {
      const pool = at(deal.pools, seat);
      pool.clear();
      for (const lot of at(this.lots.pools, seat)) {
        this.imagine(lot);
        for (let place = 0; place < lot.size; place++) pool.add(hand[place] ?? 0);
      }
    }
    for (let pile = 0; pile < deal.sizes.length; pile++) {
      const lot = at(this.lots.piles, pile);
      this.imagine(lot);
      for (let place = 0; place < lot.size; place++)
        deal.piles[pile * deal.capacity + place] = hand[place] ?? 0;
    }

    deal.stackSize = Math.min(this.stack, NEAR + luck.below(NEAR / 2));
    for (let place = 0; place < deal.stackSize; place++) deal.stack[place] = this.draw();
    for (let place = 0; place <= deal.stackSize; place++)
      deal.whims[place] = WHIM * (luck.share() - luck.share());
    for (let far = deal.stackSize; far < this.stack; far++) this.shareOut(this.draw(), far);
    for (const pool of deal.pools) pool.mark();
  }

  /** Gives a card from deep in the stack to one of two neighbours, more often to the one who wants it. */
  private shareOut(card: number, turn: number): void {
    const { pools } = this.deal;
    const [one, other] = [turn % pools.length, (turn + 1) % pools.length];
    const lead = (this.tasteOf(one)[card] ?? 0) - (this.tasteOf(other)[card] ?? 0);
    at(pools, this.luck.share() < 0.5 + PULL * lead ? one : other).add(card);
  }

  private tasteOf(seat: Seat): Taste {
    return this.rivals[seat] ? at(this.deal.manners, seat).taste : this.ownTaste;
  }

  /** Puts the lot's cards in `hand`: the known ones, then a guess at the rest. */
  private imagine(lot: Lot): void {
    const { known, size } = lot;
    for (let place = 0; place < known.length; place++) this.hand[place] = known[place] ?? 0;
    for (let tries = 1; ; tries++) {
      for (let place = known.length; place < size; place++) this.hand[place] = this.draw();
      if (tries >= MOST_TRIES || this.luck.share() < this.plausibility(lot)) return;
      this.drawn -= size - known.length;
    }
  }

  private plausibility({ known, looks }: Lot): number {
    let odds = 1;
    for (const look of looks) {
      if (look.size <= known.length) continue;
      const manner = at(this.deal.manners, look.seat);
      let appeal = 0;
      for (let place = 0; place < look.size; place++) appeal += manner.taste[this.hand[place] ?? 0] ?? 0;
      odds *= likelihood(look, manner, appeal, 0);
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
