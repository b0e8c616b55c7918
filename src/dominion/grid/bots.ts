import { at, bestOf, sumOf } from "../../engine/arrays.ts";
import type { Bot } from "../../engine/format.ts";
import type { Seat } from "../../engine/game.ts";
import { cardsOnLine, evaluateLines, type GridMove } from "../../engine/grid.ts";
import { gainOf, type Hands } from "../bots/evaluation.ts";
import { bestByRollouts, type Level, levels, noise } from "../bots/search.ts";
import type { Pile } from "../cards/pile.ts";
import type { DominionGrid } from "./public.ts";

/** The shared piles often settle how the game is best played, and so which picks matter. */
export function handsIn({ table, shared }: DominionGrid["knowledge"]): Hands {
  return table.drafted.map((hand) => [...shared, ...hand]);
}

function botAt(level: Level): Bot<DominionGrid> {
  return {
    choose(known, _moves, chance, onProgress): GridMove {
      const { seat, table } = known;
      const [{ cells, waiting }, drafted] = [table, handsIn(known)];
      const gain = (taker: Seat, cards: readonly Pile[]): number => gainOf(cards, taker, drafted, "copies");
      const horizon = level.searches ? waiting : waiting.slice(0, 2);
      const lines = evaluateLines(cells, horizon, drafted.length - 1, gain, level.denialWeight);
      if (!level.searches || table.pack < table.packs - 1) {
        return { kind: "line", line: bestOf(lines, ({ lead }) => lead + noise(level, chance)).line };
      }
      const candidates = lines.map(({ line, lead }) => ({
        choice: line,
        value: lead,
        hands: drafted.with(seat, [...at(drafted, seat), ...cardsOnLine(cells, line)]),
      }));
      return {
        kind: "line",
        line: bestByRollouts(candidates, "copies", seat, table.firstSeat, chance, onProgress),
      };
    },
  };
}

/** Takes the line whose tiers add up highest. */
const ranked: Bot<DominionGrid> = {
  choose: ({ table }, moves) =>
    bestOf(moves, ({ line }) => sumOf(cardsOnLine(table.cells, line), ({ tier }) => tier)),
};

export const bots = { ranked, ...levels(botAt) };
