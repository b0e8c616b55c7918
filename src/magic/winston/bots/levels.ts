import type { Bot } from "../../../engine/format.ts";
import type { Winston } from "../public.ts";
import { drafter } from "./drafter.ts";
import { type Thinking, weigh } from "./search.ts";

export const EXPERT: Thinking = { deals: 400, watchesRivals: true };
const STRONG: Thinking = { deals: 48, watchesRivals: false };

function searcher(thinking: Thinking): Bot<Winston> {
  return drafter((knowledge, facing, chance) => {
    const { gain, denial } = weigh(knowledge, facing, thinking, chance);
    return gain + denial >= 0;
  });
}

export const expert = searcher(EXPERT);
/** Looks ahead, but not for long, and only to its own deck. */
export const strong = searcher(STRONG);
