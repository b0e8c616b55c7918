import { at, bestOf } from "../../engine/arrays.ts";
import type { Bot } from "../../engine/format.ts";
import { gainOf } from "../bots/evaluation.ts";
import { bestByRollouts, type Level, levels, noise } from "../bots/search.ts";
import type { Pile } from "../cards/pile.ts";
import { type Booster, type BoosterKnowledge, type BoosterMove, PICKS_PER_ROUND, ROUNDS } from "./public.ts";

function leftBy(move: BoosterMove, pack: readonly Pile[]): Pile[] {
  return pack.filter(({ name }) => name !== move.card && !("discard" in move && name === move.discard));
}

export function cardOf(move: BoosterMove, pack: readonly Pile[]): Pile {
  return at(
    pack.filter(({ name }) => name === move.card),
    0,
  );
}

/** The best card of each pack passed on, taken to be in the next player's hand by now. */
export function guessOpponent({ passed, hand, pack }: BoosterKnowledge): Pile[] {
  const best = (cards: readonly Pile[]): Pile => bestOf(cards, (card) => gainOf([card], 0, [[], []]));
  const guesses = passed.filter(({ length }) => length > 1).map(best);
  return guesses.filter((card) => ![...hand, ...pack].some(({ name }) => name === card.name));
}

/** What a move gains, less what it hands on. A two-player first pick also sees the pack come back. */
function moveValue(move: BoosterMove, knowledge: BoosterKnowledge, level: Level): number {
  const { pack, hand, table } = knowledge;
  const hands = [hand, guessOpponent(knowledge)];
  const card = cardOf(move, pack);
  const left = leftBy(move, pack);
  if (left.length === 0 || table.passes === PICKS_PER_ROUND - 1) return gainOf([card], 0, hands);

  const theirs = bestOf(left, (other) => gainOf([other], 1, hands));
  const handedOn = (level.denialWeight * gainOf([theirs], 1, hands)) / (table.handSizes.length - 1);
  const comesBack = level.searches && "discard" in move && table.passes === 0;
  // The opponent will discard the best of the rest, which leaves the second best.
  const returning = left
    .filter((other) => other !== theirs)
    .sort((a, b) => gainOf([card, b], 0, hands) - gainOf([card, a], 0, hands));
  return gainOf(comesBack ? [card, at(returning, 1)] : [card], 0, hands) - handedOn;
}

function botAt(level: Level): Bot<Booster> {
  return {
    choose(knowledge, moves, chance, onProgress): BoosterMove {
      const { seat, pack, hand, table } = knowledge;
      const isLast = hand.length === ROUNDS * PICKS_PER_ROUND - 1;
      if (!level.searches || !isLast)
        return bestOf(moves, (move) => moveValue(move, knowledge, level) + noise(level, chance));
      const candidates = moves.map((choice) => ({
        choice,
        value: moveValue(choice, knowledge, level),
        hands: [[...hand, cardOf(choice, pack)], guessOpponent(knowledge)],
      }));
      return bestByRollouts(candidates, "piles", 0, seat === table.firstSeat ? 0 : 1, chance, onProgress);
    },
  };
}

/** Takes the highest tier, and discards the next. */
const ranked: Bot<Booster> = {
  choose({ pack }, moves): BoosterMove {
    const [card = "", discard = ""] = pack.toSorted((a, b) => b.tier - a.tier).map(({ name }) => name);
    return "discard" in at(moves, 0) ? { kind: "pick", card, discard } : { kind: "pick", card };
  },
};

export const bots = { ranked, ...levels(botAt) };
