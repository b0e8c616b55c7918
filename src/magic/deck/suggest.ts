import { at, bestOf } from "../../engine/arrays.ts";
import { type Card, type Colour, isNameOnly } from "../cards/card.ts";
import { type ColourSet, coloursOf } from "../cards/mana.ts";
import { isCastable, type Traits, traitsOf } from "../cards/traits.ts";
import { buildIn, type Candidate } from "./build.ts";
import type { Deck } from "./deck.ts";
import { Estimator } from "./estimate.ts";
import { asBasics } from "./lands.ts";
import { PLANS, type Plan, SHAPES, type Shape, SINGLES } from "./plans.ts";
import { prospectsOf } from "./prospects.ts";
import { whyBuild } from "./why.ts";

export interface Build<C extends Card = Card> {
  readonly shape: Shape;
  readonly main: readonly Colour[];
  readonly splash: readonly Colour[];
  readonly deck: Deck<C>;
  readonly score: number;
  /** One sentence for the player, on what this build gains and what it gives up. */
  readonly why: string;
}

const MOST_SPLASHED = 3;
/** How many of each shape's likeliest plans are built in full. */
const TRIES = 2;

/** The plan that a deck turned out to follow, which depends on how many spells need its least colour. */
function planFollowed({ spells }: Candidate, colours: ColourSet): Plan {
  const alone = SINGLES.find(
    (colour) => colour & colours && spells.every((spell) => isCastable(spell, colour)),
  );
  if (alone || coloursOf(colours).length === 2) return { shape: "two", main: alone ?? colours, splash: 0 };
  const needing = (colour: ColourSet): number =>
    spells.filter((spell) => !isCastable(spell, colours ^ colour)).length;
  const least = bestOf(
    SINGLES.filter((colour) => colour & colours),
    (colour) => -needing(colour),
  );
  if (needing(least) > MOST_SPLASHED) return { shape: "three", main: colours, splash: 0 };
  if (needing(least) > 0) return { shape: "splash", main: colours ^ least, splash: least };
  return { shape: "two", main: colours ^ least, splash: 0 };
}

function candidatesFor(pool: readonly Traits[]): (Candidate & Plan)[] {
  const prospects = pool.map(prospectsOf);
  const estimator = new Estimator(prospects);
  const everything = Uint16Array.from(pool.keys());
  const likeliest = PLANS.map((plan, place) => ({
    ...plan,
    place,
    hope: estimator.score(everything, pool.length, place),
  })).sort((a, b) => b.hope - a.hope);
  const tries = SHAPES.flatMap((shape) => likeliest.filter((plan) => plan.shape === shape).slice(0, TRIES));
  return tries.map(({ main, splash, place }) => {
    const ranked = prospects
      .toSorted((a, b) => (b.steps[place] ?? 0) - (a.steps[place] ?? 0))
      .map(({ traits }) => traits);
    const candidate = buildIn(main | splash, ranked);
    return { ...candidate, ...planFollowed(candidate, main | splash) };
  });
}

/** The best 40-card deck of each shape that the pool allows, best first. Name-only cards stay out. */
export function suggestDecks<C extends Card>(pool: readonly C[]): Build<C>[] {
  const known = pool.filter((card) => !isNameOnly(card));
  const traits = known.map(traitsOf);
  const candidates = candidatesFor(traits).sort((a, b) => b.score - a.score);
  return candidates
    .filter((candidate) => candidate === candidates.find(({ shape }) => shape === candidate.shape))
    .map(({ shape, main, splash, spells, duals, basics, score }) => {
      const cards = [...spells, ...duals].map((card) => at(known, traits.indexOf(card)));
      const build = {
        shape,
        main: coloursOf(main),
        splash: coloursOf(splash),
        deck: { cards, basics: asBasics(basics) },
      };
      return { ...build, score, why: whyBuild(build.deck, build.main, build.splash) };
    });
}
