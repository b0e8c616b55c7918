import { type Bot, randomBot } from "../../../engine/format.ts";
import type { Winston } from "../public.ts";
import { casual, casualTakes, dice, size, surplus, takeOrPassBot } from "./heuristics.ts";
import { evaluateTake, type SearchOptions } from "./search.ts";

export const EXPERT: SearchOptions = { determinizations: 512, modelsOpponents: true };
const STRONG: SearchOptions = { determinizations: 32, modelsOpponents: false };
/** By how much, in the judge's units, the search must disagree with the heuristic to overrule it. */
const HEURISTIC_BIAS = 0.008;

const expert: Bot<Winston> = takeOrPassBot((knowledge, facing, chance) => {
  const { gain, denial } = evaluateTake(knowledge, facing, EXPERT, chance);
  return gain + denial >= 0;
});

/** Looks ahead briefly, and only to its own deck. When in doubt it does what `casual` would. */
const strong: Bot<Winston> = takeOrPassBot((knowledge, facing, chance) => {
  const { gain } = evaluateTake(knowledge, facing, STRONG, chance);
  return gain + (casualTakes(knowledge, facing) ? HEURISTIC_BIAS : -HEURISTIC_BIAS) >= 0;
});

export const bots = { random: randomBot, casual, strong, expert, dice, size, surplus };
