import { at, bestOf } from "../../engine/arrays.ts";
import type { Bot } from "../../engine/format.ts";
import { gainOf, type Hands, leadOf, opponentsGain } from "../bots/evaluation.ts";
import { bestByRollouts, type Level, levels, noise } from "../bots/search.ts";
import type { Pile } from "../cards/pile.ts";
import type { Rotisserie, RotisserieMove, RotisserieTable, Turn } from "./public.ts";

/** How many of its greedy choices a searching bot plays out, and from how many cards. */
const CANDIDATES = 8;
const CONSIDERED = 33;

function faceUp({ cards, chosen }: RotisserieTable): Pile[] {
  return cards.filter((_, id) => !chosen.includes(id));
}

/** A ban should spare the best card when its maker picks next, and otherwise hurt the opponents most. */
function priority(card: Pile, hands: Hands, turns: readonly Turn[], denialWeight: number): number {
  const { seat, kind } = at(turns, 0);
  const own = gainOf([card], seat, hands);
  if (kind === "pick" && denialWeight === 0) return own;
  const theirs = opponentsGain([card], seat, hands);
  if (kind === "pick") return own + (denialWeight * theirs) / 2;
  return turns.find((turn) => turn.kind === "pick")?.seat === seat ? theirs - own : theirs - own / 4;
}

function after(card: Pile, hands: Hands, { seat, kind }: Turn): Hands {
  return kind === "ban" ? hands : hands.with(seat, [...at(hands, seat), card]);
}

/** The hands at the end, if this card is chosen now and everyone then chooses greedily. */
function finishDraft(first: Pile, open: readonly Pile[], hands: Hands, turns: readonly Turn[]): Hands {
  let [left, now] = [open, hands];
  turns.forEach((turn, index) => {
    const card = index === 0 ? first : bestOf(left, (other) => priority(other, now, turns.slice(index), 0));
    left = left.filter((other) => other !== card);
    now = after(card, now, turn);
  });
  return now;
}

function botAt(level: Level): Bot<Rotisserie> {
  return {
    choose({ seat, table }, _moves, chance, onProgress): RotisserieMove {
      const turns = table.schedule.slice(table.chosen.length);
      const open = faceUp(table)
        .sort((a, b) => b.tier - a.tier)
        .slice(0, CONSIDERED);
      const greedyOrder = open
        .map((card) => ({
          card,
          priority: priority(card, table.drafted, turns, level.denialWeight) + noise(level, chance),
        }))
        .sort((a, b) => b.priority - a.priority)
        .map(({ card }) => card);
      const { kind } = at(turns, 0);
      if (!level.searches) return { kind, card: at(greedyOrder, 0).name };
      const candidates = greedyOrder.slice(0, CANDIDATES).map((card) => {
        const hands = finishDraft(card, open, table.drafted, turns);
        return { choice: card.name, value: leadOf(seat, hands), hands };
      });
      // Earlier, the hands at the end are too much of a guess to be worth playing.
      const isLate = turns.filter((turn) => turn.seat === seat).length <= 2;
      const card = isLate
        ? bestByRollouts(candidates, "piles", seat, table.firstSeat, chance, onProgress)
        : bestOf(candidates, ({ value }) => value).choice;
      return { kind, card };
    },
  };
}

const ranked: Bot<Rotisserie> = {
  choose: ({ table }, moves) => ({
    kind: at(moves, 0).kind,
    card: bestOf(faceUp(table), ({ tier }) => tier).name,
  }),
};

export const bots = { ranked, ...levels(botAt) };
