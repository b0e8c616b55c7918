import { at, range, sumOf } from "../../engine/arrays.ts";
import type { Chance } from "../../engine/chance.ts";
import type { Seat, Setup } from "../../engine/game.ts";
import { type Card, type DraftCard, facesOf } from "../cards/card.ts";
import { packList } from "../cards/traits.ts";
import { dealCards } from "../deal.ts";
import type {
  Memory,
  Winston,
  WinstonEvent,
  WinstonKnowledge,
  WinstonMove,
  WinstonSeatView,
  WinstonTable,
} from "./public.ts";

/** Zones hold ids, which are places in `cards`. */
export interface WinstonState {
  readonly cards: readonly Card[];
  readonly memoryAid: boolean;
  readonly firstSeat: Seat;
  /** The top card is last. */
  readonly stack: number[];
  readonly piles: number[][];
  readonly pools: number[][];
  /** For each seat, the cards that it has seen. */
  readonly seen: Set<number>[];
  readonly history: WinstonEvent[];
  seat: Seat;
  facing: number | "blind-draw" | "over";
}

export function setup({ players, options, cards: list }: Setup<Winston>, chance: Chance): WinstonState {
  const { cards, dealt } = dealCards(list, options, players * options.cardsPerPlayer, chance);
  const stack = dealt.toReversed();
  const firstSeat = options.firstSeat ?? chance.below(players);
  const state: WinstonState = {
    cards,
    memoryAid: options.memoryAid,
    firstSeat,
    stack,
    piles: range(options.piles).map(() => stack.splice(-1)),
    pools: range(players).map(() => []),
    seen: range(players).map(() => new Set()),
    history: [],
    seat: firstSeat,
    facing: 0,
  };
  look(state, 0);
  return state;
}

export function toAct(state: WinstonState): Seat | null {
  return state.facing === "over" ? null : state.seat;
}

export function legalMoves(state: WinstonState): WinstonMove[] {
  if (state.facing === "over") return [];
  if (state.facing === "blind-draw") return [{ kind: "keep" }];
  // Ruling: with an empty stack, the last pile that holds cards must be taken.
  const canPass = state.stack.length > 0 || nextPile(state, state.facing + 1) !== null;
  return canPass ? [{ kind: "take" }, { kind: "pass" }] : [{ kind: "take" }];
}

export function apply(state: WinstonState, move: WinstonMove): void {
  if (typeof state.facing !== "number") endTurn(state);
  else if (move.kind === "take") take(state, state.facing);
  else pass(state, state.facing);
}

export function clone(state: WinstonState): WinstonState {
  return {
    ...state,
    stack: [...state.stack],
    piles: state.piles.map((pile) => [...pile]),
    pools: state.pools.map((pool) => [...pool]),
    seen: state.seen.map((cards) => new Set(cards)),
    history: [...state.history],
  };
}

function take(state: WinstonState, pile: number): void {
  const { seat, stack } = state;
  const cards = at(state.piles, pile);
  state.history.push({ seat, kind: "take", pile, size: cards.length, grew: stack.length > 0, drew: false });
  at(state.pools, seat).push(...cards);
  state.piles[pile] = stack.splice(-1);
  endTurn(state);
}

function pass(state: WinstonState, pile: number): void {
  const { seat, stack } = state;
  const cards = at(state.piles, pile);
  const next = nextPile(state, pile + 1);
  const drew = next === null;
  // Ruling: the stack's last card goes to the blind draw, not to the pile.
  const grew = stack.length > (drew ? 1 : 0);
  state.history.push({ seat, kind: "pass", pile, size: cards.length, grew, drew });
  if (grew) cards.push(...stack.splice(-1));
  if (drew) drawBlind(state);
  else look(state, next);
}

function drawBlind(state: WinstonState): void {
  const card = at(state.stack.splice(-1), 0);
  at(state.pools, state.seat).push(card);
  at(state.seen, state.seat).add(card);
  state.facing = "blind-draw";
}

function endTurn(state: WinstonState): void {
  state.seat = (state.seat + 1) % state.pools.length;
  const first = nextPile(state, 0);
  if (first === null) state.facing = "over";
  else look(state, first);
}

function look(state: WinstonState, pile: number): void {
  state.facing = pile;
  for (const card of at(state.piles, pile)) at(state.seen, state.seat).add(card);
}

/** Ruling: empty piles are skipped. */
function nextPile(state: WinstonState, from: number): number | null {
  const pile = state.piles.findIndex((cards, index) => index >= from && cards.length > 0);
  return pile < 0 ? null : pile;
}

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
