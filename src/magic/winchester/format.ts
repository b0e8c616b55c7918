import * as v from "valibot";
import { sumOf } from "../../engine/arrays.ts";
import { type Format, randomBot } from "../../engine/format.ts";
import { absentStarter, seatSchema } from "../../engine/schemas.ts";
import { facesOf } from "../cards/card.ts";
import { refuseDeal } from "../deal.ts";
import { workIn } from "../deck/notes.ts";
import { deckIn } from "../draft.ts";
import { boostersSchema, cardsPerPlayerSchema, magicSchemas } from "../schemas.ts";
import { advise, bots, NOTABLE_MARGIN } from "./bots.ts";
import type { Winchester } from "./public.ts";
import { game, type WinchesterState } from "./rules.ts";

export const format: Format<Winchester, WinchesterState> = {
  game,
  rulesVersion: 1,
  playerCounts: [2, 3, 4],
  hasSecrets: false,
  bots: { random: randomBot, ...bots },
  schemas: {
    ...magicSchemas,
    options: v.object({
      cardsPerPlayer: cardsPerPlayerSchema,
      boosters: boostersSchema,
      firstSeat: v.nullable(seatSchema),
    }),
  },
  refuse: ({ players, options, cards }) =>
    absentStarter(options.firstSeat, players) ??
    refuseDeal({ players, options, cards }, players * options.cardsPerPlayer),
  workIn,
  deckIn,
  progress: ({ poolSizes, dealt }) => sumOf(poolSizes, (size) => size) / dealt,
  reveals: (before) => before.stack.length > 0,
  coach: {
    advise,
    notable: NOTABLE_MARGIN,
    describe: (_table, { pile }) => `Take pile ${pile + 1}`,
    expose: ({ cards, piles }, move) =>
      piles.map((ids, pile) => ({
        name: `Pile ${pile + 1}`,
        cards: facesOf(cards, ids),
        inHand: pile === move.pile,
      })),
    poolsOf: ({ cards, pools }) => pools.map((pool) => facesOf(cards, pool)),
  },
};
