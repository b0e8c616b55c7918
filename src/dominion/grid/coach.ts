import { bestOf } from "../../engine/arrays.ts";
import type { GameCoach, Hint } from "../../engine/coach.ts";
import { cardsOnLine, LINE_NAMES } from "../../engine/grid.ts";
import { gainOf } from "../bots/evaluation.ts";
import { whyTake } from "../coach/reasons.ts";
import { bots, handsIn } from "./bots.ts";
import type { DominionGrid } from "./public.ts";

export const coach: GameCoach<DominionGrid> = {
  hint(known, chance, moves, onProgress): Hint {
    const { seat, table } = known;
    const hands = handsIn(known);
    const { line } = bots.expert.choose(known, moves, chance, onProgress);
    const best = bestOf(cardsOnLine(table.cells, line), (card) => gainOf([card], seat, hands, "copies"));
    return { advice: `Take the ${LINE_NAMES[line]}`, reason: whyTake(best, seat, hands, "copies") };
  },
};
