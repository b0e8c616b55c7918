import { range } from "../../engine/arrays.ts";
import { COLOURS } from "../cards/card.ts";
import type { ColourSet } from "../cards/mana.ts";
import type { Traits } from "../cards/traits.ts";
import { DECK_SIZE, OPENING_HAND } from "./deck.ts";
import { WEIGHTS } from "./weights.ts";

function choose(from: number, take: number): number {
  if (take < 0 || take > from) return 0;
  let ways = 1;
  for (let taken = 0; taken < take; taken++) ways *= (from - taken) / (taken + 1);
  return ways;
}

/** The chance of at least `wanted` of a deck's `copies` among its top `seen` cards. */
export function oddsOfDrawing(wanted: number, copies: number, seen: number, size: number): number {
  const drawn = Math.min(seen, size);
  let misses = 0;
  for (let found = 0; found < wanted; found++) {
    misses += choose(copies, found) * choose(size - copies, drawn - found);
  }
  return Math.max(0, 1 - misses / choose(size, drawn));
}

export const USUAL_LANDS = 17;

const ANY_COLOUR = (1 << COLOURS.length) - 1;
const MOST_PIPS = 4;
/** A spell is wanted on the turn that it could first be cast. If the last turn finds it in hand, it is lost. */
const TURN = { first: 2, last: 10 };

/** By turn, pips and sources: how often the pips are there, where 1 is as often as the lands are. */
const ON_TIME = range(TURN.last + 1).map((turn) =>
  range(MOST_PIPS + 1).map((pips) => {
    const odds = (sources: number): number => oddsOfDrawing(pips, sources, OPENING_HAND + turn, DECK_SIZE);
    return range(USUAL_LANDS).map((sources) => odds(sources) / odds(USUAL_LANDS));
  }),
);

/** How many of 40 cards give mana of any of these colours. */
export type Sources = (colours: ColourSet) => number;

/** What a card adds to the sources of these colours. A spell is no source of a colour that casts it. */
export function sourceIn({ land, produces, needs }: Traits, colours: ColourSet, weights = WEIGHTS): number {
  if (!(produces & colours)) return 0;
  if (land) return produces === ANY_COLOUR ? weights.anyColourSource : 1;
  return needs.some((need) => need.colours & colours) ? 0 : weights.spellSource;
}

/** `basics` holds a count for each colour, in the usual order. */
export function sourcesOf(
  cards: readonly Traits[],
  basics: readonly number[],
  scale = 1,
  weights = WEIGHTS,
): Sources {
  const counted: number[] = Array(1 << COLOURS.length).fill(-1);
  return (colours) => {
    let sources = counted[colours] ?? 0;
    if (sources >= 0) return sources;
    sources = basics.reduce((sum, amount, place) => (colours & (1 << place) ? sum + amount : sum), 0);
    for (const card of cards) sources += sourceIn(card, colours, weights);
    counted[colours] = sources * scale;
    return sources * scale;
  };
}

function oddsBy(turn: number, { needs }: Traits, sources: Sources): number {
  let odds = 1;
  for (const { colours, amount } of needs) {
    const bySources = ON_TIME[turn]?.[Math.min(amount, MOST_PIPS)] ?? [];
    const held = sources(colours);
    const whole = Math.floor(held);
    const below = bySources[whole] ?? 1;
    odds *= below + (held - whole) * ((bySources[whole + 1] ?? 1) - below);
  }
  return odds;
}

/** How often a spell has its colours on time. */
export function castability(spell: Traits, sources: Sources): number {
  return oddsBy(Math.min(TURN.last, Math.max(TURN.first, spell.manaValue)), spell, sources);
}

/** A mana elf or a Rampant Growth, as opposed to a good card that gives mana too. */
export function isEarlyMana({ ramp, produces, body, removal, manaValue }: Traits): boolean {
  return !removal && (ramp || produces > 0) && manaValue <= (body && !(ramp && produces) ? 2 : 3);
}

/** Mana and cheap creatures are for the first turns. */
function isEarlyPlay(spell: Traits): boolean {
  return isEarlyMana(spell) || (spell.manaValue <= 2 && spell.body && !spell.removal);
}

const WORTH_SPLASHING = 2.5;

/** Filler is not worth a colour, and an early play is of little use by the time that the colour is found. */
export function isSplashable(spell: Traits, main: ColourSet, splash: ColourSet): boolean {
  if (spell.rating < WORTH_SPLASHING || isEarlyPlay(spell)) return false;
  return spell.needs.every((need) => need.colours & main || (need.colours & splash && need.amount === 1));
}

/** The share of a spell's worth that is left, after the games in which its colours come late or never. */
export function usableShare(spell: Traits, sources: Sources, weights = WEIGHTS): number {
  if (spell.needs.length === 0) return 1;
  const delay = spell.removal
    ? weights.removalDelay
    : isEarlyPlay(spell)
      ? weights.earlyDelay
      : weights.otherDelay;
  const ever = oddsBy(TURN.last, spell, sources);
  return ever - delay * (ever - castability(spell, sources));
}
