import { at, bestOf } from "../../engine/arrays.ts";
import type { Bot } from "../../engine/format.ts";
import { gainOf, type Hands, leadOf, rivalsGain } from "../bots/judge.ts";
import { type Level, levels, whim } from "../bots/levels.ts";
import { bestRehearsed } from "../bots/rehearsal.ts";
import type { Pile } from "../cards/pile.ts";
import type { Rotisserie, RotisserieMove, RotisserieTable } from "./public.ts";
import type { Turn } from "./schedule.ts";

/** How many of its first thoughts a searching bot plays out, and from how many cards. */
const CANDIDATES = 8;
const CONSIDERED = 33;

function faceUp({ cards, chosen }: RotisserieTable): Pile[] {
  return cards.filter((_, id) => !chosen.includes(id));
}

/** A ban should spare the best card when its maker picks next, and otherwise hurt the rivals most. */
function urge(card: Pile, hands: Hands, turns: readonly Turn[], spite: number): number {
  const { seat, kind } = at(turns, 0);
  const [own, theirs] = [gainOf([card], seat, hands), rivalsGain([card], seat, hands)];
  if (kind === "pick") return own + (spite * theirs) / 2;
  return turns.find((turn) => turn.kind === "pick")?.seat === seat ? theirs - own : theirs - own / 4;
}

function after(card: Pile, hands: Hands, { seat, kind }: Turn): Hands {
  return kind === "ban" ? hands : hands.with(seat, [...at(hands, seat), card]);
}

/** The hands at the end, if this card is chosen now and everyone then follows their first thought. */
function playOut(first: Pile, open: readonly Pile[], hands: Hands, turns: readonly Turn[]): Hands {
  let [left, now] = [open, hands];
  turns.forEach((turn, index) => {
    const card = index === 0 ? first : bestOf(left, (other) => urge(other, now, turns.slice(index), 0));
    left = left.filter((other) => other !== card);
    now = after(card, now, turn);
  });
  return now;
}

function botAt(level: Level): Bot<Rotisserie> {
  return {
    choose({ seat, table }, _moves, chance): RotisserieMove {
      const turns = table.schedule.slice(table.chosen.length);
      const open = faceUp(table)
        .sort((a, b) => b.tier - a.tier)
        .slice(0, CONSIDERED);
      const thoughts = open
        .map((card) => ({ card, urge: urge(card, table.drafted, turns, level.spite) + whim(level, chance) }))
        .sort((a, b) => b.urge - a.urge)
        .map(({ card }) => card);
      const { kind } = at(turns, 0);
      if (!level.searches) return { kind, card: at(thoughts, 0).name };
      const prospects = thoughts.slice(0, CANDIDATES).map((card) => {
        const hands = playOut(card, open, table.drafted, turns);
        return { choice: card.name, worth: leadOf(seat, hands), hands };
      });
      // Earlier, the hands at the end are too much of a guess to be worth playing.
      const isLate = turns.filter((turn) => turn.seat === seat).length <= 2;
      const card = isLate
        ? bestRehearsed(prospects, "piles", seat, table.firstSeat, chance)
        : bestOf(prospects, ({ worth }) => worth).choice;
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
