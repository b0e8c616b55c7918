import { at, bestOf, range, sumOf } from "../../engine/arrays.ts";
import type { Bot } from "../../engine/format.ts";
import type { Seat } from "../../engine/game.ts";
import { ratingOf } from "../cards/rating.ts";
import type { Appraisal, Position } from "../face-up/appraisal.ts";
import { adviserOf, levelsOf } from "../face-up/levels.ts";
import type { Option } from "../face-up/reasons.ts";
import { PILES, type Winchester, type WinchesterKnowledge, type WinchesterMove } from "./public.ts";

/** A smaller margin is a matter of taste, and a review should not mention it. */
export const NOTABLE_MARGIN = 0.4;

function position({ seat, list, table: { drafted, piles, stack } }: WinchesterKnowledge): Position {
  const offered = piles.flat();
  const left = stack + offered.length * (1 - 1 / PILES);
  return { seat, list, drafted, offered, toCome: left / drafted.length };
}

/** How much better a seat stands against its average rival if `taker` gets a pile than if anyone might. */
function swing(gains: readonly number[], seat: Seat, taker: Seat): number {
  const leads = gains.map((gain, other) => (other === seat ? gain : -gain / (gains.length - 1)));
  return at(leads, taker) - sumOf(leads, (lead) => lead) / leads.length;
}

/** Plays one round out for each pile: every rival in turn takes the pile that matters most to them. */
function options({ seat, table }: WinchesterKnowledge, appraisal: Appraisal): Option<WinchesterMove>[] {
  const seats = range(table.drafted.length);
  const piles = table.piles
    .map((cards, pile) => ({ pile, cards, gains: seats.map((taker) => appraisal.gain(taker, cards)) }))
    .filter(({ cards }) => cards.length > 0);
  return piles.map((first) => {
    let lead = swing(first.gains, seat, seat);
    let left = piles.filter((pile) => pile !== first);
    for (let turn = 1; turn < seats.length && left.length > 0; turn++) {
      const rival = (seat + turn) % seats.length;
      const taken = bestOf(left, ({ gains }) => swing(gains, rival, rival));
      lead += swing(taken.gains, seat, rival);
      left = left.filter((pile) => pile !== taken);
    }
    return { move: { kind: "take", pile: first.pile }, cards: first.cards, lead };
  });
}

/** Takes the pile whose ratings add up highest. */
const greedy: Bot<Winchester> = {
  choose: ({ table }, moves) => bestOf(moves, ({ pile }) => sumOf(at(table.piles, pile), ratingOf)),
};

export const bots = { greedy, ...levelsOf<Winchester>({ position, options }) };
export const advise = adviserOf<Winchester>({ position, options });
