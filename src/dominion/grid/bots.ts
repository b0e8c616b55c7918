import { at, bestOf, sumOf } from "../../engine/arrays.ts";
import type { Bot } from "../../engine/format.ts";
import type { Seat } from "../../engine/game.ts";
import { cardsOnLine, evaluateLines, type GridMove } from "../../engine/grid.ts";
import { gainOf } from "../bots/judge.ts";
import { type Level, levels, whim } from "../bots/levels.ts";
import { bestRehearsed } from "../bots/rehearsal.ts";
import type { Pile } from "../cards/pile.ts";
import type { DominionGrid } from "./public.ts";

function botAt(level: Level): Bot<DominionGrid> {
  return {
    choose({ seat, table }, _moves, chance): GridMove {
      const { cells, waiting, drafted } = table;
      const gain = (taker: Seat, cards: readonly Pile[]): number => gainOf(cards, taker, drafted, "copies");
      const horizon = level.searches ? waiting : waiting.slice(0, 2);
      const outlooks = evaluateLines(cells, horizon, drafted.length - 1, gain, level.spite);
      if (!level.searches || table.pack < table.packs - 1) {
        return { kind: "line", line: bestOf(outlooks, ({ lead }) => lead + whim(level, chance)).line };
      }
      const prospects = outlooks.map(({ line, lead }) => ({
        choice: line,
        worth: lead,
        hands: drafted.with(seat, [...at(drafted, seat), ...cardsOnLine(cells, line)]),
      }));
      return { kind: "line", line: bestRehearsed(prospects, "copies", seat, table.firstSeat, chance) };
    },
  };
}

/** Takes the line whose tiers add up highest. */
const ranked: Bot<DominionGrid> = {
  choose: ({ table }, moves) =>
    bestOf(moves, ({ line }) => sumOf(cardsOnLine(table.cells, line), ({ tier }) => tier)),
};

export const bots = { ranked, ...levels(botAt) };
