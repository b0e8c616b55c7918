import type { Chance } from "../../../engine/chance.ts";
import type { Bot } from "../../../engine/format.ts";
import type { Seat } from "../../../engine/game.ts";
import type { Move } from "../core/moves.ts";
import type { Game } from "../core/state.ts";
import { positionOf } from "../knowledge.ts";
import type { MagicPlay } from "../public.ts";
import { casualMove } from "./casual.ts";
import { materialLead } from "./evaluation.ts";
import { greedyMove } from "./greedy.ts";
import { networkLead } from "./network.ts";
import { randomMove } from "./random.ts";
import { type Level, searchMove } from "./search.ts";

/** A way to play that reads a game directly, for speed. At a table it is given only what its seat knows. */
export type Policy = (game: Game, seat: Seat, chance: Chance) => Move;

function seated(policy: Policy): Bot<MagicPlay> {
  return { choose: (known, _moves, chance) => policy(positionOf(known, chance), known.seat, chance) };
}

function searching(level: Level): Bot<MagicPlay> {
  return { choose: (known, _moves, chance) => searchMove(known, chance, level) };
}

export const bots = {
  random: seated(randomMove),
  greedy: seated(greedyMove),
  casual: seated(casualMove),
  strong: searching({
    breadth: 2,
    playouts: 3,
    lethalPlayouts: 60,
    doubt: 1,
    horizons: [0],
    imaginesHand: false,
    lead: materialLead,
  }),
  expert: searching({
    breadth: 8,
    playouts: 96,
    lethalPlayouts: 200,
    doubt: 1.7,
    horizons: [1, 2],
    imaginesHand: true,
    lead: networkLead,
  }),
};
