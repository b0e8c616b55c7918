import { at, bestOf, range, sumOf } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Seat } from "../../engine/game.ts";
import type { DraftCard } from "../cards/card.ts";
import { type PackedTraits, unpackTraits } from "../cards/traits.ts";
import { DECK_COLOURS, type DeckColours } from "../deck/colours.ts";
import { type CardValues, cardValuesOf, Estimator, STEPS_PER_RATING, TOP_STEP } from "../deck/estimate.ts";
import { USUAL_SPELLS } from "../deck/judge.ts";

/** A longer list is sampled evenly, down to this many cards. */
const MOST_UNSEEN = 360;

const cache = new Map<PackedTraits, CardValues>();

/** A spell gets no credit for its mana: a drafter who gave it would hoard rocks and run short of threats. */
function computeValues(packed: PackedTraits): CardValues {
  const traits = unpackTraits(packed);
  const values = cardValuesOf(traits.land ? traits : { ...traits, produces: 0 });
  cache.set(packed, values);
  return values;
}

function valuesOfCard(list: readonly PackedTraits[], id: number): CardValues {
  const packed = at(list, id);
  return cache.get(packed) ?? computeValues(packed);
}

/** The cards that may yet turn up. */
function unseenIn(list: readonly PackedTraits[], seen: readonly DraftCard[]): CardValues[] {
  const ids = new Set(seen.map(({ id }) => id));
  const unseen = range(list.length).filter((id) => !ids.has(id));
  const stride = Math.ceil(unseen.length / MOST_UNSEEN);
  return unseen.filter((_, place) => place % stride === 0).map((id) => valuesOfCard(list, id));
}

/** What a seat's deck will be made from: its pool, and so many draws from the unseen cards. */
export interface PartialPool {
  readonly pool: readonly CardValues[];
  readonly unseen: readonly CardValues[];
  readonly draws: number;
}

/** How far luck may move a deck's score, and its cutoff, in ratings. Both grow with the root of the draws. */
const SCORE_SPREAD = { least: 0.4, growth: 0.42 };
const CUTOFF_SPREAD = { least: 0.15, growth: 0.04 };
/** A card's values price each dual land as if it were the deck's first. */
const LAND_SHARE = 0.5;

/** What a land or a Mox adds to a deck, in steps. */
function landStep({ steps, fixing }: CardValues, choice: number): number {
  return (steps[choice] ?? 0) - (1 - LAND_SHARE) * (fixing[choice] ?? 0);
}

const NO_CARDS = new Estimator([]);
/** The score that each choice of colours starts from: more colours, worse mana. */
const BASE_SCORES = DECK_COLOURS.map(
  (_, choice) => USUAL_SPELLS * NO_CARDS.score(new Uint16Array(), 0, choice),
);

interface ExpectedDeck {
  readonly score: number;
  /** The step of its last spell, which a new card must beat. */
  readonly cutoff: number;
}

function expectedDeck({ pool, unseen, draws }: PartialPool, choice: number): ExpectedDeck {
  const spellsByStep = new Float32Array(TOP_STEP + 1);
  let total = 0;
  for (const cards of [pool, unseen]) {
    const copies = cards === pool ? 1 : draws / unseen.length;
    for (const card of cards) {
      const step = card.steps[choice] ?? 0;
      if (card.traits.land) total += copies * landStep(card, choice);
      else spellsByStep[step] = (spellsByStep[step] ?? 0) + copies;
    }
  }

  let cutoff = TOP_STEP + 1;
  for (let free = USUAL_SPELLS; free > 0 && cutoff > 0; ) {
    const taken = Math.min(free, spellsByStep[--cutoff] ?? 0);
    total += taken * cutoff;
    free -= taken;
  }
  return { score: at(BASE_SCORES, choice) + total / STEPS_PER_RATING, cutoff };
}

/** A seat's deck in each choice of colours, given average luck, and a softmax of how likely each choice is. */
class ExpectedDecks {
  private readonly cutoffs: readonly number[];
  private readonly odds: readonly number[];
  private readonly scoreSpread: number;
  private readonly cutoffSpread: number;

  /** Only the first so many of `DECK_COLOURS` are considered. */
  constructor(partial: PartialPool, choices: number) {
    this.scoreSpread = SCORE_SPREAD.least + SCORE_SPREAD.growth * Math.sqrt(partial.draws);
    this.cutoffSpread = CUTOFF_SPREAD.least + CUTOFF_SPREAD.growth * Math.sqrt(partial.draws);
    const decks = range(choices).map((choice) => expectedDeck(partial, choice));
    const best = bestOf(decks, ({ score }) => score);
    const odds = decks.map(({ score }) => Math.exp((score - best.score) / this.scoreSpread));
    const total = sumOf(odds, (each) => each);
    this.odds = odds.map((each) => each / total);
    this.cutoffs = decks.map(({ cutoff }) => cutoff);
  }

  /** The rating that these cards would add to the deck. Enough of them can make unlikely colours the best. */
  gain(cards: readonly CardValues[]): number {
    return this.scoreSpread * Math.log(sumOf(this.odds, (_, choice) => this.oddsWith(cards, choice)));
  }

  /** Places in `DECK_COLOURS`, likeliest first, if these cards joined the pool. */
  ranking(cards: readonly CardValues[]): number[] {
    const odds = this.odds.map((_, choice) => this.oddsWith(cards, choice));
    return range(odds.length).sort((a, b) => at(odds, b) - at(odds, a));
  }

