import type { Card } from "../core/card.ts";
import { HAND_SIZE } from "../core/options.ts";
import { owns, type Player, type Setting } from "../core/state.ts";
import { loadOf, onlyTrashes } from "./outlook.ts";

/** The share of a deck that a turn draws, if it has the Actions. */
function reachOf(size: number, cards: number): number {
  return HAND_SIZE / Math.max(HAND_SIZE, size - cards);
}

/** Sums over all that a player owns. */
export class DeckTotals {
  size = 0;
  coins = 0;
  treasureCoins = 0;
  cards = 0;
  buys = 0;
  /** Terminals less villages. */
  load = 0;
  /** The same, of the terminals that draw. */
  drawLoad = 0;
  actionCards = 0;
  trashers = 0;
  attacks = 0;
  growers = 0;
  reach = 0;
  /** The coins of a usual turn. */
  income = 0;
  private terminals = 0;
  private terminalCoins = 0;
  private terminalCards = 0;

  of({ cards }: Setting, player: Player): this {
    this.size = this.coins = this.treasureCoins = this.cards = this.buys = this.load = this.drawLoad = 0;
    this.actionCards = this.trashers = this.attacks = this.growers = 0;
    this.terminals = this.terminalCoins = this.terminalCards = 0;
    for (const card of cards) if (owns(player, card) > 0) this.add(card, owns(player, card));
    this.reach = reachOf(this.size, this.cards);
    this.income = this.incomeWith(null);
    return this;
  }

  private add(card: Card, copies: number): void {
    const { typical, trashes, grows } = card.advice;
    this.size += copies;
    this.coins += copies * typical.coins;
    this.buys += copies * typical.buys;
    if (trashes) this.trashers += copies;
    if (grows) this.growers += copies;
    if (card.isAttack) this.attacks += copies;
    if (!card.isAction) {
      this.treasureCoins += copies * typical.coins;
      return;
    }
    const load = onlyTrashes(card) ? 0 : copies * loadOf(card);
    this.cards += copies * typical.cards;
    this.actionCards += copies;
    this.load += load;
    if (load < 0 || card.cards > 0) this.drawLoad += load;
    if (load <= 0) return;
    this.terminals += load;
    this.terminalCoins += load * typical.coins;
    this.terminalCards += load * typical.cards;
  }

  /** With one more card in the deck. Terminals count only as often as there is an Action for them. */
  incomeWith(card: Card | null): number {
    const coins = card?.advice.typical.coins ?? 0;
    const cards = card?.isAction ? card.advice.typical.cards : 0;
    const load = card ? loadOf(card) : 0;
    const terminal = Math.max(0, load);
    const size = this.size + (card ? 1 : 0);
    const reach = reachOf(size, this.cards + cards);
    const terminals = (this.terminals + terminal) * reach;
    const villages = terminals - (this.load + load) * reach;
    // A smooth form of "all that are beyond the Actions", since hands differ.
    const crowding = terminals / (1 + 0.85 * villages);
    const unplayed = 1 - 1 / Math.sqrt(1 + 0.8 * crowding * crowding);
    return (
      (this.coins + coins - unplayed * (this.terminalCoins + terminal * coins)) *
      reachOf(size, this.cards + cards - unplayed * (this.terminalCards + terminal * cards))
    );
  }
}
