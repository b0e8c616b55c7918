import type { Bot } from "../../engine/format.ts";
import type { Seat } from "../../engine/game.ts";
import { cardsOnLine, type GridMove } from "../../engine/grid.ts";
import { lineOutlooks } from "../../engine/grid-search.ts";
import { bestOf, sumOf } from "../../engine/lists.ts";
import { gainOf } from "../bots/judge.ts";
import { type Level, levels, whim } from "../bots/levels.ts";
import type { Pile } from "../cards/pile.ts";
import type { DominionGrid } from "./public.ts";

function botAt(level: Level): Bot<DominionGrid> {
  return {
    choose({ table: { cells, waiting, drafted } }, _moves, chance): GridMove {
      const gain = (seat: Seat, cards: readonly Pile[]): number => gainOf(cards, seat, drafted, "copies");
      const horizon = level.searches ? waiting : waiting.slice(0, 2);
      const outlooks = lineOutlooks(cells, horizon, drafted.length - 1, gain, level.spite);
      return { kind: "line", line: bestOf(outlooks, ({ lead }) => lead + whim(level, chance)).line };
    },
  };
}

/** Takes the line whose tiers add up highest. */
const ranked: Bot<DominionGrid> = {
  choose: ({ table }, moves) =>
    bestOf(moves, ({ line }) => sumOf(cardsOnLine(table.cells, line), ({ tier }) => tier)),
};

export const bots = { ranked, ...levels(botAt) };
