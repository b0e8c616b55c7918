import { sumOf } from "../../../../engine/arrays.ts";
import type { Seat } from "../../../../engine/game.ts";
import { count, listed } from "../../../../engine/words.ts";
import {
  allOrNone,
  among,
  type Bonus,
  type Card,
  type CardChoice,
  exactly,
  listOf,
  type Offer,
  type Option,
  type OptionChoice,
  type Read,
  type Step,
  upTo,
  type Valuation,
} from "../../core/card.ts";
import { bonusOf, type Definition } from "../../core/define.ts";
import { log } from "../../core/log.ts";
import { followText, leave, playFrom } from "../../core/play.ts";
import { without } from "../../core/seen.ts";
import { script, stop } from "../../core/stack.ts";
import { playerAt, type Task, type Zone } from "../../core/state.ts";
import { costing, costOf, gain } from "../../core/supply.ts";
import { discard, isFaceUp, topdeck, trash } from "../../core/zones.ts";
import { type Amount, amountOf, plus, subjectCost } from "./effects.ts";

type Extras = Partial<Pick<CardChoice, "yes" | "no" | "by" | "looksOpen" | "reward" | "jointReward">>;
type Words = string | CardChoice["question"];

const asking = (words: Words): CardChoice["question"] => (typeof words === "string" ? () => words : words);

export const byAttacker: Read<Seat> = (_state, _player, { owner }) => owner;
export const byLeft: Read<Seat> = (state, { seat }) => playerAt(state, seat, 1).seat;

/** Which cards of a zone may be chosen, and how many. With no number given, it is exactly one. */
export interface Picking extends Extras {
  readonly from?: Zone;
  readonly only?: (card: Card, task: Task) => boolean;
  readonly exactly?: Amount;
  readonly upTo?: number;
  readonly allOrNone?: number;
}

export const ANY_NUMBER = Number.POSITIVE_INFINITY;

/** It leaves the first card chosen as the task's subject, and how many were chosen as its mark. */
export function pick(
  verb: CardChoice["verb"],
  words: Words,
  picking: Picking,
  then?: CardChoice["resolve"],
): CardChoice {
  const { from = "hand", only, yes, no, by, looksOpen, reward, jointReward } = picking;
  return {
    verb,
    from,
    question: asking(words),
    yes,
    no,
    by,
    looksOpen,
    reward,
    jointReward,
    offer(state, player, task): Offer {
      const cards = only ? player[from].filter((card) => only(card, task)) : player[from];
      if (picking.upTo) return upTo(picking.upTo, cards);
      if (picking.allOrNone) return allOrNone(picking.allOrNone, cards);
      return exactly(amountOf(picking.exactly ?? 1, state, player, task), cards);
    },
    resolve(state, player, picks, task): void {
      task.subject = picks[0] ?? null;
      task.mark = picks.length;
      then?.(state, player, picks, task);
    },
  };
}

export function trashing(words: Words, picking: Picking = {}): CardChoice {
  const { from = "hand" } = picking;
  return pick("trash", words, picking, (state, player, picks) => trash(state, player, picks, from));
}

export function discarding(words: Words, picking: Picking & { readonly isSeen?: boolean } = {}): CardChoice {
  const { from = "hand", isSeen = isFaceUp(from) } = picking;
  return pick("discard", words, picking, (state, player, picks, task) => {
    // Others may be asked before the task is done, and are shown its subject.
    if (!isSeen) task.subject = null;
    discard(state, player, picks, from, isSeen);
  });
}

export function topdecking(words: Words, picking: Picking & { readonly isSeen?: boolean } = {}): CardChoice {
  const { from = "hand", isSeen = isFaceUp(from) } = picking;
  return pick("topdeck", words, picking, (state, player, picks, task) => {
    if (!isSeen) task.subject = null;
    topdeck(state, player, picks, from, isSeen);
  });
}

export const whichCards = ({ most }: Offer): string =>
  most === 1 ? "which card" : `which ${count(most, "card")}`;

export function discards(amount: Amount, extras: Extras = {}): CardChoice {
  return discarding((offer) => `Discard ${whichCards(offer)}?`, { ...extras, exactly: amount });
}

export const discardToThree = discards((_, { hand }) => hand.length - 3, {
  looksOpen: (_, { hand }) => hand.length > 3,
});

/** Puts every card of a zone onto the deck. Nobody else sees the order. */
export function putBack(from: Zone): CardChoice {
  return {
    verb: "order",
    from,
    question: ({ most }) => (most === 1 ? "Which goes back on top?" : "Put these back, from the top down."),
    offer: (_, player) => exactly(player[from].length - 1, player[from]),
    resolve(state, player, picks): void {
      const order = [...picks, ...picks.reduce(without, player[from] as readonly Card[])];
      topdeck(state, player, order, from, isFaceUp(from) && order.every((card) => card === order[0]));
    },
  };
}

export interface Gaining extends Extras {
  readonly upTo?: Amount;
  readonly exactly?: Amount;
  readonly to?: Zone;
  readonly only?: (card: Card, ...context: Parameters<Read<void>>) => boolean;
  /** Such as "Treasure". */
  readonly kind?: string;
  readonly isOptional?: boolean;
}

const PLACES: Partial<Record<Zone, string>> = { hand: ", to your hand", deck: ", onto your deck" };

