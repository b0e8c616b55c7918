import { type Card, NONE } from "../card.ts";
import { copper, curse, duchy, estate, gold, province, silver } from "../cards/basic.ts";
import { findCard } from "../cards/catalogue.ts";
import type { Policy } from "../simulate.ts";
import { owns, type Player, type PlayState } from "../state.ts";
import { stock } from "../supply.ts";

export interface Entry {
  readonly card: Card;
  /** It is bought only while fewer are owned. */
  readonly copies: number;
  /** It is bought only with this many Provinces left, or fewer. */
  readonly provinces: number;
}

const ANY = 99;

/** Reads "Province,Duchy@4,Gold,Smithy*1,Silver". */
export function readBuyList(text: string): Entry[] {
  return text.split(",").map((entry) => {
    const [, name = "", limits = ""] = /^\s*([^*@]*?)\s*((?:[*@]\d+\s*)*)$/.exec(entry) ?? [];
    const card = findCard(name);
    if (!card) throw new Error(`"${entry}" is not a base card with an optional *copies and @Provinces.`);
    const limit = (pattern: RegExp): number => Number(pattern.exec(limits)?.[1] ?? ANY);
    return { card, copies: limit(/\*(\d+)/), provinces: limit(/@(\d+)/) };
  });
}

const DISCARD_ORDER = [curse, estate, duchy, province, copper, silver, gold];

export function listPolicy(list: readonly Entry[]): Policy {
  const buy = (state: PlayState, player: Player): Card | null =>
    list.find(
      ({ card, copies, provinces }) =>
        card.cost <= state.coins &&
        stock(state, player, card) > 0 &&
        owns(player, card) < copies &&
        stock(state, player, province) <= provinces,
    )?.card ?? null;
  const rank = (card: Card): number => (DISCARD_ORDER.includes(card) ? DISCARD_ORDER.indexOf(card) : 4.5);
  return {
    buy,
    action: (_, { hand }) =>
      hand.find((card) => card.actions > 0) ?? hand.find((card) => card.isAction) ?? null,
    answer(_, { offer, choice }): readonly Card[] {
      const cards = offer.cards.toSorted((a, b) => rank(a) - rank(b));
      if (choice.verb === "show" || choice.verb === "play" || choice.verb === "gain")
        return cards.slice(-offer.most);
      return offer.least > 0 ? cards.slice(0, offer.least) : NONE;
    },
  };
}
