import type { Advice } from "../../engine/coach.ts";
import type { Bot } from "../../engine/format.ts";
import { cardsOnLine, type GridMove } from "../../engine/grid.ts";
import { lineOutlooks, type Outlook } from "../../engine/grid-search.ts";
import { at, bestOf, sumOf } from "../../engine/lists.ts";
import { ratingOf } from "../cards/rating.ts";
import { gainsOf } from "../face-up/gains.ts";
import type { MagicGrid, MagicGridKnowledge } from "./public.ts";

export const NOTABLE_MARGIN = 1;

const CARDS_A_PACK = 2.75;

function rank({ table, list }: MagicGridKnowledge, spite: number): Outlook[] {
  const gain = gainsOf(list, table.drafted, CARDS_A_PACK * (table.packs - table.pack - 1));
  return lineOutlooks(table.cells, table.waiting, 1, gain, spite).toSorted((a, b) => b.lead - a.lead);
}

export function advise(knowledge: MagicGridKnowledge): Advice<GridMove> {
  const outlooks = rank(knowledge, 1);
  const [best = at(outlooks, 0), next = best] = outlooks;
  const reason = `It adds most to your pool, starting with ${bestOf(cardsOnLine(knowledge.table.cells, best.line), ratingOf).name}.`;
  return { move: { kind: "line", line: best.line }, reason, margin: best.lead - next.lead };
}

function drafter(spite: number): Bot<MagicGrid> {
  return { choose: (knowledge) => ({ kind: "line", line: at(rank(knowledge, spite), 0).line }) };
}

/** Takes the line whose ratings add up highest. */
const greedy: Bot<MagicGrid> = {
  choose: ({ table }, moves) => bestOf(moves, ({ line }) => sumOf(cardsOnLine(table.cells, line), ratingOf)),
};

export const bots = { greedy, casual: drafter(0), strong: drafter(0.3), expert: drafter(1) };
