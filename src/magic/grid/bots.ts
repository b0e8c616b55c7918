import { bestOf, sumOf } from "../../engine/arrays.ts";
import type { Bot } from "../../engine/format.ts";
import { cardsOnLine, type GridMove } from "../../engine/grid.ts";
import { lineOutlooks } from "../../engine/grid-search.ts";
import { ratingOf } from "../cards/rating.ts";
import type { Appraisal, Position } from "../face-up/appraisal.ts";
import { adviserOf, levelsOf } from "../face-up/levels.ts";
import type { Option } from "../face-up/reasons.ts";
import type { MagicGrid, MagicGridKnowledge } from "./public.ts";

/** A smaller margin is a matter of taste, and a review should not mention it. */
export const NOTABLE_MARGIN = 0.2;

/** A first pick takes three cards, and a second two or three. */
const CARDS_A_PACK = 2.75;
/** The reply is only a guess, so it counts for less than the line in hand. */
const SPITE = 0.6;

function position({ seat, list, table }: MagicGridKnowledge): Position {
  const { drafted, cells, pack, packs } = table;
  const offered = cells.filter((card) => card !== null);
  return { seat, list, drafted, offered, toCome: CARDS_A_PACK * (packs - pack - 1) };
}

function options(
  { table: { cells, waiting } }: MagicGridKnowledge,
  appraisal: Appraisal,
): Option<GridMove>[] {
  const outlooks = lineOutlooks(cells, waiting, 1, (seat, cards) => appraisal.gain(seat, cards), SPITE);
  return outlooks.map(({ line, lead }) => ({
    move: { kind: "line", line },
    cards: cardsOnLine(cells, line),
    lead,
  }));
}

/** Takes the line whose ratings add up highest. */
const greedy: Bot<MagicGrid> = {
  choose: ({ table }, moves) => bestOf(moves, ({ line }) => sumOf(cardsOnLine(table.cells, line), ratingOf)),
};

export const bots = { greedy, ...levelsOf<MagicGrid>({ position, options }) };
export const advise = adviserOf<MagicGrid>({ position, options });
