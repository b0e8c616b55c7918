import { at, sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import { type DraftCard, facesOf } from "../cards/card.ts";
import { packList } from "../cards/traits.ts";
import type { Memory, WinstonKnowledge, WinstonSeatView, WinstonTable } from "./public.ts";
import type { WinstonState } from "./rules.ts";

export function tableView(state: WinstonState): WinstonTable {
  const pileSizes = state.piles.map((pile) => pile.length);
  const poolSizes = state.pools.map((pool) => pool.length);
  return {
    firstSeat: state.firstSeat,
    dealt: sumOf([state.stack.length, ...pileSizes, ...poolSizes], (size) => size),
    stack: state.stack.length,
    pileSizes,
    poolSizes,
    facing: typeof state.facing === "number" ? state.facing : null,
    history: [...state.history],
  };
}

export function seatView(state: WinstonState, seat: Seat): WinstonSeatView {
  return {
    pool: facesOf(state.cards, at(state.pools, seat)),
    faceUp: facesOf(state.cards, faceUp(state, seat)),
    memory: state.memoryAid ? memory(state, seat) : null,
  };
}

export function knowledge(state: WinstonState, seat: Seat): WinstonKnowledge {
  return { seat, table: tableView(state), memory: memory(state, seat), list: packList(state.cards) };
}

function faceUp(state: WinstonState, seat: Seat): readonly number[] {
  if (seat !== state.seat || state.facing === "over") return [];
  return state.facing === "blind-draw" ? at(state.pools, seat).slice(-1) : at(state.piles, state.facing);
}

/** Piles only move whole and in the open, so a card once seen can be followed to the end. */
function memory(state: WinstonState, seat: Seat): Memory {
  const seen = at(state.seen, seat);
  const known = (zone: readonly number[]): DraftCard[] =>
    facesOf(
      state.cards,
      zone.filter((id) => seen.has(id)),
    );
  return { piles: state.piles.map(known), pools: state.pools.map(known) };
}
