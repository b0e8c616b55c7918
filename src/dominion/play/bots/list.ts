/** A buy list: the baseline of published simulators. */
import { findCard } from "../cards/catalogue.ts";
import { copper, province } from "../core/basic.ts";
import type { Card } from "../core/card.ts";
import type { Policy } from "../core/simulate.ts";
import type { Answer, Pending } from "../core/stack.ts";
import { owns, type Player, type PlayState } from "../core/state.ts";
import { costOf, isForSale, stock } from "../core/supply.ts";
import { answerFor } from "./answers.ts";
import { Appraisal, type Taste } from "./appraisal.ts";
import { worthAtPrice, worthOfPoints } from "./outlook.ts";

const ANY = 99;

export interface Entry {
  readonly card: Card;
  /** It is bought only while fewer are owned. */
  readonly copies: number;
  /** It is bought only with this many Provinces left, or fewer. */
  readonly provinces: number;
  /** It is bought only from this turn on. */
  readonly turn: number;
}

/** Reads "Province+7,Duchy@4,Gold,Smithy*1,Silver", where `*` gives copies, `@` Provinces and `+` the turn. */
export function readBuyList(text: string): Entry[] {
  return text.split(",").map((entry) => {
    const [, name = "", limits = ""] = /^([^*@+]*)((?:[*@+]\d+)*)$/.exec(entry.trim()) ?? [];
    const card = findCard(name);
    if (!card)
      throw new Error(
        `"${entry}" is not a card that can be played here, with or without limits such as *1 and @4.`,
      );
    const limit = (pattern: RegExp, otherwise: number): number =>
      Number(pattern.exec(limits)?.[1] ?? otherwise);
    return {
      card,
      copies: limit(/\*(\d+)/, ANY),
      provinces: limit(/@(\d+)/, ANY),
      turn: limit(/\+(\d+)/, 0),
    };
  });
}

/** Curses, then Victory cards, Treasures and Actions, each from the cheapest. */
function discardRank(card: Card): number {
  return card.isCurse ? 0 : (card.isAction ? 40 : card.isTreasure ? 20 : 0) + card.cost + card.id / 1000;
}

function playRank({ advice, cost, id }: Card): number {
  return (advice.typical.actions >= 1 ? 40 : advice.repeats > 0 ? 20 : 1) + cost + id / 1000;
}

function isOpen(state: PlayState, player: Player, { card, copies, provinces, turn }: Entry): boolean {
  return owns(player, card) < copies && player.turns >= turn && stock(state, player, province) <= provinces;
}

/** It follows its list to the letter, even into a loss. */
export class ListPolicy implements Policy, Taste {
  readonly money: number;
  readonly thinning: number = 1;
  private readonly list: readonly Entry[];
  private readonly value: Appraisal = new Appraisal(this);

  constructor(list: readonly Entry[]) {
    this.list = list;
    this.money = list.some(({ card }) => card === copper) ? ANY : 7;
  }

  wants({ state, player }: Appraisal, card: Card): number {
    if (!this.list.some((entry) => entry.card === card && isOpen(state, player, entry))) return 0;
    return card.isAction || card.isTreasure
      ? worthAtPrice(card.cost) + 0.1
      : worthOfPoints(card.points(player));
  }

  buy(state: PlayState, player: Player): Card | null {
    for (const entry of this.list) {
      const { card } = entry;
      if (costOf(state, card) > state.coins || !isOpen(state, player, entry)) continue;
      if (stock(state, player, card) > 0 && isForSale(state, card)) return card;
    }
    return null;
  }

  action(_: PlayState, { hand }: Player): Card | null {
    let first: Card | null = null;
    for (const card of hand) if (card.isAction && (!first || playRank(card) > playRank(first))) first = card;
    return first;
  }

  treasure(_: PlayState, { hand }: Player): Card | null {
    return hand.find((card) => card.isTreasure && card.played === "by-itself") ?? null;
  }

  kept(): null {
    return null;
  }

  answer(state: PlayState, pending: Pending): Answer {
    const { choice, offer } = pending;
    if (choice.verb !== "discard" || choice.from !== "hand" || offer.orNone)
      return answerFor(state, pending, this.value);
    return offer.cards.toSorted((a, b) => discardRank(a) - discardRank(b)).slice(0, offer.least);
  }
}
