import { at } from "../../src/engine/arrays.ts";
import { type Chance, seededChance } from "../../src/engine/chance.ts";
import type { Format } from "../../src/engine/format.ts";
import type { Setup } from "../../src/engine/game.ts";
import { format } from "../../src/magic/play/format.ts";
import { type DraftKnowledge, seenInDraft } from "../../src/magic/play/memory.ts";
import type { MagicPlay } from "../../src/magic/play/public.ts";
import { format as winston } from "../../src/magic/winston/format.ts";
import { magicSpec } from "./drafts.ts";
import {
  botNamed,
  type GameResult,
  type GameRunner,
  playAtTable,
  playDraft,
  rolesOf,
  type TimedOutcome,
} from "./play.ts";

type Result = GameResult<TimedOutcome>;

/** With what each seat knew at the end of the draft, if it is to remember that. */
type Drafted = Result & { readonly knowledge?: readonly unknown[] };

const MEASURE = "wins, a draw counting half";

/** The second drafter chooses who starts. */
function setupAfter({ seats, knowledge = [] }: Drafted): Setup<MagicPlay> {
  const cards = [
    ...seats.flatMap(({ deck = [] }, seat) => deck.map((name) => ({ seat, name }))),
    ...knowledge.flatMap((known, seat) => seenInDraft(known as DraftKnowledge, 1 - seat, seat)),
  ];
  return { players: 2, options: { chooser: 1, bots: [true, true] }, cards };
}

export function playAfter(
  draft: Drafted,
  names: readonly string[],
  chance: Chance,
  botChance: Chance,
): Result {
  const bots = names.map((name) => botNamed(format, name));
  const { state, milliseconds } = playAtTable(format, setupAfter(draft), bots, () => true, [
    chance,
    botChance,
  ]);
  const seats = draft.seats.map((drafted, seat) => {
    const won = state.ending?.winner !== 1 - seat;
    const turns = Math.floor((state.turn + Number(seat === state.starter)) / 2);
    return { ...drafted, score: Number(won), played: { turns, won }, milliseconds: at(milliseconds, seat) };
  });
  return { seats, moves: draft.moves };
}

/** A Winston draft between two `strong` bots, which depends on the seed alone. */
function winstonDraft(seed: number, cardFile: string | undefined): Drafted {
  const chance = seededChance(seed);
  return playDraft(winston as Format, magicSpec(cardFile), ["strong", "strong"], chance, chance);
}

/** Both games of a deal have the same decks in the same seats, so each bot plays each deck. */
export function magicRunner(cardFile: string | undefined): GameRunner {
  let last: { seed: number; draft: Drafted } | undefined;
  return {
    measure: MEASURE,
    play(names, chance, botChance): Result {
      const seed = chance.below(2 ** 31);
      if (last?.seed !== seed) last = { seed, draft: winstonDraft(seed, cardFile) };
      return playAfter(last.draft, names, chance, botChance);
    },
  };
}

/** A draft and then its game. */
export function draftAndMatchRunner(draft: Format, cardFile: string | undefined): GameRunner {
  const spec = magicSpec(cardFile);
  return {
    measure: MEASURE,
    play(names, chance, botChance): Result {
      if (names.length !== 2) throw new Error("A game of Magic is for two: with --play, give two bots.");
      const { drafters, players } = rolesOf(names);
      return playAfter(playDraft(draft, spec, drafters, chance, botChance), players, chance, botChance);
    },
  };
}
