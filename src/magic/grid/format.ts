import * as v from "valibot";
import { type Format, randomBot } from "../../engine/format.ts";
import { cardsOnLine, LINE_NAMES, opensPack, PACK_SIZE, withoutLine } from "../../engine/grid.ts";
import { absentStarter, seatSchema, wholeNumber } from "../../engine/schemas.ts";
import { facesOf } from "../cards/card.ts";
import { refuseDeal } from "../deal.ts";
import { workIn } from "../deck/notes.ts";
import { deckIn } from "../draft.ts";
import { boostersSchema, magicSchemas } from "../schemas.ts";
import { advise, bots, NOTABLE_MARGIN } from "./bots.ts";
import { type MagicGrid, PACKS } from "./public.ts";
import { game, type MagicGridState } from "./rules.ts";

export const format: Format<MagicGrid, MagicGridState> = {
  game,
  rulesVersion: 1,
  playerCounts: [2],
  hasSecrets: false,
  bots: { random: randomBot, ...bots },
  schemas: {
    ...magicSchemas,
    options: v.object({
      packs: wholeNumber("The number of packs", PACKS),
      boosters: boostersSchema,
      firstSeat: v.nullable(seatSchema),
    }),
  },
  refuse: ({ players, options, cards }) =>
    absentStarter(options.firstSeat, players) ??
    refuseDeal({ players, options, cards }, options.packs * PACK_SIZE),
  workIn,
  deckIn,
  progress: ({ pack, packs }) => pack / packs,
  reveals: opensPack,
  coach: {
    advise,
    notable: NOTABLE_MARGIN,
    describe: (_table, { line }) => `Take the ${LINE_NAMES[line]}`,
    expose: ({ cards, cells }, { line }) => [
      { name: "Taken", cards: facesOf(cards, cardsOnLine(cells, line)), inHand: true },
      {
        name: "Left in the pack",
        cards: facesOf(
          cards,
          withoutLine(cells, line).filter((id) => id !== null),
        ),
        inHand: false,
      },
    ],
    poolsOf: ({ cards, pools }) => pools.map((pool) => facesOf(cards, pool)),
  },
};
