import { leadOf } from "../../src/dominion/bots/evaluation.ts";
import { standardPool } from "../../src/dominion/cards/kingdom.ts";
import { FIVE_TWO, type Pile } from "../../src/dominion/cards/pile.ts";
import { DEFAULT_POOL } from "../../src/dominion/pool.ts";
import type { DominionDraft, Layout } from "../../src/dominion/table/layout.ts";
import { at, repeated } from "../../src/engine/arrays.ts";
import type { Seat } from "../../src/engine/game.ts";
import { allCards } from "../../src/magic/deck/deck.ts";
import { suggestDecks } from "../../src/magic/deck/suggest.ts";
import type { MagicDraft } from "../../src/magic/draft.ts";
import { PACKS } from "../../src/magic/grid/public.ts";
import { rateCards } from "../../src/magic/ratings/rate.ts";
import { starterCube } from "../../src/magic/starter/starter.ts";
import { DEFAULT_OPTIONS } from "../../src/magic/winston/public.ts";
import { readCardFile } from "../reference/read.ts";
import type { DraftSpec, Outcome } from "./play.ts";

export function magicSpec(cardFile: string | undefined): DraftSpec<MagicDraft> {
  const cards = cardFile
    ? rateCards(readCardFile(cardFile).filter((card) => !card.type?.startsWith("Basic")))
    : starterCube;
  return {
    measure: "ends with the best deck, as the app's deck judge sees it",
    setup: (players) => ({
      players,
      cards,
      options: { ...DEFAULT_OPTIONS, packs: PACKS.usual, firstSeat: 0 },
    }),
    outcome(_table, { pool }): Outcome {
      const { deck, score } = at(suggestDecks(pool), 0);
      return { score, cards: pool.map(({ name }) => name), deck: allCards(deck).map(({ name }) => name) };
    },
    isDecision: (move) => move.kind !== "keep",
  };
}

/** Each draft reads the options that it has. */
const OPTIONS = { ...DEFAULT_POOL, firstSeat: 0, repeat: false };

function draftedBy({ seats, ending }: Layout, seat: Seat): Pile[] {
  const { piles, opening } = at(seats, seat);
  const cards = piles.flatMap(({ pile, copies }) => repeated(pile, ending === "grid" ? copies : 1));
  return opening === "5/2" ? [...cards, FIVE_TWO] : cards;
}

export function dominionSpec(): DraftSpec<DominionDraft> {
  return {
    measure: "ends with the best cards, as the bots' own judge sees them",
    setup: (players) => ({ players, cards: standardPool, options: OPTIONS }),
    outcome({ layout }, _view, seat): Outcome {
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
