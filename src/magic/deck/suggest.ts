import { at, bestOf } from "../../engine/arrays.ts";
import { type Card, type Colour, isNameOnly } from "../cards/card.ts";
import { type ColourSet, coloursOf } from "../cards/mana.ts";
import { playableAmong, plays, supportedAmong } from "../cards/themes.ts";
import { isCastable } from "../cards/traits.ts";
import { type Built, buildSupported, isFlooded, MOST_SPLASHED, type PoolCard, poolCardOf } from "./build.ts";
import { isSplashable } from "./castability.ts";
import { DECK_COLOURS, MARGINS, SHAPES, type Shape, SINGLES } from "./colours.ts";
import { DECK_SIZE, type Deck } from "./deck.ts";
import { type CardValues, Estimator } from "./estimate.ts";
import { USUAL_SPELLS } from "./judge.ts";
import { asBasics } from "./lands.ts";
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

/** How many of each shape's likeliest colours are built in full. */
const TRIES = 2;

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

/** The cards of these colours, and the best few that another colour would add. */
function withSplash<C extends Card>(
  pool: readonly PoolCard<C>[],
  main: ColourSet,
  splash: ColourSet,
): PoolCard<C>[] {
  const castable = pool.filter(({ values }) => isCastable(values.traits, main));
  const splashes = pool
    .filter((each) => !castable.includes(each) && isSplashable(each.values.traits, main, splash))
    .sort((a, b) => b.values.traits.rating - a.values.traits.rating);
  return [...castable, ...splashes.slice(0, MOST_SPLASHED)];
}

/** Decks that fill up with the best few spells of a further colour, where they would have had spare lands. */
function withOneMoreColour<C extends Card>(choice: number, pool: readonly PoolCard<C>[]): Built<C>[] {
  const { main, splash } = at(DECK_COLOURS, choice);
  return SINGLES.filter((extra) => !(extra & (main | splash))).map((extra) =>
    buildSupported(choice, withSplash(pool, main | splash, extra), extra),
  );
}

/** A deck's score, less the margin that its colours must earn. */
function merit({ score, shape, splash }: Built<Card>): number {
  const fourth = shape === "three" && splash ? MARGINS.splash : 0;
  return score - (MARGINS[shape] + fourth) / USUAL_SPELLS;
}

/** A deck with more lands is offered only if the pool makes no other. */
const MOST_LANDS = 19;

function landsIn({ spells, lands }: Built<Card>): number {
  return DECK_SIZE - spells.length - lands.filter(({ mox }) => mox).length;
}

/** Leaves out the decks that make up for missing spells with lands. If all do, none may have more than the first. */
function fullAmong<C extends Card>(ranked: readonly Built<C>[]): Built<C>[] {
  const most = ranked.some((deck) => landsIn(deck) <= MOST_LANDS) ? MOST_LANDS : landsIn(at(ranked, 0));
  return ranked.filter((deck) => landsIn(deck) <= most);
}

/**
 * The best 40-card deck of each shape that the pool allows, in the order that we recommend them.
 * Name-only cards stay out, as do cards that are useless without a combo or a theme that the deck lacks.
 * A pool that is not yet whole is short of spells anyway, so it is never stretched to a fourth colour.
 */
export function suggestDecks<C extends Card>(pool: readonly C[], isWhole = true): Build<C>[] {
  const named = pool.filter((card) => !isNameOnly(card));
  const known = playableAmong(named);
  const supported = new Set(supportedAmong(known));
  const valued = known.map((card) => poolCardOf(card, supported.has(card)));
  const built = choicesToTry(valued.map(({ values }) => values)).map((choice) => {
    const { main, splash } = at(DECK_COLOURS, choice);
    return buildSupported(choice, withSplash(valued, main, splash));
  });
  const best = bestOf(built, ({ score }) => score);
  // A cube's lands and combo pieces can leave too few spells even in three colours.
  const isThinned =
    isWhole &&
    best.spells.length < USUAL_SPELLS &&
    named.some((card) => card.themes && !plays(card, "utility"));
  const wider = isThinned ? withOneMoreColour(best.choice, valued) : [];
  const isMended = isFlooded(best) && wider.some((deck) => !isFlooded(deck));
  const candidates = fullAmong(
    [...built, ...wider]
      .filter((deck) => !isMended || deck.shape !== "three" || !isFlooded(deck))
      .sort((a, b) => merit(b) - merit(a)),
  );
  const plain = candidates.find(({ shape }) => shape === "two")?.cards ?? null;
  return candidates
    .filter((candidate) => candidate === candidates.find(({ shape }) => shape === candidate.shape))
    .map(({ shape, main, splash, cards, basics, score }) => {
      const build = {
        shape,
        main: coloursOf(main),
        splash: coloursOf(splash),
        deck: { cards, basics: asBasics(basics) },
      };
      return { ...build, score, why: whyBuild(build, plain) };
    });
}
