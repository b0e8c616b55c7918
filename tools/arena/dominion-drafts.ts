import { leadOf } from "../../src/dominion/bots/evaluation.ts";
import { standardPool } from "../../src/dominion/cards/kingdom.ts";
import { FIVE_TWO, type Pile } from "../../src/dominion/cards/pile.ts";
import { DEFAULT_POOL } from "../../src/dominion/pool.ts";
import type { DominionDraft, Layout } from "../../src/dominion/table/layout.ts";
import { at, repeated } from "../../src/engine/arrays.ts";
import type { Seat } from "../../src/engine/game.ts";
import type { Contest, Verdict } from "./contest.ts";

/** Each draft reads the options that it has. */
const OPTIONS = { ...DEFAULT_POOL, firstSeat: 0, repeat: false };

function draftedBy({ seats, ending }: Layout, seat: Seat): Pile[] {
  const { piles, opening } = at(seats, seat);
  const cards = piles.flatMap(({ pile, copies }) => repeated(pile, ending === "grid" ? copies : 1));
  return opening === "5/2" ? [...cards, FIVE_TWO] : cards;
}

export function dominionDraftContest(): Contest<DominionDraft> {
  return {
    measure: "ends with the best cards, as the bots' own judge sees them",
    setup: (players) => ({ players, cards: standardPool, options: OPTIONS }),
    judge({ layout }, _view, seat): Verdict {
      if (!layout) throw new Error("The draft is not over.");
      const hands = layout.seats.map((_, other) => draftedBy(layout, other));
      return {
        score: leadOf(seat, hands, layout.ending === "grid" ? "copies" : "piles"),
        cards: at(hands, seat).map(({ name }) => name),
      };
    },
    isDecision: () => true,
  };
}
