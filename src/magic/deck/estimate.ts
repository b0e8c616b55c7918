import { at, range, sumOf } from "../../engine/arrays.ts";
import { isCastable, type Traits } from "../cards/traits.ts";
import { isSplashable, type Sources, sourceIn, sourcesOf, USUAL_LANDS } from "./castability.ts";
import { DECK_COLOURS, type DeckColours, MARGINS, type Shape, SINGLES } from "./colours.ts";
import {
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
  two: { main: 9.5, splash: 0, unfixed: 1.3, source: 0.5, plenty: 10 },
  splash: { main: 8.5, splash: 4, unfixed: 3.4, source: 0.65, plenty: 25 },
  three: { main: 7, splash: 0, unfixed: 4, source: 0.85, plenty: 22 },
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
  const fixing = Math.round(STEPS_PER_RATING * USUAL_MANA[shape].source * Math.max(0, extra));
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

/** Foresees the judge's verdict on a pool without building the deck. Cards are places in the list given. */
export class Estimator {
  private readonly steps: Uint8Array;
  private readonly fixing: Uint8Array;
  private readonly tallies: Int32Array;
  private readonly talliesByStep = new Int32Array(TOP_STEP + 1);
  /** The tallies of a pool with no cards: the spare lands that are worth anything. */
  private readonly onlyLands = new Int32Array(TOP_STEP + 1);
  /** The worth of sixteen lands, and of each land in a flood. */
  private readonly sixteen: number;
  private readonly flood: number;

  constructor(cards: readonly CardValues[]) {
    this.steps = new Uint8Array(cards.length * DECK_COLOURS.length);
    this.fixing = new Uint8Array(cards.length * DECK_COLOURS.length);
    this.tallies = new Int32Array(cards.length);
    for (const [card, { steps, fixing, tally }] of cards.entries()) {
      this.steps.set(steps, card * DECK_COLOURS.length);
      this.fixing.set(fixing, card * DECK_COLOURS.length);
      this.tallies[card] = tally;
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
    const { steps, fixing, tallies, talliesByStep } = this;
    const choices = DECK_COLOURS.length;
    let total = 0;
    let fixed = 0;
    talliesByStep.set(this.onlyLands);
    for (let place = 0; place < size; place++) {
      const card = pool[place] ?? 0;
      const step = steps[card * choices + choice] ?? 0;
      const tally = tallies[card] ?? 0;
      const held = talliesByStep[step] ?? 0;
      fixed += fixing[card * choices + choice] ?? 0;
      if (tally === 0) total += step;
      else if ((held & COUNT) < SLOTS) talliesByStep[step] = held + tally;
    }

    let free = SLOTS;
    let played = 0;
    for (let step = TOP_STEP; step > 0 && free > 0; step--) {
      const tally = talliesByStep[step] ?? 0;
      const taken = Math.min(free, tally & COUNT);
      total += taken * step;
      free -= taken;
      played += tally;
    }

    const cards = total / STEPS_PER_RATING + free * this.flood + this.sixteen;
    return (cards - manaCost(choice, fixed / STEPS_PER_RATING) - shapeCost(played)) / USUAL_SPELLS;
  }
}

/** Each card's fixing was priced as if it were the first. This takes back the excess. */
function manaCost(choice: number, fixing: number): number {
  const { unfixed, source, plenty } = MANA_BY_COLOURS[choice] ?? USUAL_MANA.two;
  return unfixed + fixing ** 2 / (fixing + source * plenty);
}

function shapeCost(tally: number): number {
  let cost = 0;
  let counts = tally;
  for (const quota of QUOTAS) {
    counts >>= TALLY_BITS;
    cost += quotaCost(quota, counts & COUNT);
  }
  return UNREPAIRED * cost;
}
