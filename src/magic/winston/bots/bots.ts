import { at, sumOf } from "../../../engine/arrays.ts";
import type { Chance } from "../../../engine/chance.ts";
import { type Bot, randomBot } from "../../../engine/format.ts";
import { type Card, COLOURS, type Colour } from "../../cards/card.ts";
import { AVERAGE_RATING, pickValueFor, ratingOf } from "../../cards/rating.ts";
import { progress, type Winston, type WinstonKnowledge, type WinstonMove } from "../public.ts";
import { evaluateTake, type SearchOptions } from "./search.ts";

/** Makes a bot from a take-or-pass rule, which is called only when both moves are legal. */
function takeOrPassBot(
  takes: (knowledge: WinstonKnowledge, facing: number, chance: Chance) => boolean,
): Bot<Winston> {
  return {
    choose(knowledge, moves, chance): WinstonMove {
      const { facing } = knowledge.table;
      if (facing === null || moves.length === 1) return at(moves, 0);
      return { kind: takes(knowledge, facing, chance) ? "take" : "pass" };
    },
  };
}

/** The value assumed of an unseen card until enough have been seen, and its weight in cards. */
const PRIOR = { value: 0.9, weight: 8 };
/** The share of the draft after which colours are fixed. */
const SETTLED_AT = 0.6;

function valuerFor({ seat, table, memory }: WinstonKnowledge): (card: Card) => number {
  return pickValueFor(at(memory.pools, seat), Math.min(1, progress(table) / SETTLED_AT));
}

/** The value to expect of a card, going by those seen so far. */
function expectedValue({ memory }: WinstonKnowledge, value: (card: Card) => number): number {
  const seen = [...memory.piles, ...memory.pools].flat();
  return (sumOf(seen, value) + PRIOR.value * PRIOR.weight) / (seen.length + PRIOR.weight);
}

function casualTakes(knowledge: WinstonKnowledge, facing: number): boolean {
  const { table, memory } = knowledge;
  const value = valuerFor(knowledge);
  const later = table.pileSizes.slice(facing + 1);
  const blindDraw = table.stack > later.length ? 1 : 0;
  return (
    sumOf(at(memory.piles, facing), value) >= Math.max(blindDraw, ...later) * expectedValue(knowledge, value)
  );
}

/** Reads ratings and colours, but forgets what lies in the piles that it passed, and never looks past its turn. */
const casual: Bot<Winston> = takeOrPassBot(casualTakes);

/** After Forge: takes a pile of n cards n times in ten, and never reads one. */
const dice: Bot<Winston> = takeOrPassBot(
  ({ table }, facing, chance) => chance.below(10) < at(table.pileSizes, facing),
);

/** Takes a pile unless a later one, k places on, has more than k extra cards. */
const size: Bot<Winston> = takeOrPassBot(({ table: { pileSizes } }, facing) =>
  pileSizes.slice(facing).every((cards, places) => cards - at(pileSizes, facing) <= places),
);

/**
 * On phase's scale the average playable is 4. Ratings keep their spread: squeezing them, to put a
 * plain two-mana 2/2 at its 3.5 rather than 3, makes the bot weaker.
 */
const SCALE_SHIFT = 4 - AVERAGE_RATING;
const REPLACEMENT = 3;
const COLOUR_BONUS = { from: 0.3, most: 1.5 };
const PER_CARD = 0.5;
const PER_PLACE = 0.75;
/** The mean surplus that is assumed until so many cards are in view. */
const SURPLUS_PRIOR = { surplus: 1, cards: 6 };

function commonestColours(pool: readonly Card[]): Colour[] {
  const held = (colour: Colour): number => pool.filter((card) => card.colours?.includes(colour)).length;
  return COLOURS.filter((colour) => held(colour) > 0)
    .sort((a, b) => held(b) - held(a))
    .slice(0, 2);
}

/** After phase: weighs the pile in hand against the sizes of the later ones, and forgets what it has passed. */
const surplus: Bot<Winston> = takeOrPassBot(({ seat, table, memory }, facing) => {
  const [pool, pile] = [at(memory.pools, seat), at(memory.piles, facing)];
  const colours = commonestColours(pool);
  const bonus =
    (COLOUR_BONUS.most * Math.max(0, progress(table) - COLOUR_BONUS.from)) / (1 - COLOUR_BONUS.from);
  const surplusOf = (card: Card): number => {
    const shares = card.colours?.some((colour) => colours.includes(colour));
    return Math.max(0, ratingOf(card) + SCALE_SHIFT + (shares ? bonus : 0) - REPLACEMENT);
  };

  const inView = [...pool, ...pile];
  const mean =
    inView.length < SURPLUS_PRIOR.cards ? SURPLUS_PRIOR.surplus : sumOf(inView, surplusOf) / inView.length;
  const later = facing === table.pileSizes.length - 1 ? [1] : table.pileSizes.slice(facing + 1);
  const worth = sumOf(pile, surplusOf) + PER_CARD * pile.length;
  return later.every((cards, place) => cards * (mean + PER_CARD) - PER_PLACE * (place + 1) <= worth);
});

export const EXPERT: SearchOptions = { pools: 64, determinizations: 1024, modelsOpponents: true };
const STRONG: SearchOptions = { pools: 16, determinizations: 128, modelsOpponents: false };
/** By how much, in the judge's units, the search must disagree with the heuristic to overrule it. */
const HEURISTIC_BIAS = 0.005;

const expert: Bot<Winston> = takeOrPassBot(
  (knowledge, facing, chance) => evaluateTake(knowledge, facing, EXPERT, chance).lead >= 0,
);

/** Looks ahead briefly, and only to its own deck. When in doubt it does what `casual` would. */
const strong: Bot<Winston> = takeOrPassBot((knowledge, facing, chance) => {
  const { gain } = evaluateTake(knowledge, facing, STRONG, chance);
  return gain + (casualTakes(knowledge, facing) ? HEURISTIC_BIAS : -HEURISTIC_BIAS) >= 0;
});

export const bots = { random: randomBot, casual, strong, expert, dice, size, surplus };
