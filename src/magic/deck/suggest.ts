import { bestOf } from "../../engine/lists.ts";
import { type Card, COLOURS, type Colour, isLand, isNameOnly } from "../cards/card.ts";
import { isCastableWith, pipsOf } from "../cards/mana.ts";
import { ratingOf } from "../cards/rating.ts";
import { basicCount, DECK_SIZE, type Deck, NO_BASICS, spellsOf } from "./deck.ts";
import { judgeDeck, shapeCost, USUAL_SPELLS } from "./judge.ts";
import { shareBasics } from "./lands.ts";

export const SHAPES = ["two", "splash", "three"] as const;
export type Shape = (typeof SHAPES)[number];

interface Plan {
  readonly shape: Shape;
  readonly main: readonly Colour[];
  readonly splash: readonly Colour[];
}

export interface Build<C extends Card = Card> extends Plan {
  readonly deck: Deck<C>;
  readonly score: number;
}

const MOST_SPLASHED = 3;

function after(colour: Colour): Colour[] {
  return COLOURS.slice(COLOURS.indexOf(colour) + 1);
}

const PLANS: readonly Plan[] = COLOURS.flatMap((first) =>
  after(first).flatMap((second): Plan[] => {
    const main = [first, second];
    const others = COLOURS.filter((colour) => !main.includes(colour));
    return [
      { shape: "two", main, splash: [] },
      ...others.map((third): Plan => ({ shape: "splash", main, splash: [third] })),
      ...after(second).map((third): Plan => ({ shape: "three", main: [...main, third], splash: [] })),
    ];
  }),
);

function candidates<C extends Card>(spells: readonly C[], { main, splash }: Plan): C[] {
  const splashed = spells
    .filter((card) => !isCastableWith(card, main) && isCastableWith(card, [...main, ...splash]))
    .filter((card) => pipsOf(card).filter((pip) => !pip.some((colour) => main.includes(colour))).length === 1)
    .toSorted((a, b) => ratingOf(b) - ratingOf(a))
    .slice(0, MOST_SPLASHED);
  return [...spells.filter((card) => isCastableWith(card, main)), ...splashed];
}

/** Cuts the card that the deck misses least, until the usual number is left. */
function trimmed<C extends Card>(spells: readonly C[]): C[] {
  let kept = spells.toSorted((a, b) => ratingOf(b) - ratingOf(a)).slice(0, USUAL_SPELLS + 8);
  while (kept.length > USUAL_SPELLS) {
    const without = (cut: C): C[] => kept.filter((card) => card !== cut);
    kept = without(bestOf(kept, (card) => -ratingOf(card) - shapeCost(without(card))));
  }
  return kept;
}

function build<C extends Card>(pool: readonly C[], plan: Plan): Build<C> {
  const colours = [...plan.main, ...plan.splash];
  const spells = trimmed(candidates(spellsOf(pool), plan));
  const duals = pool
    .filter((card) => isLand(card) && colours.filter((colour) => card.produces?.includes(colour)).length > 1)
    .slice(0, DECK_SIZE - spells.length);
  const cards = [...spells, ...duals];
  const amount = DECK_SIZE - cards.length;
  const shared = shareBasics(cards, amount);
  // Spells that ask for no colour are cast by any land.
  const basics = basicCount(shared) === amount ? shared : { ...NO_BASICS, [colours[0] ?? "W"]: amount };
  return { ...plan, deck: { cards, basics }, score: judgeDeck({ cards, basics }) };
}

/** A plan is true to its name only if the deck needs its third colour. */
function isAsPlanned({ shape, main, splash, deck }: Build): boolean {
  const colours = [...main, ...splash];
  const needs = (colour: Colour): boolean =>
    deck.cards.some(
      (card) =>
        !isCastableWith(
          card,
          colours.filter((other) => other !== colour),
        ),
    );
  return shape === "two" || colours.every(needs);
}

/** The best 40-card deck of each shape that the pool allows, best first. Name-only cards stay out. */
export function suggestDecks<C extends Card>(pool: readonly C[]): Build<C>[] {
  const known = pool.filter((card) => !isNameOnly(card));
  const builds = PLANS.map((plan) => build(known, plan))
    .filter(isAsPlanned)
    .sort((a, b) => b.score - a.score);
  return builds.filter((tried) => tried === builds.find(({ shape }) => shape === tried.shape));
}
