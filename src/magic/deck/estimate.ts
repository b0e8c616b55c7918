import { at, range, sumOf } from "../../engine/arrays.ts";
import { isCastable, type Traits } from "../cards/traits.ts";
import { isSplashable, type Sources, sourceIn, sourcesOf, USUAL_LANDS } from "./castability.ts";
import { DECK_COLOURS, type DeckColours, MARGINS, type Shape, SINGLES } from "./colours.ts";
import {
  drawbackOf,
  isUsefulIn,
  landsNeeded,
  landsWorth,
  QUOTAS,
  quotaCost,
  spellWorth,
  USUAL_SPELLS,
  utilityOf,
} from "./judge.ts";

interface Mana {
  /** Sources of each main colour, and of the splash. */
  readonly main: number;
  readonly splash: number;
  /** The rating that the deck would lose with basic lands alone. */
  readonly unfixed: number;
  /** The rating that a first extra source adds, and how many it takes to halve their average worth. */
  readonly source: number;
  readonly plenty: number;
}

/** The mana that each shape usually has, fitted to the judge's scores of drafted pools. */
const USUAL_MANA: Readonly<Record<Shape, Mana>> = {
  two: { main: 9.5, splash: 0, unfixed: 0.8, source: 0.4, plenty: 10 },
  splash: { main: 8.5, splash: 4, unfixed: 2.1, source: 0.55, plenty: 25 },
  three: { main: 7, splash: 0, unfixed: 2.3, source: 0.7, plenty: 22 },
};

/** Worth is counted in whole steps, so that a pool can be sorted by counting. */
export const STEPS_PER_RATING = 10;
export const TOP_STEP = 5 * STEPS_PER_RATING;
/** A spell below this step seldom makes the deck, so the mana that it gives does not count. */
const PLAYABLE_STEP = 2 * STEPS_PER_RATING;

/** A tally packs counts into one number: of spells, then of those that each quota counts. */
const TALLY_BITS = 6;

const SOURCES_BY_COLOURS = DECK_COLOURS.map(({ shape, main, splash }) => {
  const usual = USUAL_MANA[shape];
  return sourcesOf(
    [],
    SINGLES.map((colour) => (colour & main ? usual.main : colour & splash ? usual.splash : 0)),
  );
});

/** What a card does for a deck of each choice of colours. */
export interface CardValues {
  readonly traits: Traits;
  /** Its worth, fixing included. */
  readonly steps: Uint8Array;
  /** The part of that which is fixing. */
  readonly fixing: Uint8Array;
  /** 0 for a land. */
  readonly tally: number;
}

function stepsIn(
  card: Traits,
  { shape, main, splash }: DeckColours,
  sources: Sources,
): [worth: number, fixing: number] {
  const colours = main | splash;
  if (!isCastable(card, main) && !isSplashable(card, main, splash)) return [0, 0];
  // A land takes the place of a basic, which was a source already.
  const extra = card.produces
    ? sumOf(SINGLES, (colour) => sourceIn(card, colour & colours)) - Number(card.land)
    : 0;
  const fixing = Math.round(
    STEPS_PER_RATING * Math.max(0, USUAL_MANA[shape].source * extra - drawbackOf(card)),
  );
  if (card.land) {
    // One that makes none of the deck's colours costs it a source.
    const utility = isUsefulIn(card, colours) ? utilityOf(card) : 0;
    const lost = card.produces & colours ? 0 : USUAL_MANA[shape].source;
    return [fixing + Math.round(STEPS_PER_RATING * Math.max(0, utility - lost)), fixing];
  }
  const worth = Math.round(STEPS_PER_RATING * spellWorth(card, sources)) + fixing;
  return [Math.min(TOP_STEP, Math.max(0, worth)), worth < PLAYABLE_STEP ? 0 : fixing];
}

