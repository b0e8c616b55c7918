import { at, bestOf } from "../../engine/arrays.ts";
import { type Card, type Colour, isNameOnly } from "../cards/card.ts";
import { type ColourSet, coloursOf } from "../cards/mana.ts";
import { playableAmong, supportedAmong } from "../cards/themes.ts";
import { isCastable, type Traits } from "../cards/traits.ts";
import { type Built, buildSupported, isFlooded, MOST_SPLASHED, type PoolCard, poolCardOf } from "./build.ts";
import { DECK_COLOURS, SHAPES, type Shape, SINGLES } from "./colours.ts";
import type { Deck } from "./deck.ts";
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
const WORTH_SPLASHING = 2;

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

/** Decks that fill up with the best few spells of a further colour, where they would have had spare lands. */
function withOneMoreColour<C extends Card>(choice: number, pool: readonly PoolCard<C>[]): Built<C>[] {
  const { main, splash } = at(DECK_COLOURS, choice);
  const castable = pool.filter(({ values }) => isCastable(values.traits, main | splash));
  return SINGLES.filter((extra) => !(extra & (main | splash))).flatMap((extra) => {
    const splashes = pool
      .filter((each) => !castable.includes(each) && isSplashable(each.values.traits, main | splash, extra))
      .sort((a, b) => b.values.traits.rating - a.values.traits.rating)
      .slice(0, MOST_SPLASHED);
    return splashes.length > 0 ? [buildSupported(choice, [...castable, ...splashes], extra)] : [];
  });
}

/** Filler is not worth a colour, and ramp and one-drop creatures are no use by the time that it is found. */
function isSplashable(
  { rating, needs, ramp, body, manaValue }: Traits,
  colours: ColourSet,
  splash: ColourSet,
): boolean {
  if (rating < WORTH_SPLASHING || ramp || (body && manaValue <= 1)) return false;
  return needs.every((need) => need.colours & colours || (need.colours & splash && need.amount === 1));
}

/**
 * The best 40-card deck of each shape that the pool allows, best first.
 * Name-only cards stay out, as do cards that are useless without a combo or a theme that the deck lacks.
 * A pool that is not yet whole is short of spells anyway, so it is never stretched to a fourth colour.
 */
export function suggestDecks<C extends Card>(pool: readonly C[], isWhole = true): Build<C>[] {
  const named = pool.filter((card) => !isNameOnly(card));
  const known = playableAmong(named);
  const supported = new Set(supportedAmong(known));
  const valued = known.map((card) => poolCardOf(card, supported.has(card)));
  const built = choicesToTry(valued.map(({ values }) => values)).map((choice) =>
    buildSupported(choice, valued),
  );
  const best = bestOf(built, ({ score }) => score);
  // A cube's lands and combo pieces can leave too few spells even in three colours.
  const isThinned = isWhole && best.spells.length < USUAL_SPELLS && named.some(({ themes }) => themes);
  const wider = isThinned ? withOneMoreColour(best.choice, valued) : [];
  const isMended = isFlooded(best) && wider.some((deck) => !isFlooded(deck));
  const candidates = [...built, ...wider]
    .filter((deck) => !isMended || deck.shape !== "three" || !isFlooded(deck))
    .sort((a, b) => b.score - a.score);
  const plain = candidates.find(({ shape }) => shape === "two")?.cards ?? [];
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
