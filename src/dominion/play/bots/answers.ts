import { type Card, NONE } from "../card.ts";
import * as base from "../cards/base.ts";
import { bandit, bureaucrat } from "../cards/base-attacks.ts";
import { spy, thief } from "../cards/base-first-edition.ts";
import { copper, curse, gold, platinum } from "../cards/basic.ts";
import type { Pending } from "../stack.ts";
import type { Player, PlayState } from "../state.ts";
import { stock } from "../supply.ts";
import { isTerminal, throneTarget } from "./actions.ts";
import { type Aims, coinsInHand, isDead, junkAmong, spareCoppers } from "./aims.ts";
import { losesAtOnce } from "./endgame.ts";
import { bestRemodel, junkInHand } from "./trashing.ts";

type Answer = (state: PlayState, pending: Pending, aims: Aims) => readonly Card[];

/** How good a card is to hold, on a scale where Copper is 1. */
function useOf(card: Card): number {
  const use = card.isTreasure ? card.coins : card.isAction ? 0.4 + card.cost / 2 : 0;
  return use + card.id * 1e-6;
}

const worstFirst = (cards: readonly Card[]): Card[] => cards.toSorted((a, b) => useOf(a) - useOf(b));
const listOf = (card: Card | null | undefined): readonly Card[] => (card ? [card] : NONE);
const isWeak = (card: Card): boolean => isDead(card) || card === copper;

/** The terminal Actions that the hand has no Action for, worst first. */
function stranded(state: PlayState, player: Player): Card[] {
  let actions = player === state.active ? state.actions : 1;
  if (actions === 0) return worstFirst(player.hand.filter((card) => card.isAction));
  for (const card of player.hand) if (card.actions > 1 || card === base.throneRoom) actions++;
  const terminals = player.hand.filter(isTerminal);
  return terminals.length > actions ? worstFirst(terminals).slice(0, -actions) : [];
}

const discardWorst: Answer = (state, { player, offer }) => {
  const idle = [...player.hand.filter(isDead), ...stranded(state, player)];
  if (idle.length >= offer.least) return worstFirst(idle).slice(0, offer.least);
  const rest = worstFirst(player.hand);
  for (const card of idle) rest.splice(rest.indexOf(card), 1);
  return [...idle, ...rest].slice(0, offer.least);
};

const gainWanted: Answer = (state, { player, offer: { cards } }, aims) => {
  const wanted = aims.wanted(state, player, cards.at(-1)?.cost ?? 0);
  if (wanted && cards.includes(wanted)) return [wanted];
  const safe = cards.filter((card) => card !== curse && !losesAtOnce(state, player, card));
  return listOf(safe.findLast((card) => !isTerminal(card)) ?? safe.at(-1) ?? cards[0]);
};

const BY_CARD = new Map<Card, Answer>([
  [base.chapel, (state, { player }, aims) => junkInHand(state, player, aims).slice(0, 4)],
  [base.moneylender, () => [copper]],
  [base.throneRoom, (state, { player }, aims) => listOf(throneTarget(state, player, aims))],
  [base.harbinger, (_, { offer }) => worstFirst(offer.cards.filter((card) => !isWeak(card))).slice(-1)],
  [base.vassal, (_, { offer }) => (offer.cards[0] === base.remodel ? NONE : offer.cards)],
  [base.library, (state, { offer }) => (state.actions === 0 ? offer.cards : NONE)],
  [bandit, (_, { offer }) => worstFirst(offer.cards).slice(0, 1)],
  [bureaucrat, (_, { offer }) => worstFirst(offer.cards).slice(0, 1)],
  [
    spy,
    (state, { player, offer }) =>
      offer.cards.every(isWeak) === (player === state.active) ? offer.cards : NONE,
  ],
  [
    base.cellar,
    (state, { player }) => {
      const coppers = coinsInHand(state, player) < 5 && player.deck.length > 3;
      return [...player.hand.filter(coppers ? isWeak : isDead), ...stranded(state, player)];
    },
  ],
  [
    base.remodel,
    (state, pending, aims) =>
      pending.choice.verb === "gain"
        ? gainWanted(state, pending, aims)
        : listOf(bestRemodel(state, pending.player, aims).card),
  ],
  [
    base.mine,
    (state, { choice, offer, player }) => {
      if (choice.verb === "gain") return offer.cards.slice(-1);
      const best = stock(state, player, platinum) > 0 ? platinum : gold;
      return worstFirst(offer.cards.filter((card) => card.cost < best.cost)).slice(-1);
    },
  ],
  [
    base.sentry,
    (state, { choice, offer, player }, aims) => {
      if (choice.verb === "trash")
        return junkAmong(offer.cards, state, aims, spareCoppers(state, player, aims));
      return choice.verb === "discard" ? offer.cards.filter(isWeak) : worstFirst(offer.cards).slice(-1);
    },
  ],
  [
    base.artisan,
    (state, pending, aims) => {
      if (pending.choice.verb === "gain") return gainWanted(state, pending, aims);
      return listOf(stranded(state, pending.player).at(-1) ?? worstFirst(pending.offer.cards)[0]);
    },
  ],
  [
    thief,
    (_, { choice, offer }, aims) =>
      choice.verb === "trash"
        ? worstFirst(offer.cards).slice(-1)
        : offer.cards.filter((card) => aims.hoards || card !== copper),
  ],
]);

/** A card with no answer of its own gains what is wanted, discards the worst, and otherwise says yes. */
export function answerFor(state: PlayState, pending: Pending, aims: Aims): readonly Card[] {
  const { task, choice, offer } = pending;
  const own = BY_CARD.get(task.card);
  if (own) return own(state, pending, aims);
  if (choice.verb === "gain") return gainWanted(state, pending, aims);
  return choice.verb === "discard" ? discardWorst(state, pending, aims) : offer.cards.slice(0, offer.most);
}
