import { range } from "../../engine/arrays.ts";
import { COLOURS } from "../cards/card.ts";
import type { ColourSet } from "../cards/mana.ts";
import type { Traits } from "../cards/traits.ts";
import { DECK_SIZE, OPENING_HAND } from "./deck.ts";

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

/** A rock or mana creature must be cast first, so it counts for less than a land. */
const NONLAND_SOURCE = 0.5;
const MOST_PIPS = 4;
/** A spell is wanted on the turn that it could first be cast, within these limits. Removal is good late. */
const TURN = { first: 3, removal: 7, last: 8 };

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
export function sourceIn({ land, produces, needs }: Traits, colours: ColourSet): number {
  if (!(produces & colours)) return 0;
  if (land) return 1;
  return needs.some((need) => need.colours & colours) ? 0 : NONLAND_SOURCE;
}

/** `basics` holds a count for each colour, in the usual order. */
export function sourcesOf(cards: readonly Traits[], basics: readonly number[], scale = 1): Sources {
  const counted: number[] = Array(1 << COLOURS.length).fill(-1);
  return (colours) => {
    let sources = counted[colours] ?? 0;
    if (sources >= 0) return sources;
    sources = basics.reduce((sum, amount, place) => (colours & (1 << place) ? sum + amount : sum), 0);
    for (const card of cards) sources += sourceIn(card, colours);
    counted[colours] = sources * scale;
    return sources * scale;
  };
}

/** How often a spell has its colours on time. */
export function castability({ manaValue, removal, needs }: Traits, sources: Sources): number {
  const turn = Math.min(TURN.last, Math.max(removal ? TURN.removal : TURN.first, manaValue));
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
