import { at, bestOf, range } from "../../engine/arrays.ts";
import { type Card, type Colour, isNameOnly } from "../cards/card.ts";
import { type ColourSet, coloursOf } from "../cards/mana.ts";
import { isCastable, type Traits, traitsOf } from "../cards/traits.ts";
import { DECK_COLOURS, type DeckColours, SHAPES, type Shape, SINGLES } from "./colours.ts";
import type { Deck } from "./deck.ts";
import { DECK_SIZE } from "./deck.ts";
import { cardValuesOf, Estimator } from "./estimate.ts";
import { judgeTraits, USUAL_SPELLS } from "./judge.ts";
import { asBasics, shareBasics } from "./lands.ts";
import { whyBuild } from "./why.ts";

const MOST_SPELLS = USUAL_SPELLS + 1;
/** How many spells the judge considers. */
const SHORTLIST = USUAL_SPELLS + 4;
/** Only the weakest few are ever cut. */
const AT_RISK = 8;
const MOST_DUALS = DECK_SIZE - MOST_SPELLS;

interface Candidate {
  readonly spells: readonly Traits[];
  readonly duals: readonly Traits[];
  readonly basics: readonly number[];
  readonly score: number;
}

function withLands(spells: readonly Traits[], duals: readonly Traits[], colours: ColourSet): Candidate {
  const cards = [...spells, ...duals];
  const amount = DECK_SIZE - cards.length;
  const shared = shareBasics(cards, amount);
  // Spells that ask for no colour are cast by any land.
  const any = SINGLES.findIndex((colour) => colour & colours);
  const basics = shared.some((count) => count > 0) ? shared : shared.with(any, amount);
  return { spells, duals, basics, score: judgeTraits(cards, basics) };
}

/** The spells without the one that the deck misses least. */
function cutOne(spells: readonly Traits[], { duals, basics }: Candidate): Traits[] {
  const cuts = range(spells.length)
    .slice(-AT_RISK)
    .map((place) => spells.toSpliced(place, 1));
  return bestOf(cuts, (kept) => judgeTraits(kept.concat(duals), basics));
}

/** The best 40 cards that the judge finds in these colours. `ranked` is a pool, likeliest cards first. */
function buildIn(colours: ColourSet, ranked: readonly Traits[]): Candidate {
  const shortlist = ranked.filter((card) => !card.land && isCastable(card, colours)).slice(0, SHORTLIST);
  const duals = ranked
    .filter((card) => card.land && coloursOf(card.produces & colours).length > 1)
    .slice(0, MOST_DUALS);

  const first = withLands(shortlist.slice(0, USUAL_SPELLS), duals, colours);
  let spells = shortlist;
  while (spells.length > MOST_SPELLS) spells = cutOne(spells, first);

  // Then a land takes a spell's place for as long as that helps.
  let best = withLands(spells, duals, colours);
  while (best.spells.length > 0) {
    const next = withLands(cutOne(best.spells, best), duals, colours);
    if (next.score <= best.score) break;
    best = next;
  }
  return bestOf([best, first], ({ score }) => score);
}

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
/** How many of each shape's likeliest colours are built in full. */
const TRIES = 2;

/** The colours that a deck turned out to play, which depend on how many spells need its least colour. */
function coloursPlayed({ spells }: Candidate, colours: ColourSet): DeckColours {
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

function candidatesFor(pool: readonly Traits[]): (Candidate & DeckColours)[] {
  const values = pool.map(cardValuesOf);
  const estimator = new Estimator(values);
  const everything = Uint16Array.from(pool.keys());
  const likeliest = DECK_COLOURS.map((choice, place) => ({
    ...choice,
    place,
    estimate: estimator.score(everything, pool.length, place),
  })).sort((a, b) => b.estimate - a.estimate);
  const tries = SHAPES.flatMap((shape) =>
    likeliest.filter((choice) => choice.shape === shape).slice(0, TRIES),
  );
  return tries.map(({ main, splash, place }) => {
    const ranked = values
      .toSorted((a, b) => (b.steps[place] ?? 0) - (a.steps[place] ?? 0))
      .map(({ traits }) => traits);
    const candidate = buildIn(main | splash, ranked);
    return { ...candidate, ...coloursPlayed(candidate, main | splash) };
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
