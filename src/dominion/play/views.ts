import { at, groupBy, sumOf } from "../../engine/arrays.ts";
import type { Seat } from "../../engine/game.ts";
import { byCost, type Card, namesOf } from "./card.ts";
import { province } from "./cards/basic.ts";
import { cardNamed } from "./cards/catalogue.ts";
import { decisionOf, leftToDo } from "./decision.ts";
import { emptyPiles, lastPile, pointsOf, winnersOf } from "./ending.ts";
import { cardsOf } from "./knowledge.ts";
import {
  type CardCount,
  type Outcome,
  PILES_TO_END,
  type PileView,
  type PlaySeatView,
  type PlayTable,
} from "./public.ts";
import { pendingOf } from "./stack.ts";
import { playerAt, type TableState } from "./state.ts";
import { stock } from "./supply.ts";
import { coinsInReach } from "./turn.ts";

const STARTING_POINTS = 3;

export function tableView(state: TableState): PlayTable {
  const pending = pendingOf(state);
  return {
    faces: state.faces,
    shared: pilesOf(state, null),
    seats: state.players.map((player) => ({
      piles: pilesOf(state, player.seat),
      hand: player.hand.length,
      deck: player.deck.length,
      topDiscard: player.discard.at(-1)?.name ?? null,
      revealed: namesOf(player.revealed),
      points: pointsOf(state, player),
      turns: player.turns,
    })),
    trash: counted(state.trash),
    emptyPiles: emptyPiles(state),
    active: state.active.seat,
    phase: state.phase,
    actions: state.actions,
    buys: state.buys,
    coins: state.coins,
    inPlay: namesOf(state.inPlay),
    deciding: pending && { seat: pending.chooser, card: pending.task.card.name },
    account: [...state.account],
    outcome: state.phase === "over" ? outcomeOf(state) : null,
  };
}

export function seatView(state: TableState, seat: Seat): PlaySeatView {
  const player = playerAt(state, seat);
  const pending = pendingOf(state);
  const group = (card: Card): number => (card.isAction ? 0 : card.isTreasure ? 1 : 2);
  return {
    hand: namesOf(player.hand.toSorted((a, b) => group(a) - group(b) || byCost(b, a))),
    owned: counted(cardsOf(player)),
    decision: pending?.chooser === seat ? decisionOf(pending) : null,
    coinsInReach: player === state.active ? coinsInReach(state) : 0,
    leftToDo: player === state.active && !pending && state.phase !== "over" ? leftToDo(state) : null,
  };
}

function pilesOf(state: TableState, seat: Seat | null): PileView[] {
  return state.setting.piles.flatMap(({ card: { name, cost }, size, owner, countsToEnd }, place) =>
    owner === seat ? [{ name, cost, left: at(state.left, place), size, countsToEnd }] : [],
  );
}

function counted(cards: readonly Card[]): CardCount[] {
  const kinds = groupBy(
    cards.toSorted((a, b) => byCost(b, a)),
    ({ name }) => name,
  );
  return [...kinds].map(([name, { length }]) => ({ name, copies: length }));
}

function endedBy(state: TableState): Outcome["endedBy"] {
  if (lastPile(state) === 0) return stock(state, state.active, province) === 0 ? "provinces" : "colonies";
  return emptyPiles(state) >= PILES_TO_END ? "piles" : "turn-limit";
}

function outcomeOf(state: TableState): Outcome {
  const roundEnds = state.account.filter((turn, index) => state.account[index + 1]?.number !== turn.number);
  return {
    winners: winnersOf(state),
    endedBy: endedBy(state),
    seats: state.players.map((player) => {
      const deck = counted(cardsOf(player)).map(({ name, copies }) => ({
        name,
        copies,
        points: copies * cardNamed(name).points(player),
      }));
      return {
        deck,
        points: sumOf(deck, ({ points }) => points),
        turns: player.turns,
        pointsByTurn: [STARTING_POINTS, ...roundEnds.map(({ points }) => at(points ?? [], player.seat))],
      };
    }),
  };
}
