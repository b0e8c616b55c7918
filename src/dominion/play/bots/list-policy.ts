import type { Card } from "../card.ts";
import { throneRoom } from "../cards/base.ts";
import { copper, curse, province } from "../cards/basic.ts";
import type { Policy } from "../simulate.ts";
import type { Pending } from "../stack.ts";
import { owns, type Player, type PlayState } from "../state.ts";
import { stock } from "../supply.ts";
import type { Aims } from "./aims.ts";
import { answerFor } from "./answers.ts";
import type { Entry } from "./buy-list.ts";

/** Curses, then Victory cards, Treasures and Actions, each from the cheapest. */
function discardRank(card: Card): number {
  return card === curse ? 0 : (card.isVictory ? 0 : card.isTreasure ? 20 : 40) + card.cost + card.id / 1000;
}

function playRank(card: Card): number {
  return (card.actions > 0 ? 40 : card === throneRoom ? 20 : 1) + card.cost + card.id / 1000;
}

/** The baseline of published simulators: it follows its list to the letter, even into a loss. */
export class ListPolicy implements Policy, Aims {
  readonly money = 7;
  readonly hoards: boolean;
  private readonly list: readonly Entry[];

  constructor(list: readonly Entry[]) {
    this.list = list;
    this.hoards = list.some(({ card }) => card === copper);
  }

  wanted(state: PlayState, player: Player, price: number): Card | null {
    for (const { card, copies, provinces, turn } of this.list) {
      if (card.cost > price || owns(player, card) >= copies || player.turns < turn) continue;
      if (stock(state, player, card) > 0 && stock(state, player, province) <= provinces) return card;
    }
    return null;
  }

  buy(state: PlayState, player: Player): Card | null {
    return this.wanted(state, player, state.coins);
  }

  action(_: PlayState, { hand }: Player): Card | null {
    let first: Card | null = null;
    for (const card of hand) if (card.isAction && (!first || playRank(card) > playRank(first))) first = card;
    return first;
  }

  answer(state: PlayState, pending: Pending): readonly Card[] {
    const { choice, offer } = pending;
    if (choice.verb !== "discard" || offer.least === 0) return answerFor(state, pending, this);
    return offer.cards.toSorted((a, b) => discardRank(a) - discardRank(b)).slice(0, offer.least);
  }
}
