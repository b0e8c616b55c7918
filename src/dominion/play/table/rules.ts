/** A game at a table: dealt from a set-up, and changed by moves. */
import { at, sumOf } from "../../../engine/arrays.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Seat, Setup } from "../../../engine/game.ts";
import type { Pile } from "../../cards/pile.ts";
import { PILES_TO_END, victoryPileSize } from "../../table/layout.ts";
import { cardIn, settingOf } from "../cards/catalogue.ts";
import { lastPile, pointsOf, winnersOf } from "../core/ending.ts";
import { amendTurn, type Turn } from "../core/log.ts";
import { newGame } from "../core/setup.ts";
import { answer, type Pending, pendingOf, settle } from "../core/stack.ts";
import { copyOf, type PlayState, playerAt, type Setting } from "../core/state.ts";
import { buy, endTurn, playCard, playTreasures } from "../core/turn.ts";
import type { DominionPlay, PlayMove } from "./contract.ts";
import { BASIC_FACES } from "./faces.ts";
import { toAct } from "./moves.ts";

export interface TableState extends PlayState {
  readonly log: Turn[];
  readonly faces: readonly Pile[];
  /** The furthest that the game has come. A pile can grow again. */
  progress: number;
  /** Every seat's points at the start, and after each round. */
  scores: readonly (readonly number[])[];
  /** By the seat whose turn it was. */
  isConceded: boolean;
}

/** Each move brings its own luck, so that it can be recorded with the move. */
const BETWEEN_MOVES: Chance = {
  below(): never {
    throw new Error("Nothing is shuffled between moves");
  },
};

const scoresOf = (state: PlayState): number[] => state.players.map((player) => pointsOf(state, player));

export function tableFor(setting: Setting, cards: readonly Pile[], chance: Chance): TableState {
  const log: Turn[] = [];
  const state = newGame(setting, chance, log);
  const faces = [...BASIC_FACES, ...cards];
  return {
    ...state,
    chance: BETWEEN_MOVES,
    log,
    faces,
    progress: 0,
    scores: [scoresOf(state)],
    isConceded: false,
  };
}

export function setup({ options, cards }: Setup<DominionPlay>, chance: Chance): TableState {
  return tableFor(settingOf(options), cards, chance);
}

/** Makes a legal move, and runs on to the next decision or to the end of the turn's last purchase. */
export function carryOut(state: PlayState, move: PlayMove): void {
  const named = (name: string): ReturnType<typeof cardIn> => cardIn(state.setting, name);
  switch (move.kind) {
    case "choose":
      answer(state, pendingOf(state) as Pending, move.cards.map(named));
      break;
    case "option": {
      const pending = pendingOf(state) as Pending;
      answer(
        state,
        pending,
        move.options.map((place) => at(pending.offer.options, place)),
      );
      break;
    }
    case "stand": {
      const player = playerAt(state, toAct(state) as Seat);
      player.standing = { ...player.standing, [move.card]: move.answer };
      break;
    }
    case "play":
      playCard(state, named(move.card));
      break;
    case "play-treasures":
      playTreasures(state);
      break;
    case "play-and-buy":
      playTreasures(state, named(move.card).barredBy);
      settle(state);
      buy(state, named(move.card));
      break;
    case "buy":
      buy(state, named(move.card));
      break;
    case "end-turn":
      endTurn(state);
      break;
    case "concede":
      state.phase = "over";
      break;
    default:
      move satisfies never;
  }
  settle(state);
}

/** Towards the nearer of the two endings. */
function progressOf(state: PlayState): number {
  if (state.phase === "over") return 1;
  const gone = state.setting.piles
    .flatMap(({ size, countsToEnd }, place) => (countsToEnd ? [1 - at(state.left, place) / size] : []))
    .sort((a, b) => b - a);
  const byPiles = sumOf(gone.slice(0, PILES_TO_END), (share) => share) / PILES_TO_END;
  return Math.max(byPiles, 1 - lastPile(state) / victoryPileSize(state.players.length));
}

export function apply(state: TableState, move: PlayMove, chance: Chance): void {
  const { firstSeat } = state.setting.options;
  const round = playerAt(state, firstSeat).turns;
  state.chance = chance;
  amendTurn(state.log, ({ moves }) => ({ moves: moves + 1 }));
  carryOut(state, move);
  if (state.phase === "buy" && state.buys === 0 && state.stack.length === 0)
    carryOut(state, { kind: "end-turn" });
  state.chance = BETWEEN_MOVES;
  state.isConceded = move.kind === "concede";
  state.progress = Math.max(state.progress, progressOf(state));
  if (state.phase === "over" || playerAt(state, firstSeat).turns > round)
    state.scores = [...state.scores, scoresOf(state)];
}

export function winnersAt(state: TableState): Seat[] {
  return state.isConceded ? [1 - state.active.seat] : winnersOf(state);
}

export const clone: (state: TableState) => TableState = copyOf;
