import { at, bestOf, range } from "../../engine/arrays.ts";
import { type Card, type Colour, isNameOnly } from "../cards/card.ts";
import { type ColourSet, coloursOf } from "../cards/mana.ts";
import { playableAmong, plays, supportedAmong, withFetchedColours } from "../cards/themes.ts";
import { isCastable, type Traits, traitsOf } from "../cards/traits.ts";
import { DECK_COLOURS, type DeckColours, SHAPES, type Shape, SINGLES } from "./colours.ts";
import { DECK_SIZE, type Deck } from "./deck.ts";
import { type CardValues, cardValuesOf, Estimator } from "./estimate.ts";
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

function isDualIn({ land, produces }: Traits, colours: ColourSet): boolean {
  return land && coloursOf(produces & colours).length > 1;
}

/** The best 40 cards that the judge finds in these colours. `ranked` is a pool, likeliest cards first. */
function buildIn(colours: ColourSet, ranked: readonly Traits[]): Candidate {
  const shortlist = ranked.filter((card) => !card.land && isCastable(card, colours)).slice(0, SHORTLIST);
  const isDual = (card: Traits): boolean => isDualIn(card, colours);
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

interface Built<C extends Card> extends Candidate, DeckColours {
  /** The place in `DECK_COLOURS` that it was built for. */
  readonly choice: number;
  readonly cards: readonly C[];
}

/** A card of the pool, valued with its theme supported or not. */
interface Entry<C extends Card> {
  readonly card: C;
  readonly supported: boolean;
  readonly values: CardValues;
}

function entryOf<C extends Card>(card: C, supported: boolean): Entry<C> {
  return { card, supported, values: cardValuesOf(traitsOf(card, supported)) };
}

/**
 * Builds on the hope that each theme of the pool makes the deck. A card whose support was left out is
 * then dropped or marked down, and the deck is built again.
 */
function buildSupported<C extends Card>(choice: number, pool: readonly Entry<C>[], extra = 0): Built<C> {
  const { main, splash } = at(DECK_COLOURS, choice);
  const colours = main | splash | extra;
  const ranked = pool.toSorted((a, b) => (b.values.steps[choice] ?? 0) - (a.values.steps[choice] ?? 0));
  const duals = ranked.filter(({ values }) => isDualIn(values.traits, colours)).map(({ card }) => card);
  const traits = ranked.map(({ card, values }) =>
    plays(card, "fetch") ? traitsOf(withFetchedColours(card, duals)) : values.traits,
  );
  const candidate = buildIn(colours, traits);
  const played = [...candidate.spells, ...candidate.lands].map((card) => at(ranked, traits.indexOf(card)));
  const cards = played.map(({ card }) => card);

  const [supported, playable] = [supportedAmong(cards), playableAmong(cards)];
  const stranded = played.filter((entry) => entry.supported && !supported.includes(entry.card));
  if (stranded.length === 0)
    return { ...candidate, ...coloursPlayed(candidate.spells, colours), choice, cards };
  const markedDown = stranded
    .filter(({ card }) => playable.includes(card))
    .map(({ card }) => entryOf(card, false));
  return buildSupported(choice, [...pool.filter((entry) => !stranded.includes(entry)), ...markedDown], extra);
}

/** Decks that fill up with the best few spells of a further colour, where they would have had spare lands. */
function withOneMoreColour<C extends Card>(choice: number, pool: readonly Entry<C>[]): Built<C>[] {
  const { main, splash } = at(DECK_COLOURS, choice);
  const castable = pool.filter(({ values }) => isCastable(values.traits, main | splash));
  return SINGLES.filter((extra) => !(extra & (main | splash))).flatMap((extra) => {
    const splashes = pool
      .filter((entry) => !castable.includes(entry) && isSplashable(entry.values.traits, main | splash, extra))
      .sort((a, b) => b.values.traits.rating - a.values.traits.rating)
      .slice(0, MOST_SPLASHED);
    return splashes.length > 0 ? [buildSupported(choice, [...castable, ...splashes], extra)] : [];
  });
}

/** Ramp is no use by the time that a splash is found. */
function isSplashable({ needs, ramp }: Traits, colours: ColourSet, splash: ColourSet): boolean {
  return (
    !ramp && needs.every((need) => need.colours & colours || (need.colours & splash && need.amount === 1))
  );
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
function coloursPlayed(spells: readonly Traits[], colours: ColourSet): DeckColours {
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
  if (needing(least) === 0 && coloursOf(colours).length > 3) return coloursPlayed(spells, colours ^ least);
  if (coloursOf(colours).length > 3) return { shape: "three", main: colours ^ least, splash: least };
  if (needing(least) > MOST_SPLASHED) return { shape: "three", main: colours, splash: 0 };
  if (needing(least) > 0) return { shape: "splash", main: colours ^ least, splash: least };
  return { shape: "two", main: colours ^ least, splash: 0 };
}

/** Places in `DECK_COLOURS`: the likeliest few of each shape. */
function choicesToTry(values: readonly CardValues[]): number[] {
  const estimator = new Estimator(values);
  const everything = Uint16Array.from(values.keys());
  const likeliest = DECK_COLOURS.map(({ shape }, choice) => ({
    shape,
    choice,
    estimate: estimator.score(everything, values.length, choice),
  })).sort((a, b) => b.estimate - a.estimate);
  return SHAPES.flatMap((shape) => likeliest.filter((each) => each.shape === shape).slice(0, TRIES)).map(
    ({ choice }) => choice,
  );
}

/**
 * The best 40-card deck of each shape that the pool allows, best first.
 * Name-only cards stay out, as do cards that are useless without a combo or a theme that the deck lacks.
 */
export function suggestDecks<C extends Card>(pool: readonly C[]): Build<C>[] {
  const named = pool.filter((card) => !isNameOnly(card));
  const known = playableAmong(named);
  const supported = new Set(supportedAmong(known));
  const entries = known.map((card) => entryOf(card, supported.has(card)));
  const built = choicesToTry(entries.map(({ values }) => values)).map((choice) =>
    buildSupported(choice, entries),
  );
  const best = bestOf(built, ({ score }) => score);
  // Combo pieces can leave too few spells even in three colours.
  const isThinned = known.length < named.length && best.spells.length < USUAL_SPELLS - 1;
  const candidates = [...built, ...(isThinned ? withOneMoreColour(best.choice, entries) : [])].sort(
    (a, b) => b.score - a.score,
  );
  return candidates
    .filter((candidate) => candidate === candidates.find(({ shape }) => shape === candidate.shape))
    .map(({ shape, main, splash, cards, basics, score }) => {
      const build = {
        shape,
        main: coloursOf(main),
        splash: coloursOf(splash),
        deck: { cards, basics: asBasics(basics) },
      };
      return { ...build, score, why: whyBuild(build.deck, build.main, build.splash) };
    });
}