  likeliest(cards: readonly CardValues[]): DeckColours {
    return at(DECK_COLOURS, at(this.ranking(cards), 0));
  }

  private oddsWith(cards: readonly CardValues[], choice: number): number {
    let gain = 0;
    for (const card of cards) gain += this.gainIn(choice, card);
    return at(this.odds, choice) * Math.exp(gain / this.scoreSpread);
  }

  private gainIn(choice: number, card: CardValues): number {
    const step = card.steps[choice] ?? 0;
    if (step === 0) return 0;
    if (card.traits.land) return landStep(card, choice) / STEPS_PER_RATING;
    const surplus = (step - at(this.cutoffs, choice)) / STEPS_PER_RATING;
    // The cutoff may yet fall, so a spell just below it is still worth a little.
    return this.cutoffSpread * Math.log1p(Math.exp(surplus / this.cutoffSpread));
  }
}

const ROLLOUTS = 48;
/** Each rollout tries the likeliest choices of colours, and keeps the few that suit it best. */
const CHOICES_TRIED = 10;
const CHOICES_KEPT = 3;

interface Rollout {
  /** The finished pool, with room for the cards on offer. */
  readonly cards: Uint16Array;
  readonly choices: readonly number[];
  readonly score: number;
}

/** Finishes a pool at random many times. Unlike `ExpectedDecks`, this counts the curve, creatures and removal. */
class Rollouts {
  private readonly values: readonly CardValues[];
  private readonly estimator: Estimator;
  private readonly size: number;
  private readonly rollouts: readonly Rollout[];

  constructor(
    { pool, unseen, draws }: PartialPool,
    offered: readonly CardValues[],
    expected: ExpectedDecks,
    chance: Chance,
  ) {
    this.values = [...pool, ...unseen, ...offered];
    this.estimator = new Estimator(this.values);
    this.size = pool.length + (unseen.length > 0 ? Math.round(draws) : 0);
    const tried = expected.ranking([]).slice(0, CHOICES_TRIED);
    this.rollouts = range(ROLLOUTS).map(() => {
      const cards = new Uint16Array(this.size + offered.length);
      for (let place = 0; place < this.size; place++)
        cards[place] = place < pool.length ? place : pool.length + chance.below(unseen.length);
      const decks = tried
        .map((choice) => ({ choice, score: this.estimator.score(cards, this.size, choice) }))
        .sort((a, b) => b.score - a.score);
      return {
        cards,
        choices: decks.slice(0, CHOICES_KEPT).map(({ choice }) => choice),
        score: at(decks, 0).score,
      };
    });
  }

  /** The rating that some of the cards on offer add to the deck, on average. */
  gain(taken: readonly CardValues[]): number {
    const places = taken.map((card) => this.values.lastIndexOf(card));
    const total = sumOf(this.rollouts, ({ cards, choices, score }) => {
      cards.set(places, this.size);
      return (
        Math.max(...choices.map((choice) => this.estimator.score(cards, this.size + places.length, choice))) -
        score
      );
    });
    return (USUAL_SPELLS * total) / ROLLOUTS;
  }
}

/** Rollouts are noisy and try few colours, so the expected value keeps some weight. */
const ROLLOUT_WEIGHT = 0.8;

/** A face-up draft as the seat to act sees it. */
export interface Position {
  readonly seat: Seat;
  readonly list: readonly PackedTraits[];
  readonly drafted: readonly (readonly DraftCard[])[];
  readonly offered: readonly DraftCard[];
  /** A seat's later picks will do about as much for its deck as this many cards drawn at random. */
  readonly draws: number;
}

export interface Level {
  /** How many of `DECK_COLOURS` it considers. */
  readonly choices: number;
  /** Whether it checks the expected value of its own deck against rollouts. */
  readonly usesRollouts: boolean;
}

/** What the cards on offer would do for each seat's deck. */
export class Evaluator {
  readonly position: Position;
  private readonly expected: readonly ExpectedDecks[];
  private readonly rollouts: Rollouts | null;

  constructor(position: Position, { choices, usesRollouts }: Level, chance: Chance) {
    const { seat, list, drafted, offered, draws } = position;
    this.position = position;
    const unseen = unseenIn(list, offered.concat(...drafted));
    const partials = drafted.map((pool) => ({ pool: this.valuesOf(pool), unseen, draws }));
    this.expected = partials.map((partial) => new ExpectedDecks(partial, choices));
    this.rollouts = usesRollouts
      ? new Rollouts(at(partials, seat), this.valuesOf(offered), at(this.expected, seat), chance)
      : null;
  }

  /** The rating that these cards would add to a seat's deck. */
  gain(seat: Seat, cards: readonly DraftCard[]): number {
    const taken = this.valuesOf(cards);
    const expectedGain = at(this.expected, seat).gain(taken);
    if (!this.rollouts || seat !== this.position.seat) return expectedGain;
    return expectedGain + ROLLOUT_WEIGHT * (this.rollouts.gain(taken) - expectedGain);
  }

  /** The colours that a seat would most likely play with these cards. */
  likeliestColours(seat: Seat, cards: readonly DraftCard[]): DeckColours {
    return at(this.expected, seat).likeliest(this.valuesOf(cards));
  }

  private valuesOf(cards: readonly DraftCard[]): CardValues[] {
    return cards.map(({ id }) => valuesOfCard(this.position.list, id));
  }
}
