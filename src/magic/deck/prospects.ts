import { at, sumOf } from "../../engine/arrays.ts";
import { isCastable, type Traits } from "../cards/traits.ts";
import { type Sources, sourceIn, sourcesOf } from "./castability.ts";
import { QUOTAS, spellWorth } from "./judge.ts";
import { PLANS, type Plan, type Shape, SINGLES } from "./plans.ts";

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
export const USUAL_MANA: Readonly<Record<Shape, Mana>> = {
  two: { main: 9.5, splash: 0, unfixed: 0.4, source: 0.5, plenty: 10 },
  splash: { main: 8.5, splash: 4, unfixed: 1.8, source: 0.65, plenty: 25 },
  three: { main: 7, splash: 0, unfixed: 2.1, source: 0.85, plenty: 22 },
};

/** Worth is counted in whole steps, so that a pool can be sorted by counting. */
export const STEPS_PER_RATING = 10;
export const TOP_STEP = 5 * STEPS_PER_RATING;
/** A spell below this step seldom makes the deck, so the mana that it gives does not count. */
const PLAYABLE_STEP = 2 * STEPS_PER_RATING;

/** A tally packs counts into one number: of spells, then of those that each quota counts. */
export const TALLY_BITS = 6;

const SOURCES_BY_PLAN = PLANS.map(({ shape, main, splash }) => {
  const usual = USUAL_MANA[shape];
  return sourcesOf(
    [],
    SINGLES.map((colour) => (colour & main ? usual.main : colour & splash ? usual.splash : 0)),
  );
});

/** What a card does for each plan. */
export interface Prospects {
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
  { shape, main, splash }: Plan,
  sources: Sources,
): [worth: number, fixing: number] {
  const colours = main | splash;
  if (!isCastable(card, colours)) return [0, 0];
  // A land takes the place of a basic, which was a source already.
  const extra = card.produces
    ? sumOf(SINGLES, (colour) => sourceIn(card, colour & colours)) - Number(card.land)
    : 0;
  const fixing = Math.round(STEPS_PER_RATING * USUAL_MANA[shape].source * Math.max(0, extra));
  if (card.land) return [fixing, fixing];
  const worth = Math.round(STEPS_PER_RATING * spellWorth(card, sources)) + fixing;
  return [Math.min(TOP_STEP, Math.max(0, worth)), worth < PLAYABLE_STEP ? 0 : fixing];
}

export function prospectsOf(card: Traits): Prospects {
  const [steps, fixing] = [new Uint8Array(PLANS.length), new Uint8Array(PLANS.length)];
  for (const [place, plan] of PLANS.entries())
    [steps[place], fixing[place]] = stepsIn(card, plan, at(SOURCES_BY_PLAN, place));
  const quotas = sumOf(QUOTAS, ({ counts }, place) => Number(counts(card)) << (TALLY_BITS * (place + 1)));
  return { traits: card, steps, fixing, tally: card.land ? 0 : 1 + quotas };
}
