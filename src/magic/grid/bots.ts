import type { Advice } from "../../engine/coach.ts";
import type { Bot } from "../../engine/format.ts";
import { cardsOnLine, type GridMove } from "../../engine/grid.ts";
import { lineOutlooks } from "../../engine/grid-search.ts";
import { at, bestOf, sumOf } from "../../engine/lists.ts";
import { appealTo } from "../cards/appeal.ts";
import { ratingOf } from "../cards/rating.ts";
import type { MagicGrid, MagicGridKnowledge } from "./public.ts";

export const NOTABLE_MARGIN = 1;

export function advise({ seat, table }: MagicGridKnowledge): Advice<GridMove> {
  const appeals = table.drafted.map((pool) => appealTo(pool, table.pack / table.packs));
  const outlooks = lineOutlooks(table.cells, table.waiting, 1, (taker, cards) =>
    sumOf(cards, at(appeals, taker)),
  );
  const [best = at(outlooks, 0), next = best] = outlooks.toSorted((a, b) => b.lead - a.lead);
  const reason = `It adds most to your pool, starting with ${bestOf(cardsOnLine(table.cells, best.line), at(appeals, seat)).name}.`;
  return { move: { kind: "line", line: best.line }, reason, margin: best.lead - next.lead };
}

const casual: Bot<MagicGrid> = { choose: (knowledge) => advise(knowledge).move };

/** Takes the line whose ratings add up highest. */
const greedy: Bot<MagicGrid> = {
  choose: ({ table }, moves) => bestOf(moves, ({ line }) => sumOf(cardsOnLine(table.cells, line), ratingOf)),
};

export const bots = { greedy, casual };
