/** The one valuation of cards, hands and decks that every choice of a bot goes by. */
import { copper, curse, estate } from "../core/basic.ts";
import { type Card, copiesOf, type Valuation } from "../core/card.ts";
import { losesAtOnce } from "../core/ending.ts";
import { owns, type Player, type PlayState, playerAt } from "../core/state.ts";
import { costOf, marketOf, stock } from "../core/supply.ts";
import { DeckTotals } from "./deck.ts";
import { isWithin, winsAtOnce } from "./endgame.ts";
import {
  isTerminal,
  loadOf,
  onlyTrashes,
  strengthOf,
  timeLeft,
  WHOLE_GAME,
  worthAtPrice,
  worthOfPoints,
  yieldOf,
} from "./outlook.ts";

/** What a player is trying to build. */
export interface Taste {
  /** No Copper is trashed from a deck that would be left with fewer coins than this. */
  readonly money: number;
  /** How much it minds a card that does nothing, where 1 is usual. */
  readonly thinning: number;
  /** What gaining a card is worth to it, in coins. 0 or less for one that it does not want. */
  wants(value: Appraisal, card: Card): number;
}

const LOSING = -100;
const WINNING = 30;
/** The most coins whose best purchase is looked up. */
const DEAREST = 11;
/** How much of the worth of coins comes from what they would buy. The rest is even. */
const BY_PURCHASE = 0.6;
/** How much of a loss on one card a trashing looks past. */
const SETBACK = 2;
const NO_REWARD = (): number => 0;

/** One object serves a policy for a whole game. What it works out lasts until a deck changes. */
export class Appraisal implements Valuation {
  state!: PlayState;
  player!: Player;
  /** What the last `pickBest` was worth. */
  total = 0;
  /** Rises whenever the game or anyone's deck may have changed. */
  version = 0;
  private stamp = 0;
  private readonly taste: Taste;
  private readonly totals = new DeckTotals();
  private readonly purchases = new Float64Array(DEAREST + 1);
  private knownTime = -1;
  private isEndInReach: boolean | null = null;
  private hasTotals = false;
  private hasPurchases = false;
  private inPurchases = false;
  /** A card's `worthGaining` may weigh other gains, but those then leave out their own. */
  private isNested = false;
  /** The card whose play is being weighed, and those that a choice has taken from the hand so far. */
  private playing: Card | null = null;
  private taken: Card[] = [];
  private coinsTrashed = 0;

  constructor(taste: Taste) {
    this.taste = taste;
  }

  of(state: PlayState, player: Player): this {
    let stamp = player.turns + 64 * state.trash.length;
    for (const { size } of state.players) stamp = (Math.imul(stamp, 1021) + size) & 0xfffffff;
    if (state !== this.state || player !== this.player || stamp !== this.stamp) {
      this.state = state;
      this.player = player;
      this.stamp = stamp;
      this.version++;
      this.knownTime = -1;
      this.isEndInReach = null;
      this.hasTotals = false;
    }
    this.hasPurchases = false;
    return this;
  }

  get time(): number {
    if (this.knownTime < 0) this.knownTime = timeLeft(this.state);
    return this.knownTime;
  }

  /** The share of the game that is still to come. */
  get life(): number {
    return this.time / WHOLE_GAME;
  }

  get deck(): DeckTotals {
    if (!this.hasTotals) this.totals.of(this.state.setting, this.player);
    this.hasTotals = true;
    return this.totals;
  }

  /** The Actions that the hand will have to use, on this turn or its next. */
  private get spareActions(): number {
    const { state, playing } = this;
    if (this.player !== state.active) return 1;
    if (state.phase !== "action") return 0;
    return playing?.isAction ? Math.max(0, state.actions - 1) + playing.actions : state.actions;
  }

  /** How many copies of a card in the hand are spoken for. */
  private spokenFor(card: Card): number {
    return Number(card === this.playing) + (this.taken.length > 0 ? copiesOf(card, this.taken) : 0);
  }

  /** What the turn is set to spend, or -1 while cards are still to be drawn. */
  private get purse(): number {
    const { state, player } = this;
    const mayAct = this.spareActions > 0;
    let coins = player === state.active ? state.coins : 0;
    let byAction = 0;
    for (const card of player.hand) {
      if (card.isTreasure) coins += card.advice.typical.coins;
      else if (mayAct && card.isAction && card !== this.playing) {
        if (card.cards > 0) return -1;
        byAction = Math.max(byAction, card.coins);
      }
    }
    for (const card of this.taken) if (card.isTreasure) coins -= card.advice.typical.coins;
    return Math.round(coins + byAction);
  }

  /** The worth of the best card to be had for so many coins. */
  spend(coins: number): number {
    const { purchases, state, player } = this;
    if (!this.hasPurchases) {
      purchases.fill(0);
      this.inPurchases = true;
      for (const card of marketOf(state, player)) {
        const cost = Math.min(DEAREST, costOf(state, card));
        if (stock(state, player, card) > 0)
          purchases[cost] = Math.max(purchases[cost] as number, this.gain(card));
      }
      for (let cost = 1; cost <= DEAREST; cost++)
        purchases[cost] = Math.max(purchases[cost] as number, purchases[cost - 1] as number);
      this.inPurchases = false;
      this.hasPurchases = true;
    }
    return purchases[Math.max(0, Math.min(DEAREST, Math.round(coins)))] as number;
  }

