import { at, bestOf, range } from "../../engine/arrays.ts";
import { type Card, type Colour, isNameOnly } from "../cards/card.ts";
import { type ColourSet, coloursOf } from "../cards/mana.ts";
import { supportedAmong } from "../cards/themes.ts";
import { isCastable, type Traits, traitsAmong } from "../cards/traits.ts";
import { DECK_COLOURS, type DeckColours, SHAPES, type Shape, SINGLES } from "./colours.ts";
import { DECK_SIZE, type Deck } from "./deck.ts";
import { cardValuesOf, Estimator } from "./estimate.ts";
import { isUsefulIn, judgeTraits, USUAL_SPELLS } from "./judge.ts";
import { asBasics, shareBasics } from "./lands.ts";
import { whyBuild } from "./why.ts";

const MOST_SPELLS = USUAL_SPELLS + 1;
/** How many spells the judge considers. */
const SHORTLIST = USUAL_SPELLS + 4;
/** Only the weakest few are ever cut. */
const AT_RISK = 8;
const MOST_NONBASICS = DECK_SIZE - MOST_SPELLS;

interface Candidate {
  readonly spells: readonly Traits[];
  readonly lands: readonly Traits[];
  readonly basics: readonly number[];
  readonly score: number;
}

function withLands(spells: readonly Traits[], lands: readonly Traits[], colours: ColourSet): Candidate {
  const cards = [...spells, ...lands];
  const amount = DECK_SIZE - cards.length;
  const shared = shareBasics(cards, amount);
  // Spells that ask for no colour are cast by any land.
  const any = SINGLES.findIndex((colour) => colour & colours);
  const basics = shared.some((count) => count > 0) ? shared : shared.with(any, amount);
  return { spells, lands, basics, score: judgeTraits(cards, basics) };
}

/** The spells without the one that the deck misses least. */
function cutOne(spells: readonly Traits[], { lands, basics }: Candidate): Traits[] {
  const cuts = range(spells.length)
    .slice(-AT_RISK)
    .map((place) => spells.toSpliced(place, 1));
  return bestOf(cuts, (kept) => judgeTraits(kept.concat(lands), basics));
}

/** The best 40 cards that the judge finds in these colours. `ranked` is a pool, likeliest cards first. */
function buildIn(colours: ColourSet, ranked: readonly Traits[]): Candidate {
  const shortlist = ranked.filter((card) => !card.land && isCastable(card, colours)).slice(0, SHORTLIST);
  const isDual = (card: Traits): boolean => card.land && coloursOf(card.produces & colours).length > 1;
  let first = withLands(
    shortlist.slice(0, USUAL_SPELLS),
    ranked.filter(isDual).slice(0, MOST_NONBASICS),
    colours,
  );

  // A Mox or a utility land takes a basic land's place if that is worth the colour lost.
  for (const land of ranked.filter((card) => isUsefulIn(card, colours) && !isDual(card))) {
    if (first.lands.length === MOST_NONBASICS) break;
    const next = withLands(first.spells, [...first.lands, land], colours);
    if (next.score > first.score) first = next;
  }
  const { lands } = first;

  let spells = shortlist;
  while (spells.length > MOST_SPELLS) spells = cutOne(spells, first);

  // Then a land takes a spell's place for as long as that helps.
  let best = withLands(spells, lands, colours);
  while (best.spells.length > 0) {
    const next = withLands(cutOne(best.spells, best), lands, colours);
    if (next.score <= best.score) break;
    best = next;
  }
  return bestOf([best, first], ({ score }) => score);
}

/** The card of the pool that has these traits. */
type CardOf<C extends Card = Card> = (traits: Traits) => C;

/** Builds again without the cards whose theme did not make the deck, until none is left. */
function buildSupported(colours: ColourSet, ranked: readonly Traits[], cardOf: CardOf): Candidate {
  const candidate = buildIn(colours, ranked);
  const played = [...candidate.spells, ...candidate.lands];
  const supported = supportedAmong(played.map(cardOf));
  const stranded = played.filter((traits) => !supported.includes(cardOf(traits)));
  if (stranded.length === 0) return candidate;
  const rest = ranked.filter((traits) => !stranded.includes(traits));
  return buildSupported(colours, rest, cardOf);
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

function candidatesFor(pool: readonly Traits[], cardOf: CardOf): (Candidate & DeckColours)[] {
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
    const candidate = buildSupported(main | splash, ranked, cardOf);
    return { ...candidate, ...coloursPlayed(candidate, main | splash) };
  });
}

/** The best 40-card deck of each shape that the pool allows, best first. Name-only cards stay out, as do those whose theme it lacks. */
export function suggestDecks<C extends Card>(pool: readonly C[]): Build<C>[] {
  const known = supportedAmong(pool.filter((card) => !isNameOnly(card)));
  const traits = traitsAmong(known);
  const cardOf: CardOf<C> = (card) => at(known, traits.indexOf(card));
  const candidates = candidatesFor(traits, cardOf).sort((a, b) => b.score - a.score);
  return candidates
    .filter((candidate) => candidate === candidates.find(({ shape }) => shape === candidate.shape))
    .map(({ shape, main, splash, spells, lands, basics, score }) => {
      const cards = [...spells, ...lands].map(cardOf);
      const build = {
        shape,
        main: coloursOf(main),
        splash: coloursOf(splash),
        deck: { cards, basics: asBasics(basics) },
      };
      return { ...build, score, why: whyBuild(build.deck, build.main, build.splash) };
    });
}
