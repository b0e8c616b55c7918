import { at, range } from "../../engine/arrays.ts";
import { type Chance, drawAtRandom } from "../../engine/chance.ts";
import type { Seat, Setup } from "../../engine/game.ts";
import type { Pile } from "../cards/pile.ts";
import { selectPiles } from "../pool.ts";
import { pileDraftLayout } from "../table/layout.ts";
import {
  type Booster,
  type BoosterKnowledge,
  type BoosterMove,
  type BoosterSeatView,
  type BoosterTable,
  DEALT,
  PICKS_PER_ROUND,
  ROUNDS,
} from "./public.ts";

/** Zones hold ids, which are places in `cards`. Each is a list with an entry for each seat. */
export interface BoosterState {
  readonly cards: readonly Pile[];
  readonly firstSeat: Seat;
  readonly colonies: boolean;
  /** The packs of the second round, run together. */
  readonly unopened: number[];
  readonly hands: number[][];
  readonly discards: number[][];
  readonly passed: (readonly number[])[][];
  readonly history: Seat[];
  packs: number[][];
  waiting: Seat[];
  round: number;
  passes: number;
}

export function setup({ players, options, cards }: Setup<Booster>, chance: Chance): BoosterState {
  const pool = selectPiles(cards, options, chance);
  const firstSeat = options.firstSeat ?? chance.below(players);
  const perSeat = <T>(): T[][] => range(players).map(() => []);
  const state: BoosterState = {
    cards: pool,
    firstSeat,
    colonies: options.colonies,
    unopened: drawAtRandom(range(pool.length), DEALT, chance),
    hands: perSeat(),
    discards: perSeat(),
    passed: perSeat(),
    history: [],
    packs: [],
    waiting: [],
    round: 0,
    passes: 0,
  };
  openPacks(state);
  queueFrom(state, firstSeat);
  return state;
}

export function toAct(state: BoosterState): Seat | null {
  return state.waiting[0] ?? null;
}

export function legalMoves(state: BoosterState): BoosterMove[] {
  const seat = toAct(state);
  const names = seat === null ? [] : at(state.packs, seat).map((id) => at(state.cards, id).name);
  if (state.hands.length > 2) return names.map((card) => ({ kind: "pick", card }));
  return names.flatMap((card) =>
    names
      .filter((discard) => discard !== card)
      .map((discard): BoosterMove => ({ kind: "pick", card, discard })),
  );
}

export function apply(state: BoosterState, move: BoosterMove): void {
  const seat = at(state.waiting.splice(0, 1), 0);
  const pack = at(state.packs, seat);
  const remove = (name: string): number[] =>
    pack.splice(
      pack.findIndex((id) => at(state.cards, id).name === name),
      1,
    );
  at(state.hands, seat).push(...remove(move.card));
  if ("discard" in move) at(state.discards, seat).push(...remove(move.discard));
  at(state.passed, seat).push([...pack]);
  state.history.push(seat);
  if (state.waiting.length > 0) return;
  passPacks(state);
  // Whoever holds the phone picks first from the next packs, which saves a hand-over.
  if (state.round < ROUNDS) queueFrom(state, seat);
}

export function clone(state: BoosterState): BoosterState {
  const copy = <T>(zones: readonly T[][]): T[][] => zones.map((zone) => [...zone]);
  return {
    ...state,
    unopened: [...state.unopened],
    hands: copy(state.hands),
    discards: copy(state.discards),
    passed: copy(state.passed),
    history: [...state.history],
    packs: copy(state.packs),
    waiting: [...state.waiting],
  };
}

function queueFrom(state: BoosterState, first: Seat): void {
  state.waiting = state.hands.map((_, place) => (first + place) % state.hands.length);
}

function openPacks(state: BoosterState): void {
  state.packs = state.hands.map(() => state.unopened.splice(0, DEALT / ROUNDS / state.hands.length));
}

/** Packs move only once everyone has picked, so picking in turn shows no more than picking at once. */
function passPacks(state: BoosterState): void {
  const { packs, hands, discards } = state;
  state.passes++;
  if (state.passes < PICKS_PER_ROUND) {
    // Ruling: first packs pass left, to the next seat, and second packs right.
    const from = state.round === 0 ? packs.length - 1 : 1;
    state.packs = packs.map((_, seat) => at(packs, (seat + from) % packs.length));
    if (at(packs, 0).length > 1) return;
  }
  // A pack's last card needs no decision: four players keep it, and three discard it.
  const destination = state.passes < PICKS_PER_ROUND ? hands : discards;
  for (const [seat, pack] of state.packs.entries()) at(destination, seat).push(...pack);
  state.round++;
  state.passes = 0;
  openPacks(state);
}

function facesIn(state: BoosterState): (ids: readonly number[]) => Pile[] {
  return (ids) => ids.map((id) => at(state.cards, id));
}

export function tableView(state: BoosterState): BoosterTable {
  const { firstSeat, round, passes, hands, discards } = state;
  const faces = facesIn(state);
  const revealed =
    toAct(state) === null ? { drafted: hands.map(faces), discarded: discards.map(faces) } : null;
  return {
    firstSeat,
    round,
    passes,
    waiting: [...state.waiting],
    handSizes: hands.map((hand) => hand.length),
    packSizes: state.packs.map((pack) => pack.length),
    history: [...state.history],
    revealed,
    layout: revealed && pileDraftLayout(revealed.drafted, firstSeat, state.colonies),
  };
}

export function seatView(state: BoosterState, seat: Seat): BoosterSeatView {
  const faces = facesIn(state);
  return {
    pack: seat === toAct(state) ? faces(at(state.packs, seat)) : [],
    hand: faces(at(state.hands, seat)),
    discarded: faces(at(state.discards, seat)),
  };
}

export function knowledge(state: BoosterState, seat: Seat): BoosterKnowledge {
  return {
    ...seatView(state, seat),
    seat,
    table: tableView(state),
    passed: at(state.passed, seat).map(facesIn(state)),
  };
}