/** Compulsory if any pile qualifies, unless it says otherwise. The task keeps track of the card. */
export function gaining(terms: Gaining): CardChoice {
  const { to = "discard", only, kind = "card", by, reward } = terms;
  const limit = terms.exactly ?? terms.upTo ?? 0;
  return {
    verb: "gain",
    by,
    reward,
    question(_, task, state): string {
      const coins = amountOf(limit, state, playerAt(state, task.seat), task);
      const cost = `costing ${terms.exactly === undefined ? "up to" : "exactly"} $${coins}`;
      return `${by ? "They gain" : "Gain"} which ${kind}, ${cost}${PLACES[to] ?? ""}?`;
    },
    offer(state, player, task): Offer {
      const most = amountOf(limit, state, player, task);
      const cards = costing(state, player, most, terms.exactly === undefined ? 0 : most);
      return (terms.isOptional ? upTo : exactly)(
        1,
        only ? cards.filter((card) => only(card, state, player, task)) : cards,
      );
    },
    resolve(state, player, [card], task): void {
      task.tracked = -1;
      if (card) gain(state, player, card, to, task);
    },
  };
}

/** Any card of the game. It is left as the task's subject. */
export function naming(words: string, extras: Extras): CardChoice {
  return {
    ...extras,
    verb: "name",
    question: () => words,
    offer: (state) => exactly(1, state.setting.cards),
    resolve(state, player, [card], task): void {
      task.subject = card ?? null;
      if (card) log(state, playerAt(state, extras.by?.(state, player, task) ?? player.seat), "name", card);
    },
  };
}

export interface YesOrNo {
  readonly yes: string;
  readonly no: string;
  /** What saying yes brings. */
  worth(value: Valuation, task: Task): number;
  /** The card to show with the question, where it is not the one that asks. With none, nothing is asked. */
  readonly about?: Read<Card | null | undefined>;
}

/** A no ends the script. */
export function may(words: Words, { yes, no, worth, about }: YesOrNo): CardChoice {
  return {
    verb: "use",
    question: asking(words),
    yes,
    no,
    reward: (value, _, task) => worth(value, task),
    offer: (state, player, task) => upTo(1, listOf(about ? about(state, player, task) : task.card)),
    resolve(_state, _player, picks, task): void {
      if (picks.length === 0) stop(task);
    },
  };
}

export function option(label: string, worth: Option["worth"], ...steps: Step[]): Option {
  return { label, worth, script: script(...steps) };
}

export function worthOf(value: Valuation, { cards, actions, buys, coins }: Bonus): number {
  return value.cards(cards) + value.actions(actions) + value.buys(buys) + value.coins(coins);
}

export function bonusOption(given: Partial<Bonus>): Option {
  const bonus = bonusOf(given);
  const parts = [
    bonus.cards && `+${count(bonus.cards, "Card")}`,
    bonus.actions && `+${count(bonus.actions, "Action")}`,
    bonus.buys && `+${count(bonus.buys, "Buy")}`,
    bonus.coins && `+$${bonus.coins}`,
  ];
  return option(listed(parts.filter(Boolean)), (value) => worthOf(value, bonus), plus(bonus));
}

export function choose(amount: Amount, ...options: Option[]): OptionChoice {
  return {
    verb: "option",
    question: ({ most }) => `Choose ${["one", "two", "three"][most - 1] ?? most}.`,
    offer: (state, player, task) =>
      among(options, Math.min(options.length, amountOf(amount, state, player, task))),
  };
}

/** A choice of what becomes of the cards in a zone, which are shown with it. With none there, nothing is asked. */
export function decideOn(
  zone: Zone,
  words: string,
  options: readonly Option[],
  by?: Read<Seat>,
): OptionChoice {
  return {
    verb: "option",
    question: () => words,
    by,
    offer: (_, player) => ({ ...among(options, Math.min(1, player[zone].length)), cards: player[zone] }),
  };
}

/** A card that plays a Duration more than once stays in play as long as the Duration does. */
export function playTimes(times: number, kind: "Action" | "Treasure"): Step[] {
  const replay: Step = (state, player, { subject, mark }) => {
    if (!subject) return;
    log(state, player, "replay", subject);
    followText(state, player, subject, mark);
  };
  return [
    pick(
      "play",
      `Play which ${kind} ${times === 2 ? "twice" : "three times"}?`,
      { upTo: 1, only: (card) => card.types.includes(kind) },
      (state, player, [card], task) => {
        if (card) task.mark = playFrom(state, player, card, "hand");
      },
    ),
    ...Array<Step>(times - 1).fill(replay),
    (state, player, task) => {
      if (task.subject?.isDuration && player.lasting.some(({ copy, stays }) => stays && copy === task.mark))
        leave(state, player, task, null, true);
    },
  ];
}

/** Trashes a card from the hand, and gains one that costs up to so much more, or exactly so much. */
export function remodelling(
  more: number,
  terms: Gaining & { readonly isExact?: boolean } = {},
): Definition & { steps: Step[] } {
  const { isExact, only } = terms;
  const reward = (value: Valuation, card: Card): number => {
    const most = costOf(value.state, card) + more;
    return value.bestGain(most, isExact ? most : 0, only as (card: Card) => boolean);
  };
  return {
    steps: [
      trashing(`Trash which card, to gain one costing ${isExact ? "exactly" : "up to"} $${more} more?`, {
        reward,
      }),
      gaining({ ...terms, [isExact ? "exactly" : "upTo"]: subjectCost(more) }),
    ],
    worth: (value) => value.bestTrash(1, 1, (card) => reward(value, card)),
    trashes: true,
  };
}

export function revealing(words: Words, picking: Picking): CardChoice {
  return pick(
    "reveal",
    words,
    picking,
    (state, player, [card]) => card && log(state, player, "reveal", card),
  );
}

/** What it is worth to leave all the cards of a zone on top of the deck. */
export function worthOnTop(zone: Zone): Option["worth"] {
  return (value) => sumOf(value.player[zone], (card) => value.onTop(card));
}
