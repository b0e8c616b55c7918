import type { Chance } from "../../engine/chance.ts";
import type { Seat, Setup } from "../../engine/game.ts";
import type { Turn } from "./account.ts";
import { byCost, type Card } from "./card.ts";
import { cardNamed } from "./cards/catalogue.ts";
import { BASIC_FACES, type DominionPlay, type PlayMove } from "./public.ts";
import { countMove } from "./recount.ts";
import { newGame, settingOf } from "./setting.ts";
import { answer, type Pending, pendingOf, settle } from "./stack.ts";
import { copyOf, type TableState } from "./state.ts";
import { costingUpTo } from "./supply.ts";
import { buy, canPlay, endTurn, playAction, playTreasure, playTreasures } from "./turn.ts";
import { remove } from "./zones.ts";

/** Each move brings its own luck, so that it can be recorded with the move. */
const BETWEEN_MOVES: Chance = {
  below(): never {
    throw new Error("Nothing is shuffled between moves");
  },
};

export function setup({ options, cards }: Setup<DominionPlay>, chance: Chance): TableState {
  const account: Turn[] = [];
  const state = newGame(settingOf(options), chance, account);
  return { ...state, chance: BETWEEN_MOVES, account, faces: [...BASIC_FACES, ...cards], picked: [] };
}

export function toAct(state: TableState): Seat | null {
  return state.phase === "over" ? null : (pendingOf(state)?.chooser ?? state.active.seat);
}

function movesOf(kind: "play" | "buy" | "pick", cards: readonly Card[]): PlayMove[] {
  return [...new Set(cards)].sort(byCost).map(({ name }) => ({ kind, card: name }));
}

export function legalMoves(state: TableState): PlayMove[] {
  if (state.phase === "over") return [];
  const pending = pendingOf(state);
  if (pending) {
    const unpicked = [...pending.offer.cards];
    for (const card of state.picked) remove(unpicked, card);
    const picks = movesOf("pick", unpicked);
    return state.picked.length >= pending.offer.least ? [...picks, { kind: "done" }] : picks;
  }
  const playable = state.active.hand.filter((card) => canPlay(state, card));
  return [
    ...movesOf("play", playable),
    ...(playable.some((card) => card.isTreasure) ? [{ kind: "play-treasures" } as const] : []),
    ...movesOf("buy", costingUpTo(state, state.active, state.coins)),
    { kind: "end-turn" },
  ];
}

export function apply(state: TableState, move: PlayMove, chance: Chance): void {
  state.chance = chance;
  countMove(state);
  const card = "card" in move ? cardNamed(move.card) : null;
  const pending = pendingOf(state);
  if (pending) pick(state, pending, card);
  else if (move.kind === "play-treasures") playTreasures(state);
  else if (!card) endTurn(state);
  else if (move.kind === "play") (card.isAction ? playAction : playTreasure)(state, card);
  else {
    buy(state, card);
    if (state.buys === 0) endTurn(state);
  }
  settle(state);
  state.chance = BETWEEN_MOVES;
}

function pick(state: TableState, pending: Pending, card: Card | null): void {
  if (card) state.picked.push(card);
  if (!card || state.picked.length === pending.offer.most) answer(state, pending, state.picked.splice(0));
}

export function clone(state: TableState): TableState {
  return { ...copyOf(state), account: [...state.account], faces: state.faces, picked: [...state.picked] };
}
