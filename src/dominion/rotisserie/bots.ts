import type { Bot } from "../../engine/format.ts";
import type { Seat } from "../../engine/game.ts";
import { at, bestOf } from "../../engine/lists.ts";
import { gainOf, leadOf, rivalsGain } from "../bots/judge.ts";
import { type Level, levels, whim } from "../bots/levels.ts";
import type { Pile } from "../cards/pile.ts";
import type { Rotisserie, RotisserieMove, RotisserieTable } from "./public.ts";
import type { Turn } from "./schedule.ts";

type Hands = readonly (readonly Pile[])[];

/** How many of its first thoughts a searching bot plays out, and from how many cards. */
const CANDIDATES = 8;
const CONSIDERED = 27;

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

/** The seat's lead at the end, if this card is chosen now and everyone then follows their first thought. */
function playOut(
  first: Pile,
  open: readonly Pile[],
  hands: Hands,
  turns: readonly Turn[],
  seat: Seat,
): number {
  let [left, now] = [open, hands];
  turns.forEach((turn, index) => {
    const card = index === 0 ? first : bestOf(left, (other) => urge(other, now, turns.slice(index), 0));
    left = left.filter((other) => other !== card);
    now = after(card, now, turn);
  });
  return leadOf(seat, now);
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
      const card = level.searches
        ? bestOf(thoughts.slice(0, CANDIDATES), (first) => playOut(first, open, table.drafted, turns, seat))
        : at(thoughts, 0);
      return { kind: at(turns, 0).kind, card: card.name };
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
