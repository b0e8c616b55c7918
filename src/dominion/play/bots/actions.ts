import type { Card } from "../card.ts";
import * as base from "../cards/base.ts";
import { bandit, militia, witch } from "../cards/base-attacks.ts";
import { adventurer, feast } from "../cards/base-first-edition.ts";
import { copper, curse, gold, silver } from "../cards/basic.ts";
import { CARDS } from "../cards/catalogue.ts";
import { type Player, type PlayState, playerAt } from "../state.ts";
import { stock } from "../supply.ts";
import { type Aims, isDead } from "./aims.ts";
import { bestRemodel, junkInHand } from "./trashing.ts";

type Yield = (state: PlayState, player: Player, aims: Aims) => number;

/** What a card drawn is taken to be worth. */
const DRAW = 1.15;

const drawing = (amount: number, { deck, discard }: Player): number =>
  DRAW * Math.min(amount, deck.length + discard.length);
const gaining =
  (price: number, worth: number): Yield =>
  (state, player, aims) =>
    aims.wanted(state, player, price) ? worth : 0;

/** What a card's text adds to its bonuses, in coins. */
const TEXTS = new Map<Card, Yield>([
  [witch, (state, player) => (stock(state, player, curse) > 0 ? 4 : 0)],
  [militia, (state, { seat }) => (playerAt(state, seat, 1).hand.length > 3 ? 1.6 : 0)],
  [bandit, () => 3.2],
  [adventurer, () => 3.3],
  [feast, gaining(5, 3)],
  [base.artisan, gaining(5, 3.7)],
  [base.workshop, gaining(4, 2.1)],
  [base.chapel, (state, player, aims) => 2.2 * Math.min(4, junkInHand(state, player, aims).length)],
  [base.remodel, (state, player, aims) => 0.8 * bestRemodel(state, player, aims).profit],
  [base.moneylender, (_, { hand }) => (hand.includes(copper) ? 3.3 : 0)],
  [
    base.mine,
    (_, { hand }) => (hand.includes(copper) || hand.includes(silver) ? 2.4 : hand.includes(gold) ? 0.1 : 0),
  ],
  [base.library, (_, player) => drawing(Math.max(0, 8 - player.hand.length), player)],
  [base.cellar, (_, { hand }) => 0.1 + 0.5 * hand.filter(isDead).length],
  [base.sentry, () => 1],
  [base.throneRoom, () => 0],
]);
const TEXT_BY_ID = CARDS.map((card) => TEXTS.get(card) ?? null);

/** What playing an Action would bring, in coins. At 0 or less it is better left in the hand. */
function yieldOf(card: Card, state: PlayState, player: Player, aims: Aims): number {
  const text = TEXT_BY_ID[card.id];
  return (
    card.coins + drawing(card.cards, player) + 0.2 * card.buys + (text ? text(state, player, aims) : 0.1)
  );
}

export function isTerminal(card: Card): boolean {
  return card.isAction && card.actions === 0 && card !== base.throneRoom;
}

function bestBy(cards: readonly Card[], urge: (card: Card) => number): Card | null {
  let best: Card | null = null;
  let strongest = 0;
  for (const card of cards) {
    if (!card.isAction || card === best) continue;
    // The id settles ties, so that the order of a hand never matters.
    const strength = urge(card) - card.id * 1e-6;
    if (strength > strongest) {
      best = card;
      strongest = strength;
    }
  }
  return best;
}

/** Another Throne Room if that leaves enough to double, then Actions if they are short, then the best card. */
export function throneTarget(state: PlayState, player: Player, aims: Aims): Card | null {
  const actions = player.hand.filter((card) => card.isAction);
  const others = actions.filter((card) => card !== base.throneRoom);
  if (others.length < actions.length && (others.length > 1 || others.some((card) => card.cards > 0)))
    return base.throneRoom;
  const isShort = state.actions === 0 && actions.length > 1;
  return bestBy(
    others,
    (card) => yieldOf(card, state, player, aims) + (isShort && card.actions > 0 ? 10 : 0),
  );
}

/** Villages, Throne Rooms, other cards that give an Action, draw while Actions are to spare, then the best. */
export function nextAction(state: PlayState, player: Player, aims: Aims): Card | null {
  return bestBy(player.hand, (card) => {
    if (card.actions > 1) return 500;
    if (card === base.cellar) return 100;
    if (card.actions > 0) return 200 + card.cost;
    if (card === base.throneRoom)
      return player.hand.some((other) => other.isAction && other !== card) ? 400 : 0;
    const worth = yieldOf(card, state, player, aims);
    return state.actions > 1 && card.cards > 0 && worth > 1 ? 50 + worth : worth;
  });
}