export function cardValuesOf(card: Traits): CardValues {
  const [steps, fixing] = [new Uint8Array(DECK_COLOURS.length), new Uint8Array(DECK_COLOURS.length)];
  for (const [place, choice] of DECK_COLOURS.entries())
    [steps[place], fixing[place]] = stepsIn(card, choice, at(SOURCES_BY_COLOURS, place));
  const quotas = sumOf(QUOTAS, ({ counts }, place) => Number(counts(card)) << (TALLY_BITS * (place + 1)));
  return { traits: card, steps, fixing, tally: card.land ? 0 : 1 + quotas };
}

/** The seventeenth land competes with the spells for a place. */
const SLOTS = USUAL_SPELLS + 1;
/** The builder repairs some of a poor curve, at a price. */
const UNREPAIRED = 0.7;
const COUNT = (1 << TALLY_BITS) - 1;

/** A shape's margin is charged too, so that a bot drafts for the deck that the builder will choose. */
const MANA_BY_COLOURS = DECK_COLOURS.map(
  ({ shape }): Mana => ({ ...USUAL_MANA[shape], unfixed: USUAL_MANA[shape].unfixed + MARGINS[shape] }),
);

/** The deck that a pool makes in a choice of colours. */
interface Outline {
  readonly choice: number;
  readonly score: number;
  /** The step of its last spell, which a new one must beat. */
  readonly cutoff: number;
  /** The tally of its spells, and of those at the cutoff. */
  readonly played: number;
  readonly last: number;
  /** The rating that its fixing adds, before the excess is taken back. */
  readonly fixed: number;
}

/** Foresees the judge's verdict on a pool without building the deck. Cards are places in the list given. */
export class Estimator {
  private readonly steps: Uint8Array;
  private readonly fixing: Uint8Array;
  /** The distinct tallies, and each card's place among them. */
  private readonly tallies: readonly number[];
  private readonly kinds: Uint8Array;
  /** For `addGains`, in steps: what a card of each tally must beat, and the most that each card gains. */
  private readonly bars: Float32Array;
  private readonly mostGained: Float32Array;
  private readonly talliesByStep = new Int32Array(TOP_STEP + 1);
  /** The tallies of a pool with no cards: the spare lands that are worth anything. */
  private readonly onlyLands = new Int32Array(TOP_STEP + 1);
  /** The worth of sixteen lands, and of each land in a flood. */
  private readonly sixteen: number;
  private readonly flood: number;

  constructor(cards: readonly CardValues[]) {
    this.steps = new Uint8Array(cards.length * DECK_COLOURS.length);
    this.fixing = new Uint8Array(cards.length * DECK_COLOURS.length);
    this.tallies = [...new Set(cards.map(({ tally }) => tally))];
    this.kinds = new Uint8Array(cards.length);
    this.bars = new Float32Array(this.tallies.length);
    this.mostGained = new Float32Array(cards.length);
    for (const [card, { steps, fixing, tally }] of cards.entries()) {
      this.steps.set(steps, card * DECK_COLOURS.length);
      this.fixing.set(fixing, card * DECK_COLOURS.length);
      this.kinds[card] = this.tallies.indexOf(tally);
    }

    const needed = landsNeeded(cards.map(({ traits }) => traits).filter(({ land }) => !land));
    const spares = range(SLOTS).map(
      (extra) => landsWorth(USUAL_LANDS + extra, needed) - landsWorth(USUAL_LANDS + extra - 1, needed),
    );
    for (const worth of spares) if (worth > 0) this.onlyLands[Math.round(worth * STEPS_PER_RATING)] = 1;
    this.sixteen = landsWorth(USUAL_LANDS - 1, needed);
    this.flood = Math.min(...spares);
  }

  /** The score of the deck that the first `size` cards of a pool make in a choice of colours. */
  score(pool: Uint16Array, size: number, choice: number): number {
    return this.outline(pool, size, choice).score;
  }

