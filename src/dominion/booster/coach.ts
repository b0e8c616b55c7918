import type { GameCoach, Hint } from "../../engine/coach.ts";
import { whyTake } from "../coach/reasons.ts";
import { bots, cardOf, guessOpponent } from "./bots.ts";
import type { Booster } from "./public.ts";

export const coach: GameCoach<Booster> = {
  hint(known, chance, moves, onProgress): Hint {
    const move = bots.expert.choose(known, moves, chance, onProgress);
    const reason = whyTake(cardOf(move, known.pack), 0, [known.hand, guessOpponent(known)]);
    if (!("discard" in move)) return { advice: `Take ${move.card}`, reason };
    return { advice: `Take ${move.card}, and discard ${move.discard}`, reason };
  },
};
