import { canBePlayed, KINGDOM_SIZE } from "../../../dominion/play/public.ts";
import { count } from "../../../engine/words.ts";
import type { Refusal } from "../../../protocol/result.ts";
import type { DominionChoice } from "../choices.ts";
import { PlayGuide } from "./guide.tsx";

/** The ordinary game, in which all ten piles are shared. */
export const choice: DominionChoice = {
  title: "No draft",
  blurb: "An ordinary game, with ten piles that all share.",
  Guide: () => PlayGuide({}),
  toggles: () => [],
  shortage({ cards }): Refusal | null {
    const short = KINGDOM_SIZE - cards.filter(canBePlayed).length;
    const message = `The pool is ${count(short, "card")} short: a game needs ${KINGDOM_SIZE} that can be played here.`;
    return short > 0 ? { code: "too-few-cards", message } : null;
  },
  describe: ({ cards }) => `${KINGDOM_SIZE} piles from ${count(cards.length, "card")}.`,
};