  /** Adds to `gains`, for every card of the list, the rating that it would add to the best deck among these choices. */
  addGains(pool: Uint16Array, size: number, choices: readonly number[], gains: Float32Array): void {
    const { tallies, kinds, bars, mostGained } = this;
    const decks = choices.map((choice) => this.outline(pool, size, choice));
    const best = Math.max(...decks.map(({ score }) => score));
    mostGained.fill(0);
    for (const { choice, score, cutoff, played, last, fixed } of decks) {
      const lag = (best - score) * USUAL_SPELLS * STEPS_PER_RATING;
      if (lag >= TOP_STEP - cutoff) continue;
      const excess = manaCost(choice, fixed + 1) - manaCost(choice, fixed);
      const shape = shapeCost(played);
      for (let kind = 0; kind < tallies.length; kind++) {
        const tally = tallies[kind] ?? 0;
        bars[kind] =
          tally === 0 ? lag : lag + cutoff + STEPS_PER_RATING * (shapeCost(played + tally, last) - shape);
      }
      this.raiseGains(choice, excess);
    }
    for (let card = 0; card < kinds.length; card++)
      gains[card] = (gains[card] ?? 0) + (mostGained[card] ?? 0) / STEPS_PER_RATING;
  }

  private raiseGains(choice: number, excess: number): void {
    const { steps, fixing, kinds, bars, mostGained } = this;
    const choices = DECK_COLOURS.length;
    for (let card = 0; card < kinds.length; card++) {
      const place = card * choices + choice;
      const gain = (steps[place] ?? 0) - excess * (fixing[place] ?? 0) - (bars[kinds[card] ?? 0] ?? 0);
      const most = mostGained[card] ?? 0;
      // The greater of the two, without a branch that the processor could not predict.
      mostGained[card] = (gain + most + Math.abs(gain - most)) / 2;
    }
  }

  private outline(pool: Uint16Array, size: number, choice: number): Outline {
    const { steps, fixing, tallies, kinds, talliesByStep } = this;
    const choices = DECK_COLOURS.length;
    let total = 0;
    let fixed = 0;
    talliesByStep.set(this.onlyLands);
    for (let place = 0; place < size; place++) {
      const card = pool[place] ?? 0;
      const step = steps[card * choices + choice] ?? 0;
      const tally = tallies[kinds[card] ?? 0] ?? 0;
      const held = talliesByStep[step] ?? 0;
      fixed += fixing[card * choices + choice] ?? 0;
      if (tally === 0) total += step;
      else if ((held & COUNT) < SLOTS) talliesByStep[step] = held + tally;
    }

    let free = SLOTS;
    let played = 0;
    let last = 0;
    let cutoff = TOP_STEP + 1;
    while (cutoff > 0 && free > 0) {
      cutoff--;
      last = cutoff > 0 ? (talliesByStep[cutoff] ?? 0) : 0;
      const taken = Math.min(free, last & COUNT);
      total += taken * cutoff;
      free -= taken;
      played += last;
    }

    const cards = total / STEPS_PER_RATING + free * this.flood + this.sixteen;
    fixed /= STEPS_PER_RATING;
    const score = (cards - manaCost(choice, fixed) - shapeCost(played)) / USUAL_SPELLS;
    return { choice, score, cutoff, played, last, fixed };
  }
}

/** Each card's fixing was priced as if it were the first. This takes back the excess. */
function manaCost(choice: number, fixing: number): number {
  const { unfixed, source, plenty } = MANA_BY_COLOURS[choice] ?? USUAL_MANA.two;
  return unfixed + fixing ** 2 / (fixing + source * plenty);
}

/** `leaving` is the tally of some spells, one of which makes way. */
function shapeCost(tally: number, leaving = 0): number {
  const odds = 1 / Math.max(1, leaving & COUNT);
  let cost = 0;
  let shift = 0;
  for (const quota of QUOTAS) {
    shift += TALLY_BITS;
    cost += quotaCost(quota, ((tally >> shift) & COUNT) - odds * ((leaving >> shift) & COUNT));
  }
  return UNREPAIRED * cost;
}
