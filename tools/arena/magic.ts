import { at } from "../../src/engine/arrays.ts";
import { allCards } from "../../src/magic/deck/deck.ts";
import { suggestDecks } from "../../src/magic/deck/suggest.ts";
import type { MagicDraft } from "../../src/magic/draft.ts";
import { PACKS } from "../../src/magic/grid/public.ts";
import { rateCards } from "../../src/magic/ratings/rate.ts";
import { starterCube } from "../../src/magic/starter/starter.ts";
import { DEFAULT_OPTIONS } from "../../src/magic/winston/public.ts";
import { readCardFile } from "../reference/read.ts";
import type { Contest, Verdict } from "./contest.ts";

export function magicContest(cardFile: string | undefined): Contest<MagicDraft> {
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
    judge(_table, { pool }): Verdict {
      const { deck, score } = at(suggestDecks(pool), 0);
      return { score, cards: pool.map(({ name }) => name), deck: allCards(deck).map(({ name }) => name) };
    },
    isDecision: (move) => move.kind !== "keep",
  };
}
