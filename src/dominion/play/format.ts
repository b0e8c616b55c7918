import * as v from "valibot";
import type { Format } from "../../engine/format.ts";
import type { Setup } from "../../engine/game.ts";
import { absentStarter, seatSchema, wholeNumber } from "../../engine/schemas.ts";
import { listed } from "../../engine/words.ts";
import type { Refusal } from "../../protocol/result.ts";
import { pileSchema } from "../schemas.ts";
import { bots } from "./bots/bots.ts";
import { findCard } from "./cards/catalogue.ts";
import { BASIC_FACES, type DominionPlay } from "./public.ts";
import { knowledge } from "./table/knowledge.ts";
import { check, legalMoves, toAct } from "./table/moves.ts";
import { apply, clone, setup, type TableState } from "./table/rules.ts";
import { joinPicks } from "./table/version-1.ts";
import { seatView, tableView } from "./table/views.ts";

const pilesSchema = v.array(
  v.object({ name: v.string(), copies: wholeNumber("A pile's size", { least: 1, most: 99 }) }),
);

function problemWith({ players, options: { seats, shared }, cards }: Setup<DominionPlay>): string | null {
  if (seats.length !== players) return `This game was drafted for ${seats.length} players.`;
  const markets = seats.map(({ piles }) => [...BASIC_FACES, ...shared, ...piles].map(({ name }) => name));
  const names = [...new Set(markets.flat())];
  const unplayable = names.filter((name) => !findCard(name));
  if (unplayable.length > 0) return `You need the box to play with ${listed(unplayable)}.`;
  if (markets.some((market) => new Set(market).size < market.length))
    return "A player has two piles of one card.";
  const faceless = names.find((name) => ![...BASIC_FACES, ...cards].some((face) => face.name === name));
  return faceless ? `${faceless} is not among this game's cards.` : null;
}

function refuse(request: Setup<DominionPlay>): Refusal | null {
  const message = problemWith(request);
  return message
    ? { code: "bad-request", message }
    : absentStarter(request.options.firstSeat, request.players);
}

const game = { setup, toAct, legalMoves, check, apply, clone, tableView, seatView, knowledge };

export const format: Format<DominionPlay, TableState> = {
  game,
  rulesVersion: 2,
  earlierRules: { 1: { game, join: joinPicks } },
  playerCounts: [2, 3, 4],
  hasSecrets: true,
  bots,
  routineMoves: ["play-treasures"],
  loadGameCoach: async () => (await import("./coach/coach.ts")).coach,
  schemas: {
    options: v.object({
      firstSeat: seatSchema,
      seats: v.array(
        v.object({
          piles: pilesSchema,
          opening: v.picklist(["4/3", "5/2", "shuffled"]),
          alwaysShowMoat: v.boolean(),
        }),
      ),
      shared: pilesSchema,
      colonies: v.boolean(),
      ending: v.picklist(["usual", "grid"]),
    }),
    card: pileSchema,
    seatNote: null,
    tableNote: v.never(),
  },
  refuse,
  progress: (table) => table.progress,
  result: ({ outcome }) =>
    outcome && { winners: outcome.winners, scores: outcome.seats.map(({ points }) => points) },
  // A victim's answer lets an Attack go on to the next victim's hand.
  reveals: (before, after) => after.glimpses > before.glimpses || toAct(before) !== before.active.seat,
};
