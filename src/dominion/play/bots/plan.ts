/** A deck to build, and the policy that builds it. */
import { copper, gold, platinum, silver } from "../core/basic.ts";
import { type Card, NONE } from "../core/card.ts";
import { wouldEnd } from "../core/ending.ts";
import type { Policy } from "../core/simulate.ts";
import type { Answer, Pending } from "../core/stack.ts";
import { owns, type Player, type PlayState, type Setting } from "../core/state.ts";
import { costOf, isForSale, stock } from "../core/supply.ts";
import { nextAction, nextTreasure } from "./actions.ts";
import { answerFor } from "./answers.ts";
import { Appraisal, type Taste } from "./appraisal.ts";
import { insteadOfPenultimate, mostPoints, winningBuy } from "./endgame.ts";
import { describeCard, describeGame, FACT, newRow, type Row, weigh } from "./situation.ts";
import { type Style, TRASHING } from "./styles.ts";

export interface Want {
  readonly card: Card;
  /** What gaining the card is worth, in coins, for each unit of each fact. */
  readonly weights: Row;
  /** The part of them that is its style's lean, and so foretells nothing. */
  readonly lean: Row | null;
}

export interface Plan {
  readonly style: Style;
  readonly wants: readonly Want[];
}

/** A want as it stands now. */
export class Purchase {
  readonly want: Want;
  /** The appraisal's `version` when `general` and `liking` were worked out. */
  version = -1;
  /** From the facts about the game. */
  general = 0;
  /** With those about the card. */
  liking = 0;
  cost = 0;
  /** With all that buying it would bring. */
  worth = 0;
  /** With what the other Buys could get for the change. */
  inAll = 0;

  constructor(want: Want) {
    this.want = want;
  }
}

/** The Buys beyond the first that are planned for. */
const MOST_FURTHER = 3;
/** What a Copper is worth to a deck that has no use for it. */
const CLUTTER = -0.7;
/** The least by which a basic Treasure is worth more than the one below. */
const EDGE = 0.1;

function isInUse({ tokens, players }: PlayState, card: Card): boolean {
  return tokens.length > 0 || players.some((player) => owns(player, card) > 0);
}

export class PlanPolicy implements Policy, Taste {
  readonly money: number;
  readonly thinning: number;
  readonly plan: Plan;
  readonly value: Appraisal = new Appraisal(this);
  protected readonly facts: Row = newRow();
  private described = -1;
  private readonly purchases: readonly Purchase[];
  private readonly byId: (Purchase | undefined)[] = [];
  /** The cards of the game that add something to a purchase, and those that another can bar. */
  private readonly sidelines: readonly Card[];
  private readonly barrable: readonly Want[];

  constructor(plan: Plan, setting: Setting) {
    this.plan = plan;
    this.money = TRASHING[plan.style].money;
    this.thinning = TRASHING[plan.style].thinning;
    this.purchases = plan.wants.map((want) => new Purchase(want));
    for (const purchase of this.purchases) this.byId[purchase.want.card.id] = purchase;
    this.sidelines = setting.cards.filter(({ advice }) => advice.worthOfBuying);
    this.barrable = plan.wants.filter(({ card }) => card.barredBy);
  }

  private likingWith({ want, general }: Purchase, owned: number): number {
    describeCard(this.facts, this.value, want.card, owned);
    return general + weigh(want.weights, this.facts, FACT.firstCopy);
  }

  wants(value: Appraisal, card: Card): number {
    const purchase = this.byId[card.id];
    if (!purchase) return 0;
    if (purchase.version === value.version) return purchase.liking;
    if (this.described !== value.version) describeGame(this.facts, value, this.plan.style === "engine");
    const { weights } = purchase.want;
    purchase.version = this.described = value.version;
    purchase.general = weigh(weights, this.facts, 0, FACT.firstCopy);
    const isClutter = card === copper && value.deck.growers === 0 && value.deck.coins >= silver.cost;
    // Late in a game a Copper does too little harm for results to show it.
    purchase.liking = isClutter ? CLUTTER : this.likingWith(purchase, owns(value.player, card));
    // Weights are too rough for a deck of many Golds to see that one more still beats a Silver.
    const lesser = card === gold ? silver : card === platinum ? gold : null;
    if (lesser) purchase.liking = Math.max(purchase.liking, this.wants(value, lesser) + EDGE);
    return purchase.liking;
  }

  private affordable(value: Appraisal): Purchase[] {
    const { state, player } = value;
    const sidelines =
      this.sidelines.length > 0 ? this.sidelines.filter((card) => isInUse(state, card)) : NONE;
    const open: Purchase[] = [];
    for (const purchase of this.purchases) {
      const { card } = purchase.want;
      purchase.cost = costOf(state, card);
      if (purchase.cost > state.coins || stock(state, player, card) === 0) continue;
      if (!isForSale(state, card) || value.loses(card)) continue;
      let worth = this.wants(value, card) + value.besides(card);
      for (const { advice } of sidelines) worth += advice.worthOfBuying?.(value, card) ?? 0;
      purchase.worth = purchase.inAll = worth;
      open.push(purchase);
    }
    return open;
  }

  /** What the other Buys would get after this one. Of cards that will all be bought, the best goes first. */
  private further(first: Purchase, open: readonly Purchase[]): number {
    const { state, player } = this.value;
    const { card } = first.want;
    let change = state.coins - first.cost;
    let copiesLeft = first.cost > change || card === copper ? 0 : stock(state, player, card) - 1;
    const again = copiesLeft && first.worth - first.liking + this.likingWith(first, owns(player, card) + 1);
    let sum = 0;
    for (let buys = Math.min(MOST_FURTHER, state.buys - 1); buys > 0; buys--) {
      let next = copiesLeft > 0 && first.cost <= change && again > 0 ? first : null;
      let most = next ? again : 0;
      for (const other of open) {
        if (other.cost > change || other.worth <= most || other.worth >= first.worth) continue;
        next = other;
        most = other.worth;
      }
      if (!next) break;
      if (next === first) copiesLeft--;
      change -= next.cost;
      sum += most;
    }
    return sum;
  }

  /** Null to buy nothing, which is worth 0. */
  protected pick(open: readonly Purchase[]): Purchase | null {
    let best: Purchase | null = null;
    for (const purchase of open) if (purchase.inAll > (best?.inAll ?? 0)) best = purchase;
    return best;
  }

  buy(state: PlayState, player: Player): Card | null {
    const winner = winningBuy(state, player);
    if (winner) return winner;
    if (wouldEnd(state)) return mostPoints(state, player);
    const open = this.affordable(this.value.of(state, player));
    if (state.buys > 1)
      for (const purchase of open) if (purchase.worth > 0) purchase.inAll += this.further(purchase, open);
    const card = this.pick(open)?.want.card;
    return card ? (insteadOfPenultimate(state, player, card) ?? card) : null;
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
