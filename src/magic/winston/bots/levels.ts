import type { Bot } from "../../../engine/format.ts";
import type { Winston } from "../public.ts";
import { likesPile } from "./casual.ts";
import { drafter } from "./drafter.ts";
import { type Effort, weigh } from "./search.ts";

export const EXPERT: Effort = { deals: 512, watchesRivals: true };
const STRONG: Effort = { deals: 32, watchesRivals: false };
/** By how much, in the judge's units, thought must contradict a first impression to overrule it. */
const HABIT = 0.008;

export const expert: Bot<Winston> = drafter((knowledge, facing, chance) => {
  const { gain, denial } = weigh(knowledge, facing, EXPERT, chance);
  return gain + denial >= 0;
});

/** Looks ahead briefly, and only to its own deck. When in doubt it does what `casual` would. */
export const strong: Bot<Winston> = drafter((knowledge, facing, chance) => {
  const { gain } = weigh(knowledge, facing, STRONG, chance);
  return gain + (likesPile(knowledge, facing) ? HABIT : -HABIT) >= 0;
});
