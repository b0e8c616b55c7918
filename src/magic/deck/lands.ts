import { bestOf, sumOf } from "../../engine/lists.ts";
import { type Card, COLOURS, type Colour } from "../cards/card.ts";
import { pipsOf } from "../cards/mana.ts";
import { castabilityIn, demandOf } from "./castability.ts";
import { type Basics, DECK_SIZE, NO_BASICS, spellsOf } from "./deck.ts";

const USUAL_LANDS = 17;
/** With fewer spells than this, a deck is taken to be unfinished rather than land-heavy. */
const FEWEST_SPELLS = 20;

function landsFor(spells: number): number {
  if (spells < FEWEST_SPELLS) return USUAL_LANDS;
  return Math.max(DECK_SIZE - spells, Math.round((spells * 2) / 3));
}

function shifted(basics: Basics, from: Colour, to: Colour): Basics {
  return { ...basics, [from]: basics[from] - 1, [to]: basics[to] + 1 };
}

/** Shares `amount` basic lands so that the spells are cast on time as often as can be. */
export function shareBasics(cards: readonly Card[], amount: number): Basics {
  const pips = cards.flatMap(pipsOf);
  const need = (colour: Colour): number => sumOf(pips, (pip) => (pip.includes(colour) ? 1 / pip.length : 0));
  const colours = COLOURS.filter((colour) => need(colour) > 0);
  if (colours.length === 0) return NO_BASICS;

  let basics = NO_BASICS;
  for (let added = 0; added < amount; added++) {
    const next = bestOf(colours, (colour) => need(colour) / (basics[colour] + 0.5));
    basics = { ...basics, [next]: basics[next] + 1 };
  }

  const demands = spellsOf(cards).map(demandOf);
  const reliability = (tried: Basics): number => sumOf(demands, castabilityIn({ cards, basics: tried }));
  for (;;) {
    const neighbours = colours
      .filter((from) => basics[from] > 0)
      .flatMap((from) => colours.filter((to) => to !== from).map((to) => shifted(basics, from, to)));
    const best = bestOf([basics, ...neighbours], reliability);
    if (best === basics) return basics;
    basics = best;
  }
}

/** None when no card shows a colour. */
export function suggestBasics(cards: readonly Card[]): Basics {
  const spells = spellsOf(cards).length;
  return shareBasics(cards, Math.max(0, landsFor(spells) - (cards.length - spells)));
}