  /** A negative amount is a loss. */
  coins(amount: number): number {
    if (amount === 0 || this.inPurchases) return amount;
    const purse = this.player === this.state.active && this.state.buys > 1 ? -1 : this.purse;
    if (purse < 0) return amount;
    return (1 - BY_PURCHASE) * amount + BY_PURCHASE * (this.spend(purse + amount) - this.spend(purse));
  }

  private averageCard(withActions: boolean): number {
    const { coins, treasureCoins, cards } = this.deck;
    return (withActions ? coins + 1.1 * cards : treasureCoins) / Math.max(1, this.player.size);
  }

  cards(amount: number): number {
    if (amount <= 0) return 0;
    const { deck, discard } = this.player;
    return Math.min(amount, deck.length + discard.length) * (0.15 + this.averageCard(this.spareActions > 0));
  }

  actions(amount: number): number {
    if (amount === 0) return 0;
    const spare = this.playing ? this.state.actions - 1 : this.state.actions;
    let stranded = -spare - Number(this.playing?.isAction ?? false);
    for (const card of this.player.hand) if (card.isAction) stranded += spare > 0 ? loadOf(card) : 1;
    if (stranded > 0) return 3.2 * Math.min(amount, stranded) + 0.8 * Math.max(0, amount - stranded);
    return spare > 0 ? 0.05 : (2 * this.deck.actionCards) / (this.player.size + 1);
  }

  buys(amount: number): number {
    return amount > 0 && this.state.buys === 1 && this.purse > 10 ? 2.5 : 0.1 * amount;
  }

  points(amount: number): number {
    return amount * (1.4 - 0.6 * this.life);
  }

  /** The harm of a card that does nothing. */
  private get clutter(): number {
    return 3.6 * this.taste.thinning * this.life * this.life;
  }

  private isSpent(card: Card): boolean {
    if (!onlyTrashes(card)) return false;
    const { player } = this;
    const coppers = this.deck.coins > this.taste.money ? owns(player, copper) : 0;
    return coppers + owns(player, estate) + owns(player, curse) === 0 || this.time < 5;
  }

  hold(card: Card): number {
    if (card.isTreasure) {
      const isTooLate = this.player === this.state.active && this.state.phase === "buy";
      return isTooLate ? 0 : -this.coins(-strengthOf(card));
    }
    if (!card.isAction || this.isSpent(card)) return 0;
    const strength = strengthOf(card);
    let room = this.spareActions;
    if (room === 0 || !isTerminal(card)) return room === 0 ? 0.02 * strength : strength;
    this.player.hand.forEach((other, place, hand) => {
      if (!other.isAction || (isTerminal(other) && strengthOf(other) < strength)) return;
      room -= loadOf(other) * (hand.indexOf(other) === place ? 1 - this.spokenFor(other) : 1);
    });
    return room < -0.5 ? 0.1 * strength : strength;
  }

  onTop(card: Card): number {
    return (this.isSpent(card) ? 0 : strengthOf(card)) - this.averageCard(true) - 0.05;
  }

  play(card: Card): number {
    const outer = this.playing;
    this.playing = this.player.hand.includes(card) ? card : null;
    const { worth, repeats } = card.advice;
    // What asks a question and says nothing of itself is worth trying.
    const own = worth ? worth(this) : card.isPlain ? 0 : 0.3 + repeats;
    const total =
      own +
      this.cards(card.cards) +
      this.actions(card.actions) +
      this.buys(card.buys) +
      this.coins(card.coins);
    this.playing = outer;
    return total;
  }

  /** Whether gaining the card would end the game with this player behind. */
  loses(card: Card): boolean {
    this.isEndInReach ??= isWithin(this.state, 1);
    return this.isEndInReach && losesAtOnce(this.state, this.player, card);
  }

  gain(card: Card): number {
    if (this.loses(card)) return LOSING;
    if (this.isEndInReach && winsAtOnce(this.state, this.player, card)) return WINNING;
    const wanted = this.taste.wants(this, card);
    if (wanted > 0) return wanted + this.besides(card);
    if (card.isCurse) return this.points(-1) - this.clutter;
    if (card.isAction || card.isTreasure) {
      // It is as bad as the Copper that might be trashed to gain it.
      const junk = card.cost <= 2 && card.actions === 0 ? 0.4 * this.clutter : 0;
      return this.life * (0.1 * card.cost - (isTerminal(card) || card.cost === 0 ? 1.5 : 0.9)) - junk - 0.01;
    }
    return Math.min(-0.01, this.points(card.points(this.player)) - 1.5 * this.clutter);
  }

  /** What gaining the card would bring now, beyond having it. */
  besides(card: Card): number {
    if (this.isNested || !card.advice.worthGaining) return 0;
    const wasInPurchases = this.inPurchases;
    this.isNested = this.inPurchases = true;
    const worth = card.advice.worthGaining(this);
    this.isNested = false;
    this.inPurchases = wasInPurchases;
    return worth;
  }

