import { bestOf, range } from "../../engine/arrays.ts";
import { type ColourSet, coloursOf } from "../cards/mana.ts";
import { isCastable, type Traits } from "../cards/traits.ts";
import { DECK_SIZE } from "./deck.ts";
import { judgeTraits, USUAL_SPELLS } from "./judge.ts";
import { shareBasics } from "./lands.ts";
import { SINGLES } from "./plans.ts";

const MOST_SPELLS = USUAL_SPELLS + 1;
/** How many spells get a hearing from the judge. */
const SHORTLIST = USUAL_SPELLS + 4;
/** Only the weakest few are ever cut. */
const AT_RISK = 8;
const MOST_DUALS = DECK_SIZE - MOST_SPELLS;

export interface Candidate {
  readonly spells: readonly Traits[];
  readonly duals: readonly Traits[];
  readonly basics: readonly number[];
  readonly score: number;
}

function withLands(spells: readonly Traits[], duals: readonly Traits[], colours: ColourSet): Candidate {
  const cards = [...spells, ...duals];
  const amount = DECK_SIZE - cards.length;
  const shared = shareBasics(cards, amount);
  // Spells that ask for no colour are cast by any land.
  const any = SINGLES.findIndex((colour) => colour & colours);
  const basics = shared.some((count) => count > 0) ? shared : shared.with(any, amount);
  return { spells, duals, basics, score: judgeTraits(cards, basics) };
}

/** The spells without the one that the deck misses least. */
function cutOne(spells: readonly Traits[], { duals, basics }: Candidate): Traits[] {
  const cuts = range(spells.length)
    .slice(-AT_RISK)
    .map((place) => spells.toSpliced(place, 1));
  return bestOf(cuts, (kept) => judgeTraits(kept.concat(duals), basics));
}

/** The best 40 cards that the judge finds in these colours. `ranked` is a pool, likeliest cards first. */
export function buildIn(colours: ColourSet, ranked: readonly Traits[]): Candidate {
  const shortlist = ranked.filter((card) => !card.land && isCastable(card, colours)).slice(0, SHORTLIST);
  const duals = ranked
    .filter((card) => card.land && coloursOf(card.produces & colours).length > 1)
    .slice(0, MOST_DUALS);

  const first = withLands(shortlist.slice(0, USUAL_SPELLS), duals, colours);
  let spells = shortlist;
  while (spells.length > MOST_SPELLS) spells = cutOne(spells, first);

  // Then a land takes a spell's place for as long as that helps.
  let best = withLands(spells, duals, colours);
  while (best.spells.length > 0) {
    const next = withLands(cutOne(best.spells, best), duals, colours);
    if (next.score <= best.score) break;
    best = next;
  }
  return bestOf([best, first], ({ score }) => score);
}
