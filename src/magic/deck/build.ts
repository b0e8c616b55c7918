import { at, bestOf, range } from "../../engine/arrays.ts";
import type { Card } from "../cards/card.ts";
import { type ColourSet, coloursOf } from "../cards/mana.ts";
import { playableAmong, plays, supportedAmong, withFetchedColours } from "../cards/themes.ts";
import { isCastable, type Traits, traitsAmong, traitsOf } from "../cards/traits.ts";
import { isEarlyMana, isSplashable, sourcesOf } from "./castability.ts";
import { DECK_COLOURS, type DeckColours, SINGLES } from "./colours.ts";
import { DECK_SIZE } from "./deck.ts";
import { type CardValues, cardValuesOf } from "./estimate.ts";
import { isUsefulIn, judgeTraits, USUAL_SPELLS } from "./judge.ts";
import { shareBasics } from "./lands.ts";

const MOST_SPELLS = USUAL_SPELLS + 1;
/** No spell is cut for a nineteenth land. */
const FEWEST_SPELLS = USUAL_SPELLS - 1;
/** How many spells the judge considers. */
const SHORTLIST = USUAL_SPELLS + 4;
/** Only the weakest few are ever cut. */
const AT_RISK = 8;
export const MOST_SPLASHED = 3;
/** With fewer sources of its colour, a mana elf comes too late. */
const EARLY_MANA_SOURCES = 6;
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

/** The usual lands, and two Moxen besides. */
export function isFlooded({ spells, lands }: Candidate): boolean {
  const moxen = lands.filter(({ mox }) => mox).length;
  return moxen >= 2 && spells.length + moxen <= USUAL_SPELLS;
}

function isDualIn({ land, produces }: Traits, colours: ColourSet): boolean {
  return land && coloursOf(produces & colours).length > 1;
}

/** The best 40 cards that the judge finds in these colours. `ranked` is a pool, likeliest cards first. */
function buildIn(colours: ColourSet, ranked: readonly Traits[]): Candidate {
  const shortlist = ranked.filter((card) => !card.land && isCastable(card, colours)).slice(0, SHORTLIST);
  const isSure = (card: Traits): boolean => isDualIn(card, colours) && !card.painful;
  let first = withLands(
    shortlist.slice(0, USUAL_SPELLS),
    ranked.filter(isSure).slice(0, MOST_NONBASICS),
    colours,
  );

  // A Mox, a utility land or a painful one takes a basic land's place only if that helps.
  for (const land of ranked.filter((card) => helps(card, colours) && !isSure(card))) {
    if (first.lands.length === MOST_NONBASICS) break;
    const next = withLands(first.spells, [...first.lands, land], colours);
    if (next.score > first.score) first = next;
  }
  const { lands } = first;

  let spells = shortlist;
  while (spells.length > MOST_SPELLS) spells = cutOne(spells, first);

  // Then a land takes a spell's place for as long as that helps.
  let best = withLands(spells, lands, colours);
  while (best.spells.length > FEWEST_SPELLS) {
    const next = withLands(cutOne(best.spells, best), lands, colours);
    if (next.score <= best.score || isFlooded(next)) break;
    best = next;
  }
  return bestOf([best, first], ({ score }) => score);
}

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

/** The spells that no player would keep in a deck of these colours and lands, whatever the judge says. */
function misfitsOf({ spells, lands, basics }: Candidate, { main, splash }: DeckColours): Traits[] {
  const sources = sourcesOf(lands, basics);
  return spells.filter(
    (spell) =>
      (!isCastable(spell, main) && !isSplashable(spell, main, splash)) ||
      (isEarlyMana(spell) && spell.needs.some(({ colours }) => sources(colours) < EARLY_MANA_SOURCES)),
  );
}

export interface Built<C extends Card> extends Candidate, DeckColours {
  /** The place in `DECK_COLOURS` that it was built for. */
  readonly choice: number;
  readonly cards: readonly C[];
}

/** A card of the pool, valued with its theme supported or not. */
export interface PoolCard<C extends Card> {
  readonly card: C;
  readonly supported: boolean;
  readonly values: CardValues;
}

export function poolCardOf<C extends Card>(card: C, supported: boolean): PoolCard<C> {
  return { card, supported, values: cardValuesOf(traitsOf(card, supported)) };
}

/**
 * Builds on the hope that each theme of the pool makes the deck. A card whose support was left out is
 * then dropped or marked down, as is a misfit or a land for a colour that went unused, and the deck is built again.
 */
export function buildSupported<C extends Card>(
  choice: number,
  pool: readonly PoolCard<C>[],
  extra = 0,
): Built<C> {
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
  const outcome = coloursPlayed(candidate.spells, colours);

  const [supported, playable] = [supportedAmong(cards), playableAmong(cards)];
  const stranded = played.filter((each) => each.supported && !supported.includes(each.card));
  const misfits = misfitsOf(candidate, outcome);
  const idle = played.filter((each) => {
    const card = at(traits, ranked.indexOf(each));
    return card.land ? !helps(card, outcome.main | outcome.splash) : misfits.includes(card);
  });
  if (stranded.length + idle.length === 0)
    return {
      ...candidate,
      ...outcome,
      choice,
      cards,
      score: judgeTraits(traitsAmong(cards), candidate.basics),
    };
  const kept = pool.filter((each) => !stranded.includes(each) && !idle.includes(each));
  const markedDown = stranded.filter(({ card }) => playable.includes(card));
  return buildSupported(choice, [...kept, ...markedDown.map(({ card }) => poolCardOf(card, false))], extra);
}

function helps(land: Traits, colours: ColourSet): boolean {
  return isDualIn(land, colours) || isUsefulIn(land, colours);
}
