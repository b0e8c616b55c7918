import { at, bestOf, range, sumOf } from "../../engine/arrays.ts";
import type { Bot } from "../../engine/format.ts";
import type { Seat } from "../../engine/game.ts";
import { ratingOf } from "../cards/rating.ts";
import { adviserOf, levelsOf, type Option } from "../face-up/bots.ts";
import type { Evaluator, Position } from "../face-up/evaluation.ts";
import { PILES, type Winchester, type WinchesterKnowledge, type WinchesterMove } from "./public.ts";

/** A smaller margin is too close to call, so a review should not mention it. */
export const NOTABLE_MARGIN = 0.4;

/** A card that is chosen does as much for a deck as this many drawn at random. */
const DRAWS_PER_PICK = 1.5;

function position({ seat, list, table: { drafted, piles, stack } }: WinchesterKnowledge): Position {
  const offered = piles.flat();
  const left = stack + offered.length * (1 - 1 / PILES);
  return { seat, list, drafted, offered, draws: (DRAWS_PER_PICK * left) / drafted.length };
}

/** How much better a seat stands against its average opponent if `taker` gets a pile than if anyone might. */
function advantage(gains: readonly number[], seat: Seat, taker: Seat): number {
  const leads = gains.map((gain, other) => (other === seat ? gain : -gain / (gains.length - 1)));
  return at(leads, taker) - sumOf(leads, (lead) => lead) / leads.length;
}

/** Plays one round out for each pile: every opponent in turn takes the pile that matters most to them. */
function options({ seat, table }: WinchesterKnowledge, evaluator: Evaluator): Option<WinchesterMove>[] {
  const seats = range(table.drafted.length);
  const piles = table.piles
    .map((cards, pile) => ({ pile, cards, gains: seats.map((taker) => evaluator.gain(taker, cards)) }))
    .filter(({ cards }) => cards.length > 0);
  return piles.map((first) => {
    let lead = advantage(first.gains, seat, seat);
    let left = piles.filter((pile) => pile !== first);
    for (let turn = 1; turn < seats.length && left.length > 0; turn++) {
      const opponent = (seat + turn) % seats.length;
      const taken = bestOf(left, ({ gains }) => advantage(gains, opponent, opponent));
      lead += advantage(taken.gains, seat, opponent);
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
