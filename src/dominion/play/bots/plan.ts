import type { Card } from "../card.ts";
import { chapel, gardens, village } from "../cards/base.ts";
import { duchy, province } from "../cards/basic.ts";
import { wouldEnd } from "../ending.ts";
import type { Policy } from "../simulate.ts";
import type { Pending } from "../stack.ts";
import { owns, type Player, type PlayState } from "../state.ts";
import { stock } from "../supply.ts";
import { isTerminal, nextAction } from "./actions.ts";
import { type Aims, coinsInDeck, drawsItself, timeLeft } from "./aims.ts";
import { answerFor } from "./answers.ts";
import type { Entry } from "./buy-list.ts";
import { leadOf, losesAtOnce, winningBuy } from "./endgame.ts";

/** A deck to build. Its list's limits in Provinces are read against `timeLeft`. */
export interface Plan {
  readonly list: readonly Entry[];
  /** How many terminal Actions it will own, beyond those that its villages allow for. */
  readonly terminals: number;
  /** The coins below which it trashes no Copper. */
  readonly money: number;
  /** The coins that the deck must hold before it starts on the Provinces, unless a rival is well ahead with them. */
  readonly wealth: number;
}

/** Follows a plan, and watches the ending. */
export class PlanPolicy implements Policy, Aims {
  readonly money: number;
  readonly hoards: boolean;
  readonly plan: Plan;
  private readonly actions: readonly Card[];

  constructor(plan: Plan) {
    this.plan = plan;
    this.money = plan.money;
    this.hoards = plan.list.some(({ card, provinces }) => card === gardens && provinces >= 8);
    this.actions = [...new Set(plan.list.map(({ card }) => card))].filter(
      (card) => card !== chapel && (isTerminal(card) || card.actions > 1),
    );
  }

  /** Terminal Actions owned, less villages. Chapel soon has no use for an Action. */
  private crowding(player: Player): number {
    let terminals = 0;
    for (const card of this.actions) terminals += owns(player, card) * (1 - card.actions);
    return terminals;
  }

  /** Keeps the deck in balance, whatever order its cards come in. */
  private suits(card: Card, state: PlayState, player: Player): boolean {
    if (card === province) return timeLeft(state) <= 4 || coinsInDeck(state, player) >= this.plan.wealth;
    if (card === village) return this.crowding(player) > 0;
    if (card.cards > 1 && card.attack.length === 0 && drawsItself(state, player)) return false;
    return !isTerminal(card) || card === chapel || this.crowding(player) < this.plan.terminals;
  }

  wanted(state: PlayState, player: Player, price: number): Card | null {
    const time = timeLeft(state);
    for (const { card, copies, provinces, turn } of this.plan.list) {
      if (card.cost > price || time > provinces || player.turns < turn) continue;
      if (owns(player, card) >= copies || stock(state, player, card) === 0) continue;
      if (this.suits(card, state, player) && !losesAtOnce(state, player, card)) return card;
    }
    return null;
  }

  buy(state: PlayState, player: Player): Card | null {
    const winner = winningBuy(state, player);
    if (winner) return winner;
    if (wouldEnd(state)) return mostPoints(state, player);
    const card = this.wanted(state, player, state.coins);
    return card === province && handsOverTheWin(state, player) ? duchy : card;
  }

  action(state: PlayState, player: Player): Card | null {
    return nextAction(state, player, this);
  }

  answer(state: PlayState, pending: Pending): readonly Card[] {
    return answerFor(state, pending, this);
  }
}

function mostPoints(state: PlayState, player: Player): Card | null {
  let best: Card | null = null;
  for (const card of state.setting.scoring) {
    if (
      card.cost <= state.coins &&
      stock(state, player, card) > 0 &&
      card.points(player) > (best?.points(player) ?? 0)
    )
      best = card;
  }
  return best;
}

/** Just behind, the last Province but one lets a rival win with the last, where a Duchy takes the lead. */
function handsOverTheWin(state: PlayState, player: Player): boolean {
  if (stock(state, player, province) !== 2 || stock(state, player, duchy) < 2) return false;
  const lead = leadOf(state, player);
  return lead < 0 && lead > -3;
}
