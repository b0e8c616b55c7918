import { at, range, sumOf } from "../../../engine/arrays.ts";
import type { QuickChance } from "../../../engine/chance.ts";
import type { DraftCard } from "../../cards/card.ts";
import { coloursOf } from "../../cards/mana.ts";
import { type PackedTraits, type Traits, unpackTraits } from "../../cards/traits.ts";
import { indexOfColours, PAIRS, SINGLES } from "../../deck/colours.ts";
import { type CardValues, cardValuesOf, Estimator, STEPS_PER_RATING } from "../../deck/estimate.ts";
import { CARDS_PER_PLAYER } from "../../draft.ts";
import type { WinstonKnowledge } from "../public.ts";

/** A longer list is sampled down to this many cards, which can still fill the largest draft. */
const MOST_UNSEEN = 4 * CARDS_PER_PLAYER.most;
/** The last card to make a deck is about this far below the list's average. */
const REPLACEMENT_GAP = 0.8;

interface Entry extends CardValues {
  readonly depths: readonly number[];
}

const entries = new Map<PackedTraits, Entry>();

function newEntry(traits: Traits): Entry {
  const colours = traits.needs.reduce((set, need) => set | need.colours, 0);
  const depth = Math.max(0, traits.rating - 1) / coloursOf(colours).length;
  return { ...cardValuesOf(traits), depths: SINGLES.map((colour) => (colour & colours ? depth : 0)) };
}

function entryOf(packed: PackedTraits): Entry {
  const entry = entries.get(packed) ?? newEntry(unpackTraits(packed));
  entries.set(packed, entry);
  return entry;
}

/** Look-up tables for the cards of one search. A card is an index: first the seen cards, then the unseen. */
export class CardIndex {
  readonly size: number;
  readonly seen: number;
  readonly estimator: Estimator;
  /** By pair of colours, then card: what it adds to such a deck. */
  readonly gains: readonly Float32Array[];
  /** By card, then colour: what it adds to a pool's depth in that colour. */
  readonly depths: readonly (readonly number[])[];
  private readonly cardsById: Map<number, number>;

  constructor({ list, memory }: WinstonKnowledge, rng: QuickChance) {
    const seen = [...memory.piles, ...memory.pools].flat().map(({ id }) => id);
    this.cardsById = new Map(seen.map((id, card) => [id, card]));
    const unseen = range(list.length).filter((id) => !this.cardsById.has(id));
    while (unseen.length > MOST_UNSEEN) {
      unseen[rng.below(unseen.length)] = at(unseen, unseen.length - 1);
      unseen.pop();
    }

    const cards = [...seen, ...unseen].map((id) => entryOf(at(list, id)));
    const replacement = sumOf(cards, ({ traits }) => traits.rating) / cards.length - REPLACEMENT_GAP;
    this.size = cards.length;
    this.seen = seen.length;
    this.estimator = new Estimator(cards);
    this.gains = PAIRS.map((_, pair) => gainsIn(pair, cards, replacement));
    this.depths = cards.map(({ depths }) => depths);
  }

  indicesOf(seen: readonly DraftCard[]): Uint16Array {
    return new Uint16Array(seen.map(({ id }) => this.cardsById.get(id) ?? 0));
  }
}

function gainsIn(pair: number, cards: readonly Entry[], replacement: number): Float32Array {
  const gains = new Float32Array(cards.length);
  cards.forEach(({ steps, traits }, card) => {
    gains[card] = Math.max(0, (steps[pair] ?? 0) / STEPS_PER_RATING - (traits.land ? 0 : replacement));
  });
  return gains;
}

const COLOURS = SINGLES.length;
/** Between equal decks, as when only names are known, the bigger pool has more to choose from. */
const SPARE_CARD = 0.0005;

/** A pool in a rollout. It keeps count of its depth in each colour, so that only likely decks need scoring. */
export class RolloutPool {
  private readonly cardIndex: CardIndex;
  private readonly cards: Uint16Array;
  private readonly depths = new Float32Array(COLOURS);
  private readonly marked = { size: 0, depths: new Float32Array(COLOURS) };
  private size = 0;

  constructor(cardIndex: CardIndex) {
    this.cardIndex = cardIndex;
    this.cards = new Uint16Array(cardIndex.size);
  }

  add(card: number): void {
    const depths = this.cardIndex.depths[card] ?? [];
    this.cards[this.size++] = card;
    for (let colour = 0; colour < COLOURS; colour++) {
      this.depths[colour] = (this.depths[colour] ?? 0) + (depths[colour] ?? 0);
    }
  }

  clear(): void {
    this.size = 0;
    this.depths.fill(0);
  }

  /** Notes the point that `rewind` returns to. */
  mark(): void {
    this.marked.size = this.size;
    this.marked.depths.set(this.depths);
  }

  rewind(): void {
    this.size = this.marked.size;
    this.depths.set(this.marked.depths);
  }

  /** The score of the best deck in the pool's deepest colours. */
  score(): number {
    const first = this.deepest(0);
    const second = this.deepest(first);
    const third = this.deepest(first | second);
    const fourth = this.deepest(first | second | third);
    const best = Math.max(
      this.scoreOf(first | second, 0),
      this.scoreOf(first | second, third),
      this.scoreOf(first | second | third, 0),
      this.scoreOf(first | second, fourth),
      this.scoreOf(first | third, 0),
      this.scoreOf(first | third, second),
    );
    return best + SPARE_CARD * this.size;
  }

  private scoreOf(main: number, splash: number): number {
    return this.cardIndex.estimator.score(this.cards, this.size, indexOfColours(main, splash));
  }

  private deepest(besides: number): number {
    let found = 0;
    let most = -1;
    for (let colour = 0; colour < COLOURS; colour++) {
      const depth = this.depths[colour] ?? 0;
      if (besides & (1 << colour) || depth <= most) continue;
      found = 1 << colour;
      most = depth;
    }
    return found;
  }
}