  bestGain(most: number, least = 0, only?: (card: Card) => boolean): number {
    const { state, player } = this;
    let best = Number.NEGATIVE_INFINITY;
    for (const card of marketOf(state, player)) {
      const cost = costOf(state, card);
      if (cost > most || cost < least || stock(state, player, card) === 0 || (only && !only(card))) continue;
      best = Math.max(best, this.gain(card));
    }
    return best === Number.NEGATIVE_INFINITY ? 0 : best;
  }

  trash(card: Card): number {
    if (card.isCurse) return this.points(1) + this.clutter;
    const points = card.isVictory ? card.points(this.player) : 0;
    if (!card.isAction && !card.isTreasure) {
      const isPrized = points > 1 || card.advice.grows || this.taste.wants(this, card) > 0.5;
      return isPrized ? -worthOfPoints(Math.max(points, 1)) : this.clutter - this.points(points);
    }
    if (card === copper) {
      const isSpare = this.deck.coins - this.coinsTrashed > this.taste.money;
      return isSpare ? 0.6 * this.clutter - 0.4 : -0.3 - Math.max(0, 5 - this.deck.coins + this.coinsTrashed);
    }
    if (this.isSpent(card)) return 0.4 * this.clutter;
    const keeps = worthAtPrice(Math.max(Math.min(card.cost, 3 + 2 * strengthOf(card)), 1.2 * yieldOf(card)));
    return -keeps * (0.25 + 0.75 * this.life) - this.points(points);
  }

  /**
   * Takes the best card again and again: `least` of them, and then up to `most` while any is worth it. Each is
   * scored with those before it gone from the hand, and from the deck too if they are trashed.
   */
  pickBest(
    cards: readonly Card[],
    least: number,
    most: number,
    score: (card: Card) => number,
    fate: Fate,
  ): Card[] {
    const [outerTaken, outerTrashed] = [this.taken, this.coinsTrashed];
    const left = cards.slice();
    const picks: Card[] = [];
    if (fate.leavesHand) this.taken = picks;
    // A hand that buys nothing anyway may as well lose more, so trashing looks past a card that is not worth it.
    const looksOn = fate.leavesHand && fate.isTrashed;
    let [total, kept, keptTotal] = [0, 0, 0];
    while (picks.length < most && left.length > 0) {
      let [best, bestScore] = [0, Number.NEGATIVE_INFINITY];
      for (let place = 0; place < left.length; place++) {
        const card = left[place] as Card;
        // The id settles ties, so that the order of a hand never does.
        const worth = left.indexOf(card) < place ? bestScore : score(card) + card.id * 1e-7 - 1e-4;
        if (worth > bestScore) [best, bestScore] = [place, worth];
      }
      if (picks.length >= least && bestScore <= (looksOn ? -SETBACK : 0)) break;
      const [picked] = left.splice(best, 1) as [Card];
      picks.push(picked);
      if (fate.isTrashed) this.coinsTrashed += picked.advice.typical.coins;
      total += bestScore;
      if (picks.length <= least || total > keptTotal) [kept, keptTotal] = [picks.length, total];
    }
    picks.length = kept;
    [this.taken, this.coinsTrashed, this.total] = [outerTaken, outerTrashed, keptTotal];
    return picks;
  }

  private bestOfHand(least: number, most: number, score: (card: Card) => number, isTrashed: boolean): number {
    const { hand } = this.player;
    const others = this.playing ? hand.toSpliced(hand.indexOf(this.playing), 1) : hand;
    this.pickBest(others, least, most, score, { leavesHand: true, isTrashed });
    return this.total;
  }

  bestTrash(least: number, most: number, reward: (card: Card) => number = NO_REWARD): number {
    return this.bestOfHand(least, most, (card) => this.trash(card) - this.hold(card) + reward(card), true);
  }

  bestDiscard(least: number, most: number, reward: (card: Card) => number = NO_REWARD): number {
    return this.bestOfHand(
      least,
      most,
      (card) => card.advice.onDiscard - this.hold(card) + reward(card),
      false,
    );
  }

  cursing(): number {
    return stock(this.state, this.player, curse) > 0
      ? this.points(1) + this.clutter / this.taste.thinning
      : 0;
  }

  discarding(downTo: number): number {
    return 0.7 * Math.max(0, playerAt(this.state, this.player.seat, 1).hand.length - downTo);
  }
}

/** What becomes of the cards picked. */
export interface Fate {
  readonly leavesHand: boolean;
  readonly isTrashed: boolean;
}

/** For a player whose plan is not known: cards are worth what they cost, and points matter late. */
export const PLAIN_TASTE: Taste = {
  money: 7,
  thinning: 1,
  wants(value, card): number {
    if (card.isAction || card.isTreasure) return worthAtPrice(card.cost);
    const points = card.points(value.player);
    return points > 0 && value.time <= points + 1 + Number(points > 3) ? worthOfPoints(points) : 0;
  },
};
