import { bestOf, sumOf } from "../../engine/arrays.ts";
import type { Bot } from "../../engine/format.ts";
import { cardsOnLine, evaluateLines, type GridMove } from "../../engine/grid.ts";
import { ratingOf } from "../cards/rating.ts";
import { adviserOf, levelsOf, type Option } from "../face-up/bots.ts";
import type { Evaluator, Position } from "../face-up/evaluation.ts";
import type { MagicGrid, MagicGridKnowledge } from "./public.ts";

/** A smaller margin is too close to call, so a review should not mention it. */
export const NOTABLE_MARGIN = 0.2;

/** The two or three cards chosen from a pack do as much for a deck as this many drawn at random. */
const DRAWS_A_PACK = 4.9;
/** The reply is only a guess, so it counts for less than the line in hand. */
const DENIAL_WEIGHT = 0.6;

function position({ seat, list, table }: MagicGridKnowledge): Position {
  const { drafted, cells, pack, packs } = table;
  const offered = cells.filter((card) => card !== null);
  return { seat, list, drafted, offered, draws: DRAWS_A_PACK * (packs - pack - 1) };
}

function options(
  { table: { cells, waiting } }: MagicGridKnowledge,
  evaluator: Evaluator,
): Option<GridMove>[] {
  const lines = evaluateLines(cells, waiting, 1, (seat, cards) => evaluator.gain(seat, cards), DENIAL_WEIGHT);
  return lines.map(({ line, lead }) => ({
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
