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

  indexOf({ id }: DraftCard): number {
    return this.cardsById.get(id) ?? 0;
  }

  indicesOf(seen: readonly DraftCard[]): Uint16Array {
    return new Uint16Array(seen.map((card) => this.indexOf(card)));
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

/** One guess at a finished pool. It keeps count of its depth in each colour, so that only likely decks need scoring. */
export class SampledPool {
  private readonly cardIndex: CardIndex;
  private readonly cards: Uint16Array;
  private readonly depths = new Float32Array(COLOURS);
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

  /** Adds to `gains` what each card would add to the best deck in the pool's deepest colours. */
  addGains(gains: Float32Array): void {
    const first = this.deepest(0);
    const second = this.deepest(first);
    const third = this.deepest(first | second);
    const fourth = this.deepest(first | second | third);
    const choices = [
      indexOfColours(first | second, 0),
      indexOfColours(first | second, third),
      indexOfColours(first | second | third, 0),
      indexOfColours(first | second, fourth),
      indexOfColours(first | third, 0),
      indexOfColours(first | third, second),
    ];
    this.cardIndex.estimator.addGains(this.cards, this.size, choices, gains);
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
