import * as v from "valibot";
import type { Chance } from "../../engine/chance.ts";
import { findLegal, ILLEGAL_MOVE, type Seat, type Setup } from "../../engine/game.ts";
import { count } from "../../engine/words.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import type { Turn } from "./account.ts";
import { byCost, type Card, namesOf, type Offer } from "./card.ts";
import { cardNamed } from "./cards/catalogue.ts";
import { BASIC_FACES, type DominionPlay, type PlayMove } from "./public.ts";
import { countMove } from "./recount.ts";
import { newGame, settingOf } from "./setting.ts";
import { answer, pendingOf, settle } from "./stack.ts";
import { copyOf, type TableState } from "./state.ts";
import { costingUpTo } from "./supply.ts";
import { buy, canPlay, coinsInReach, endTurn, playAction, playTreasure, playTreasures } from "./turn.ts";

/** Each move brings its own luck, so that it can be recorded with the move. */
const BETWEEN_MOVES: Chance = {
  below(): never {
    throw new Error("Nothing is shuffled between moves");
  },
};

export function setup({ options, cards }: Setup<DominionPlay>, chance: Chance): TableState {
  const account: Turn[] = [];
  const state = newGame(settingOf(options), chance, account);
  return { ...state, chance: BETWEEN_MOVES, account, faces: [...BASIC_FACES, ...cards] };
}

export function toAct(state: TableState): Seat | null {
  return state.phase === "over" ? null : (pendingOf(state)?.chooser ?? state.active.seat);
}

function movesOf(kind: "play" | "buy", cards: readonly Card[]): PlayMove[] {
  return [...new Set(cards)].sort(byCost).map(({ name }) => ({ kind, card: name }));
}

/** For each kind of card on offer, the shortest answer that starts with it. Then choosing none, if that will do. */
function shortAnswers({ cards, least, most }: Offer): PlayMove[] {
  const names = most > 0 ? namesOf(cards.toSorted(byCost)) : [];
  const answers = [...new Set(names)].map((first) => [
    first,
    ...names.toSpliced(names.indexOf(first), 1).slice(0, Math.max(0, least - 1)),
  ]);
  return [...answers, ...(least === 0 ? [[]] : [])].map((chosen) => ({ kind: "choose", cards: chosen }));
}

function hasTreasureToPlay(state: TableState): boolean {
  return state.active.hand.some((card) => card.isTreasure && canPlay(state, card));
}

export function legalMoves(state: TableState): PlayMove[] {
  if (state.phase === "over") return [];
  const pending = pendingOf(state);
  if (pending) return shortAnswers(pending.offer);
  return [
    ...movesOf(
      "play",
      state.active.hand.filter((card) => canPlay(state, card)),
    ),
    ...(hasTreasureToPlay(state) ? [{ kind: "play-treasures" } as const] : []),
    ...movesOf("buy", costingUpTo(state, state.active, state.coins)),
    { kind: "end-turn" },
  ];
}

const answerSchema = v.strictObject({ kind: v.literal("choose"), cards: v.array(v.string()) });

function checkAnswer({ cards, least, most }: Offer, unchecked: unknown): Result<PlayMove> {
  if (!v.is(answerSchema, unchecked)) return fail("illegal-move", "A card is waiting for an answer.");
  const chosen = [...unchecked.cards];
  if (chosen.length < least) return fail("illegal-move", `Choose ${count(least, "card")} at least.`);
  if (chosen.length > most) return fail("illegal-move", `Choose ${count(most, "card")} at most.`);
  const left = namesOf(cards);
  for (const name of chosen) {
    if (!left.includes(name)) return fail("illegal-move", "One of those cards is not on offer.");
    left.splice(left.indexOf(name), 1);
  }
  return ok({ kind: "choose", cards: chosen });
}

export function check(state: TableState, unchecked: unknown): Result<PlayMove> {
  const pending = pendingOf(state);
  if (pending) return checkAnswer(pending.offer, unchecked);
  const inReach = hasTreasureToPlay(state) ? costingUpTo(state, state.active, coinsInReach(state)) : [];
  const purchases = inReach.map(({ name }): PlayMove => ({ kind: "play-and-buy", card: name }));
  const move = findLegal([...legalMoves(state), ...purchases], unchecked);
  return move ? ok(move) : ILLEGAL_MOVE;
}

function purchase(state: TableState, card: Card): void {
  buy(state, card);
  if (state.buys === 0) endTurn(state);
}

function carryOut(state: TableState, move: PlayMove): void {
  switch (move.kind) {
    case "choose": {
      const pending = pendingOf(state);
      if (pending) answer(state, pending, move.cards.map(cardNamed));
      break;
    }
    case "play": {
      const card = cardNamed(move.card);
      (card.isAction ? playAction : playTreasure)(state, card);
      break;
    }
    case "play-treasures":
      playTreasures(state);
      break;
    case "play-and-buy":
      playTreasures(state);
      purchase(state, cardNamed(move.card));
      break;
    case "buy":
      purchase(state, cardNamed(move.card));
      break;
    case "end-turn":
      endTurn(state);
      break;
    default:
      move satisfies never;
  }
}

export function apply(state: TableState, move: PlayMove, chance: Chance): void {
  state.chance = chance;
  countMove(state);
  carryOut(state, move);
  settle(state);
  state.chance = BETWEEN_MOVES;
}

export function clone(state: TableState): TableState {
  return { ...copyOf(state), account: [...state.account], faces: state.faces };
}
