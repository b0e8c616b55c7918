/** A deck to build, and the policy that builds it. */
import { colony, province, silver } from "../core/basic.ts";
import type { Card } from "../core/card.ts";
import { wouldEnd } from "../core/ending.ts";
import type { Policy } from "../core/simulate.ts";
import type { Answer, Pending } from "../core/stack.ts";
import { owns, type Player, type PlayState, type Setting } from "../core/state.ts";
import { costOf, isForSale, marketOf, stock } from "../core/supply.ts";
import { nextAction, nextTreasure } from "./actions.ts";
import { answerFor } from "./answers.ts";
import { Appraisal, type Taste } from "./appraisal.ts";
import { insteadOfPenultimate, mostPoints, winningBuy } from "./endgame.ts";
import {
  isTerminal,
  isVillage,
  loadOf,
  onlyTrashes,
  strengthOf,
  worthAtPrice,
  worthOfPoints,
  yieldOf,
} from "./outlook.ts";

export const ANY = 99;

export interface Want {
  readonly card: Card;
  /** It is bought for what it does only while fewer are owned. */
  readonly copies: number;
  /** Its place among the others, as a price: Silver's is 3 and Gold's 6. */
  readonly rank: number;
  /** It is bought for its points once `timeLeft` is this or less. */
  readonly from: number;
}

export interface Terms extends Pick<Taste, "money" | "thinning"> {
  /** How many terminals a small deck will own, beyond those that its villages allow for. */
  readonly terminals: number;
  /** The turn on which it starts on the best Victory card, unless that card's `from` comes first. */
  readonly greening: number;
}

export interface Plan extends Terms {
  readonly wants: readonly Want[];
}

export function bestVictoryCard({ options }: Setting): Card {
  return options.colonies ? colony : province;
}

/** From the first copy to the last, a card falls this far in rank, so that like cards are bought in turn. */
const FADE = 0.8;
/** The turn from which it overpays for nothing, and buys no card that only trashes. */
const OPENING = 8;
/** The rank of what is only bought when Silver cannot be. */
const SPARE = 2.6;

/** Past a small deck, there is room for one more terminal among every so many cards. */
const SMALL_DECK = 14;
const CARDS_FOR_TERMINAL = 9;

export class PlanPolicy implements Policy, Taste {
  readonly money: number;
  readonly thinning: number;
  readonly plan: Plan;
  readonly value: Appraisal = new Appraisal(this);
  private readonly byId: (Want | undefined)[] = [];
  private readonly best: Card;
  /** The cards of the game that add something to a purchase, and those that another can bar. */
  private readonly sidelines: readonly Card[];
  private readonly barrable: readonly Want[];

  constructor(plan: Plan, setting: Setting) {
    this.plan = plan;
    this.money = plan.money;
    this.thinning = plan.thinning;
    this.best = bestVictoryCard(setting);
    for (const want of plan.wants) if (want.copies > 0 || want.from > 0) this.byId[want.card.id] = want;
    this.sidelines = setting.cards.filter(({ advice }) => advice.worthOfBuying);
    this.barrable = plan.wants.filter(({ card, copies }) => card.barredBy && copies > 0);
  }

  /** Keeps the deck in balance, whatever order its cards come in. */
  private rankOf({ deck, player }: Appraisal, { card, copies, rank }: Want): number {
    const owned = owns(player, card);
    if (owned >= copies) {
      if (card === silver) return deck.coins < 6 ? rank : 0;
      return copies > 0 && card.isTreasure && card.coins > 2 ? SPARE : 0;
    }
    const most =
      player.turns < OPENING || card.isAttack ? rank : Math.max(card.cost + 1.9, strengthOf(card) + 2);
    const faded = Math.min(most, copies < ANY ? rank - (FADE * owned) / copies : rank);
    if (!card.isAction) return faded;
    if (onlyTrashes(card)) return player.turns < OPENING ? faded : 0;
    if (card.advice.repeats > 0) return deck.actionCards * 5 > player.size ? faded : 0;
    if (isVillage(card) && yieldOf(card) < 3) {
      if (deck.load > this.plan.terminals - 0.5) return faded + 0.8;
      return deck.load > 0.5 ? faded : Math.min(faded, yieldOf(card) > 1.5 ? card.cost + 0.2 : SPARE);
    }
    const room =
      this.plan.terminals + Math.max(0, player.size - deck.actionCards - SMALL_DECK) / CARDS_FOR_TERMINAL;
    if (isTerminal(card) && deck.load + loadOf(card) > room + 0.3) return 0;
    const isDrawingAll = deck.cards > player.size - 3 && card.advice.typical.cards > 1.5 && !card.isAttack;
    return isDrawingAll ? faded - 2 : faded;
  }

  wants(value: Appraisal, card: Card): number {
    const want = this.byId[card.id];
    if (!want) return 0;
    const rank = want.copies > 0 ? this.rankOf(value, want) : 0;
    const forUse = rank > 0 ? worthAtPrice(rank) * (0.55 + 0.45 * value.life) : 0;
    if (!card.isVictory) return forUse;
    const isBest = card === this.best;
    if (value.time > want.from && !(isBest && value.player.turns >= this.plan.greening))
      return isBest ? SPARE : forUse;
    const points = card.points(value.player) + (card.advice.grows ? 2 * value.life : 0);
    return points > 0 ? worthOfPoints(points) + 0.3 * forUse : forUse;
  }

  buy(state: PlayState, player: Player): Card | null {
    const winner = winningBuy(state, player);
    if (winner) return winner;
    if (wouldEnd(state)) return mostPoints(state, player);
    const value = this.value.of(state, player);
    const sidelines = this.sidelines.filter(
      (card) => state.tokens.length > 0 || state.players.some((other) => owns(other, card) > 0),
    );
    let [best, bestWorth]: [Card | null, number] = [null, 0];
    for (const card of marketOf(state, player)) {
      const change = state.coins - costOf(state, card);
      if (change < 0 || (sidelines.length === 0 && !this.byId[card.id])) continue;
      if (stock(state, player, card) === 0 || !isForSale(state, card)) continue;
      let worth = value.gain(card);
      for (const { advice } of sidelines) worth += advice.worthOfBuying?.(value, card) ?? 0;
      // Of two cards that will both be bought, the better goes first.
      const inAll = worth > 0 && state.buys > 1 ? worth + 0.95 * value.spend(change) : worth;
      if (inAll > bestWorth) [best, bestWorth] = [card, inAll];
    }
    return best && (insteadOfPenultimate(state, player, best) ?? best);
  }

  action(state: PlayState, player: Player): Card | null {
    return nextAction(this.value.of(state, player));
  }

  treasure(state: PlayState, player: Player): Card | null {
    return nextTreasure(this.value.of(state, player));
  }

  kept(state: PlayState, player: Player): Card | null {
    for (const { card } of this.barrable) {
      let [all, others] = [state.coins, state.coins];
      for (const held of player.hand) {
        if (held.isTreasure) all += held.coins;
        if (held.isTreasure && held !== card.barredBy) others += held.coins;
      }
      if (others < costOf(state, card) || stock(state, player, card) === 0 || !isForSale(state, card))
        continue;
      if (this.value.of(state, player).gain(card) >= this.value.spend(all)) return card.barredBy;
    }
    return null;
  }

  answer(state: PlayState, pending: Pending): Answer {
    return answerFor(state, pending, this.value);
  }
}
