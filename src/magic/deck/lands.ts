import { at, bestOf, range } from "../../engine/arrays.ts";
import { type Card, COLOURS } from "../cards/card.ts";
import { type Traits, traitsAmong } from "../cards/traits.ts";
import { sourcesOf, USUAL_LANDS } from "./castability.ts";
import { SINGLES } from "./colours.ts";
import { type Basics, DECK_SIZE } from "./deck.ts";
import { qualityOf } from "./judge.ts";

/** With fewer spells than this, a deck is taken to be unfinished rather than land-heavy. */
const FEWEST_SPELLS = 20;

function landsFor(spells: number): number {
  if (spells < FEWEST_SPELLS) return USUAL_LANDS;
  return Math.max(DECK_SIZE - spells, Math.round((spells * 2) / 3));
}

export function asBasics([W = 0, U = 0, B = 0, R = 0, G = 0]: readonly number[]): Basics {
  return { W, U, B, R, G };
}

/** How many pips ask for each colour. A hybrid pip counts half for each of its colours. */
function pipsByColour(cards: readonly Traits[]): number[] {
  return SINGLES.map((colour) => {
    let pips = 0;
    for (const { needs } of cards) {
      for (const { colours, amount } of needs)
        if (colours & colour) pips += colours === colour ? amount : amount / 2;
    }
    return pips;
  });
}

/** Shares `amount` basic lands as the judge likes best: a count for each colour, or none if no spell shows one. */
export function shareBasics(cards: readonly Traits[], amount: number): number[] {
  const pips = pipsByColour(cards);
  const wanted = range(COLOURS.length).filter((place) => at(pips, place) > 0);
  let basics = COLOURS.map(() => 0);
  if (wanted.length === 0) return basics;

  for (let added = 0; added < amount; added++) {
    const next = bestOf(wanted, (place) => at(pips, place) / (at(basics, place) + 0.5));
    basics[next] = at(basics, next) + 1;
  }

  const quality = (tried: readonly number[]): number => qualityOf(cards, sourcesOf(cards, tried));
  for (;;) {
    const neighbours = wanted
      .filter((from) => at(basics, from) > 0)
      .flatMap((from) =>
        wanted
          .filter((to) => to !== from)
          .map((to) => basics.with(from, at(basics, from) - 1).with(to, at(basics, to) + 1)),
      );
    const best = bestOf([basics, ...neighbours], quality);
    if (best === basics) return basics;
    basics = best;
  }
}

/** None when no card shows a colour. */
export function suggestBasics(cards: readonly Card[]): Basics {
  const traits = traitsAmong(cards);
  const spells = traits.filter(({ land }) => !land).length;
  return asBasics(shareBasics(traits, Math.max(0, landsFor(spells) - (cards.length - spells))));
}
