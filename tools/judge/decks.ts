/** Random decks of the starter cube that differ in every way that the judge weighs. No fitted value shapes them. */
import { at, bestOf, range, sumOf } from "../../src/engine/arrays.ts";
import { drawAtRandom, oneOf, type QuickChance } from "../../src/engine/chance.ts";
import { type Card, COLOURS } from "../../src/magic/cards/card.ts";
import { type ColourSet, coloursOf } from "../../src/magic/cards/mana.ts";
import { isCastable, type Traits, traitsOf } from "../../src/magic/cards/traits.ts";
import { SINGLES } from "../../src/magic/deck/colours.ts";
import { DECK_SIZE, type Deck } from "../../src/magic/deck/deck.ts";
import { asBasics } from "../../src/magic/deck/lands.ts";
import { starterCube } from "../../src/magic/starter/starter.ts";
import labels from "./labels.json" with { type: "json" };

/** The starter cube with its model-labelled ratings, which every fit starts from. */
export const labelledCube: readonly Card[] = starterCube.map((card) => ({
  ...card,
  rating: labels[card.name as keyof typeof labels],
}));

interface Entry extends Traits {
  readonly card: Card;
}

const ENTRIES = labelledCube.map((card): Entry => ({ ...traitsOf(card), card }));

/** Each list is drawn from evenly. A plan is how many main colours a deck has, and how many cards it splashes. */
const PLANS = [
  [1, 0],
  [1, 4],
  ...range(7).map(() => [2, 0]),
  ...[1, 1, 2, 2, 3, 3, 4].map((splashed) => [2, splashed]),
  ...[0, 0, 0, 2].map((splashed) => [3, splashed]),
];
const LANDS = [13, 14, 15, 15, 16, 16, 16, 17, 17, 17, 18, 18, 19, 20, 22];
const NONBASICS = [0, 0, 1, 1, 2, 2, 3, 4, 6];

/** A deck leans towards or away from each of these, by up to so much in the log of a card's odds. */
const LEANINGS: readonly (readonly [most: number, of: (spell: Traits) => number])[] = [
  [0.6, ({ manaValue }) => Math.min(6, manaValue)],
  [1.3, ({ body }) => Number(body)],
  [1.3, ({ removal }) => Number(removal)],
  [1.3, ({ ramp, produces }) => Number(ramp || produces > 0)],
];
/** Drafted decks hold the better cards, so a deck leans towards high labels, by up to so much for each rating. */
const MOST_CHOOSY = 2;
/** A drafted pool holds fewer colourless cards than a draw from all that its colours can cast. */
const COLOURLESS_ODDS = 0.7;
/** How far, in logs, a colour's share of the basic lands strays from its share of the pips. */
const BASICS_NOISE = 0.4;

function between(most: number, chance: QuickChance): number {
  return most * (2 * chance.share() - 1);
}

/** Efraimidis and Spirakis's weighted draw, without replacement. */
function drawWeighted<T>(
  items: readonly T[],
  amount: number,
  odds: (item: T) => number,
  chance: QuickChance,
): T[] {
  return items
    .map((item) => ({ item, key: Math.log(chance.share()) / odds(item) }))
    .sort((a, b) => b.key - a.key)
    .slice(0, amount)
    .map(({ item }) => item);
}

function basicsFor(
  spells: readonly Traits[],
  colours: ColourSet,
  amount: number,
  chance: QuickChance,
): number[] {
  const claims = SINGLES.map((colour) => {
    const pips = sumOf(spells, ({ needs }) =>
      sumOf(needs, (need) => (need.colours & colour ? need.amount : 0)),
    );
    return colour & colours ? (pips + 1) * Math.exp(between(BASICS_NOISE, chance)) : 0;
  });
  const basics = claims.map((claim) => Number(claim > 0));
  for (let added = coloursOf(colours).length; added < amount; added++) {
    const next = bestOf(range(COLOURS.length), (place) => at(claims, place) / (at(basics, place) + 0.5));
    basics[next] = at(basics, next) + 1;
  }
  return basics;
}

export function variedDeck(chance: QuickChance): Deck {
  const [mains = 0, splashed = 0] = oneOf(PLANS, chance);
  const [splash = 0, ...others] = drawAtRandom(SINGLES, mains + 1, chance);
  const main = sumOf(others, (colour) => colour);
  const colours = splashed > 0 ? main | splash : main;
  const lands = oneOf(LANDS, chance);

  const leanings = LEANINGS.map(([most]) => between(most, chance));
  const choosy = MOST_CHOOSY * chance.share();
  const odds = (spell: Traits): number =>
    (spell.needs.length > 0 ? 1 : COLOURLESS_ODDS) *
    Math.exp(choosy * spell.rating + sumOf(LEANINGS, ([, of], place) => at(leanings, place) * of(spell)));
  const castable = ENTRIES.filter((entry) => !entry.land && isCastable(entry, colours));
  const draw = (inMain: boolean, amount: number): Entry[] =>
    drawWeighted(
      castable.filter((spell) => isCastable(spell, main) === inMain),
      amount,
      odds,
      chance,
    );
  const spells = [...draw(true, DECK_SIZE - lands - splashed), ...draw(false, splashed)];

  const fitting = ENTRIES.filter(
    ({ land, produces }) => land && (produces === 0 || coloursOf(produces & colours).length > 1),
  );
  const nonbasics = drawAtRandom(fitting, Math.min(fitting.length, oneOf(NONBASICS, chance)), chance);
  return {
    cards: [...spells, ...nonbasics].map(({ card }) => card),
    basics: asBasics(basicsFor(spells, colours, lands - nonbasics.length, chance)),
  };
}
