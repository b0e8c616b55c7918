import type { Card } from "../card.ts";
import { gardens } from "../cards/base.ts";
import { readBuyList } from "./buy-list.ts";
import type { Plan } from "./plan.ts";

const listOf = (...lines: string[]): Plan["list"] => readBuyList(lines.join(","));

/** First ideas for any pool, which name many cards and are cut down to the cards at hand. */
export const STYLES = {
  money: {
    terminals: 2,
    money: 7,
    wealth: 16,
    list: listOf(
      "Province,Duchy@2,Witch*2,Duchy@4,Estate@2,Artisan*1,Gold,Duchy@5,Gardens@5,Adventurer*1",
      "Sentry*2,Bandit*1,Council Room*1,Laboratory,Library*1,Market,Mine*1,Festival*1",
      "Militia*1,Smithy*1,Smithy*2+6,Moneylender*1,Remodel*1,Bureaucrat*1,Poacher*2,Feast*1,Thief*1,Moat*2+5",
      "Silver*1,Chapel*1,Silver*2,Throne Room*1+6,Spy*1,Merchant*3,Vassal*1,Chancellor*1,Woodcutter*1,Workshop*1",
      "Harbinger*1,Village*1,Silver,Estate@3,Moat*1,Cellar*1",
    ),
  },
  engine: {
    terminals: 2,
    money: 6,
    wealth: 17,
    list: listOf(
      "Province,Duchy@2,Estate@1,Witch*1,Sentry*2,Witch*2,Artisan*1,Bandit*1,Gold*1,Market*1,Council Room*1,Laboratory",
      "Duchy@3,Gold*3,Sentry*3,Library*2,Festival*2,Market,Gold,Mine*1,Moneylender*1,Militia*1+3,Remodel*1,Gardens@3",
      "Throne Room*2+5,Smithy*4+3,Woodcutter*1+5,Workshop*1,Village+3,Poacher*3+3,Silver*1,Chapel*1,Militia*1,Silver*2",
      "Vassal*3,Merchant*4,Estate@2,Spy*2,Harbinger*1,Silver,Moat*2,Cellar*1+3",
    ),
  },
  slog: {
    terminals: 4,
    money: 7,
    wealth: 0,
    list: listOf(
      "Province,Witch*2,Duchy@4,Artisan*2,Bandit*2,Gold*2,Duchy@6,Gardens@6,Gardens+10,Gold,Market,Festival*1,Council Room*1",
      "Bureaucrat*2,Militia*1,Smithy*1,Thief*2,Workshop*2,Woodcutter*2,Estate@3,Silver,Estate@4,Moat*1,Cellar*1",
    ),
  },
  rush: {
    terminals: 6,
    money: 7,
    wealth: 0,
    list: listOf(
      "Province,Witch*2,Artisan*1,Workshop*4,Woodcutter*2,Bureaucrat*2,Market*2,Festival*1,Gardens+3,Workshop,Duchy+4",
      "Woodcutter,Estate+8,Silver,Copper+5",
    ),
  },
} satisfies Record<string, Plan>;

export function isKingdom({ isAction, id }: Card): boolean {
  return isAction || id === gardens.id;
}

export function kingdomOf({ list }: Plan): Card[] {
  return [...new Set(list.map(({ card }) => card))].filter(isKingdom);
}

/** The plan without the Kingdom cards that are not among these. */
export function cutTo(whole: Plan, cards: readonly Card[]): Plan {
  return { ...whole, list: whole.list.filter(({ card }) => !isKingdom(card) || cards.includes(card)) };
}

const COLONIES = readBuyList("Colony,Platinum");

/** With Colonies, lesser Victory cards wait longer. */
export function forColonies(whole: Plan): Plan {
  const later = whole.list.map((entry) =>
    entry.card.isVictory ? { ...entry, provinces: entry.card.cost < 8 ? entry.provinces - 1 : 6 } : entry,
  );
  return { ...whole, list: [...COLONIES, ...later] };
}
