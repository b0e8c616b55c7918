import { at, groupBy } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { PILES_TO_END } from "../../table/layout.ts";
import { cardIn } from "../cards/catalogue.ts";
import { province } from "../core/basic.ts";
import { byCost, type Card, namesOf } from "../core/card.ts";
import { emptyPiles, lastPile, pointsOf } from "../core/ending.ts";
import { staying } from "../core/play.ts";
import { knownTop } from "../core/seen.ts";
import { pendingOf } from "../core/stack.ts";
import { cardsOf, owns, type Player, type PlayState, playerAt, ZONE_NAMES, ZONES } from "../core/state.ts";
import { costOf, hasPile, stock } from "../core/supply.ts";
import { isFaceUp } from "../core/zones.ts";
import type {
  CardCount,
  MatView,
  Outcome,
  PileView,
  PlaySeatView,
  PlayTable,
  SeatAtPlay,
  StandingAnswer,
} from "./contract.ts";
import { decisionOf, leftToDo, purchasesOf } from "./decision.ts";
import { alwaysOf, playableCards, withTreasuresPlayed } from "./moves.ts";
import { type TableState, winnersAt } from "./rules.ts";

function counted(cards: readonly Card[]): CardCount[] {
  const kinds = groupBy(
    cards.toSorted((a, b) => byCost(b, a)),
    ({ name }) => name,
  );
  return [...kinds].map(([name, { length }]) => ({ name, copies: length }));
}

function tokensAt({ tokens }: PlayState, pile: number | null, seat: Seat | null): CardCount[] {
  return counted(
    tokens.filter((token) => token.pile === pile && token.seat === seat).map(({ card }) => card),
  );
}

function pilesOf(state: PlayState, seat: Seat | null): PileView[] {
  return state.setting.piles.flatMap(({ card, size, owner, countsToEnd }, place) => {
    if (owner !== seat) return [];
    const [left, tokens] = [at(state.left, place), tokensAt(state, place, null)];
    return [{ name: card.name, cost: costOf(state, card), left, size, countsToEnd, tokens }];
  });
}

function matsOf(player: Player, isOwn: boolean): MatView[] {
  return ZONE_NAMES.flatMap((zone) => {
    const [facts, cards] = [ZONES[zone], player[zone]];
    if (!("mat" in facts) || cards.length === 0) return [];
    return [{ name: facts.mat, size: cards.length, cards: isOwn || isFaceUp(zone) ? namesOf(cards) : [] }];
  });
}

function seatAtPlay(state: PlayState, player: Player): SeatAtPlay {
  return {
    piles: pilesOf(state, player.seat),
    hand: player.hand.length,
    deck: player.deck.length,
    discard: player.discard.length,
    topDiscard: player.discard.at(-1)?.name ?? null,
    inPlay: namesOf(player.inPlay),
    staying: namesOf(staying(player)),
    revealed: namesOf(player.revealed),
    mats: matsOf(player, false),
    pointTokens: player.pointTokens,
    tokens: tokensAt(state, null, player.seat),
    points: state.passes.length > 0 && state.phase !== "over" ? null : pointsOf(state, player),
    turns: player.turns,
  };
}

function endedBy(state: TableState): Outcome["endedBy"] {
  if (state.isConceded) return "concession";
  if (lastPile(state) === 0) return stock(state, state.active, province) === 0 ? "provinces" : "colonies";
  return emptyPiles(state) >= PILES_TO_END ? "piles" : "turn-limit";
}

function outcomeOf(state: TableState): Outcome {
  return {
    winners: winnersAt(state),
    endedBy: endedBy(state),
    seats: state.players.map((player) => ({
      deck: counted(cardsOf(player)).map(({ name, copies }) => ({
        name,
        copies,
        points: copies * cardIn(state.setting, name).points(player),
      })),
      points: pointsOf(state, player),
      turns: player.turns,
      pointsByTurn: state.scores.map((points) => at(points, player.seat)),
    })),
  };
}

export function tableView(state: TableState): PlayTable {
  const pending = pendingOf(state);
  const { faces, progress, phase, actions, buys, coins } = state;
  return {
    faces,
    shared: pilesOf(state, null),
    seats: state.players.map((player) => seatAtPlay(state, player)),
    trash: counted(state.trash),
    tokens: tokensAt(state, null, null),
    emptyPiles: emptyPiles(state),
    progress,
    active: state.active.seat,
    phase,
    actions,
    buys,
    coins,
    barred: namesOf(state.barred),
    deciding: pending && { seat: pending.chooser, card: decisionOf(state, pending).card },
    log: [...state.log],
    outcome: phase === "over" ? outcomeOf(state) : null,
  };
}

function standingAnswers(state: PlayState, player: Player): StandingAnswer[] {
  return state.setting.cards.flatMap((card) => {
    const always = alwaysOf(card);
    const mayOwn = hasPile(state, player, card) || owns(player, card) > 0;
    return always && mayOwn ? [{ card: card.name, always, answer: player.standing[card.name] ?? null }] : [];
  });
}

function coinsInReach(state: PlayState): number {
  const canPlayOn = state.phase === "action" || state.phase === "treasure";
  return canPlayOn ? withTreasuresPlayed({ ...state, stack: [] }).coins : state.coins;
}

export function seatView(state: PlayState, seat: Seat): PlaySeatView {
  const player = playerAt(state, seat);
  const pending = pendingOf(state);
  const isFree = player === state.active && !pending && state.phase !== "over";
  const group = (card: Card): number => (card.isAction ? 0 : card.isTreasure ? 1 : 2);
  const playable = isFree ? playableCards(state) : [];
  return {
    hand: namesOf(player.hand.toSorted((a, b) => group(a) - group(b) || byCost(b, a))),
    owned: counted(cardsOf(player)),
    points: pointsOf(state, player),
    mats: matsOf(player, true),
    topOfDeck: namesOf(knownTop(player, seat)),
    decision: pending?.chooser === seat ? decisionOf(state, pending) : null,
    coinsInReach: player === state.active ? coinsInReach(state) : 0,
    playedAlone: namesOf(playable.filter((card) => card.isTreasure && card.played === "by-itself")),
    purchases: isFree ? purchasesOf(state) : [],
    standing: standingAnswers(state, player),
    leftToDo: isFree ? leftToDo(state) : null,
  };
}
