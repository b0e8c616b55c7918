import { at, range, sumOf } from "../../../engine/arrays.ts";
import type { QuickChance } from "../../../engine/chance.ts";
import type { DraftCard } from "../../cards/card.ts";
import { coloursOf } from "../../cards/mana.ts";
import { type PackedTraits, type Traits, unpackTraits } from "../../cards/traits.ts";
import { PAIRS, SINGLES } from "../../deck/colours.ts";
import { type CardValues, cardValuesOf, Estimator, STEPS_PER_RATING } from "../../deck/estimate.ts";
import { CARDS_PER_PLAYER } from "../../draft.ts";
import type { WinstonKnowledge } from "../public.ts";

/** Of a longer list, a random part stands for the whole. It can still fill the largest draft. */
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

function entryOf(sketch: PackedTraits): Entry {
  const entry = entries.get(sketch) ?? newEntry(unpackTraits(sketch));
  entries.set(sketch, entry);
  return entry;
}

/** The cards that one search deals with, as tables. Here a card is a number: first the seen, then the unseen. */
export class Catalogue {
  readonly size: number;
  readonly seen: number;
  readonly estimator: Estimator;
  /** By pair of colours, then card: what it adds to such a deck. */
  readonly gains: readonly Float32Array[];
  /** By card, then colour: what it adds to the case for playing that colour. */
  readonly depths: readonly (readonly number[])[];
  private readonly cardsById: Map<number, number>;

  constructor({ list, memory }: WinstonKnowledge, luck: QuickChance) {
    const seen = [...memory.piles, ...memory.pools].flat().map(({ id }) => id);
    this.cardsById = new Map(seen.map((id, card) => [id, card]));
    const unseen = range(list.length).filter((id) => !this.cardsById.has(id));
    while (unseen.length > MOST_UNSEEN) {
      unseen[luck.below(unseen.length)] = at(unseen, unseen.length - 1);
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

  numbered(seen: readonly DraftCard[]): Uint16Array {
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
