import { at } from "../../engine/arrays.ts";
import type { GameCoach, Hint } from "../../engine/coach.ts";
import { whyDeny, whyTake } from "../coach/reasons.ts";
import { bots } from "./bots.ts";
import type { Rotisserie } from "./public.ts";

export const coach: GameCoach<Rotisserie> = {
  hint(known, chance, moves, onProgress): Hint {
    const { seat, table } = known;
    const move = bots.expert.choose(known, moves, chance, onProgress);
    const card = at(
      table.cards.filter(({ name }) => name === move.card),
      0,
    );
    return move.kind === "ban"
      ? { advice: `Ban ${card.name}`, reason: whyDeny(card, seat, table.drafted) }
      : { advice: `Pick ${card.name}`, reason: whyTake(card, seat, table.drafted) };
  },
};
