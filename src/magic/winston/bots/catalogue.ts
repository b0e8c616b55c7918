import { at, range } from "../../../engine/lists.ts";
import { coloursOf } from "../../cards/mana.ts";
import { readSketch, type Sketch } from "../../cards/traits.ts";
import { Estimator, type Prospects, prospectsOf, STEPS_PER_RATING } from "../../deck/estimate.ts";
import { PAIRS, SINGLES } from "../../deck/plans.ts";
import type { WinstonKnowledge } from "../public.ts";
import type { Luck } from "./luck.ts";

/** Of a longer list, a random part stands for the whole. */
const MOST_UNSEEN = 480;
/** The worth of a card that nobody would miss. */
const REPLACEMENT = 1.6;

interface Entry extends Prospects {
  /** What the card adds to a deck of each pair of colours. */
  readonly gains: Float32Array;
  /** What it adds to the case for each colour. */
  readonly depths: Float32Array;
}

const entries = new Map<Sketch, Entry>();

function entryOf(sketch: Sketch): Entry {
  const known = entries.get(sketch);
  if (known) return known;
  const traits = readSketch(sketch);
  const prospects = prospectsOf(traits);
  const gains = Float32Array.from(PAIRS, (_, pair) =>
    Math.max(0, (prospects.steps[pair] ?? 0) / STEPS_PER_RATING - (traits.land ? 0 : REPLACEMENT)),
  );
  const colours = traits.needs.reduce((set, need) => set | need.colours, 0);
  const depth = Math.max(0, traits.rating - 1) / coloursOf(colours).length;
  const entry = {
    ...prospects,
    gains,
    depths: Float32Array.from(SINGLES, (colour) => (colour & colours ? depth : 0)),
  };
  entries.set(sketch, entry);
  return entry;
}

/** The cards that one search deals with, as tables. Here a card is a number: the seen come first, then the unseen. */
export class Catalogue {
  readonly size: number;
  readonly seen: number;
  readonly estimator: Estimator;
  /** By card, then pair. */
  readonly gains: Float32Array;
  /** By card, then colour. */
  readonly depths: Float32Array;
  private readonly cardsById: Map<number, number>;

  constructor({ list, memory }: WinstonKnowledge, luck: Luck) {
    const seen = [...memory.piles, ...memory.pools].flat().map(({ id }) => id);
    this.cardsById = new Map(seen.map((id, card) => [id, card]));
    const unseen = range(list.length).filter((id) => !this.cardsById.has(id));
    while (unseen.length > MOST_UNSEEN) {
      unseen[luck.below(unseen.length)] = at(unseen, unseen.length - 1);
      unseen.pop();
    }

    const cards = [...seen, ...unseen].map((id) => entryOf(at(list, id)));
    this.size = cards.length;
    this.seen = seen.length;
    this.estimator = new Estimator(cards);
    this.gains = new Float32Array(cards.length * PAIRS.length);
    this.depths = new Float32Array(cards.length * SINGLES.length);
    for (const [card, { gains, depths }] of cards.entries()) {
      this.gains.set(gains, card * PAIRS.length);
      this.depths.set(depths, card * SINGLES.length);
    }
  }

  /** The cards that these seen ids stand for. */
  cardsOf(ids: readonly number[]): number[] {
    return ids.map((id) => this.cardsById.get(id) ?? 0);
  }
}
