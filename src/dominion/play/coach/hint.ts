/** A good move in a game, with its reason. */
import { at, range } from "../../../engine/arrays.ts";
import type { Chance } from "../../../engine/chance.ts";
import type { Hint } from "../../../engine/coach.ts";
import type { OnProgress } from "../../../engine/game.ts";
import { count, listed } from "../../../engine/words.ts";
import { winningBuy } from "../bots/endgame.ts";
import { isTerminal, isVillage, timeLeft } from "../bots/outlook.ts";
import type { PlanPolicy } from "../bots/plan.ts";
import { findPlan } from "../bots/planner.ts";
import { PlanningBot } from "../bots/player.ts";
import { cardIn } from "../cards/catalogue.ts";
import { colony, province } from "../core/basic.ts";
import { type Card, namesOf, type Verb } from "../core/card.ts";
import { losesAtOnce, suppose } from "../core/ending.ts";
import { type Pending, pendingOf } from "../core/stack.ts";
import { copyOf, owns, type PlayState, type Setting } from "../core/state.ts";
import { stock } from "../core/supply.ts";
import type { PlayMove } from "../table/contract.ts";
import { decisionOf } from "../table/decision.ts";
import { determinize, knowledge, type PlayKnowledge } from "../table/knowledge.ts";
import { affordable, legalMoves, playableCards } from "../table/moves.ts";
import { carryOut } from "../table/rules.ts";
import { cardsInWords, VERB_LABELS } from "../table/words.ts";

/** It plans for less long than the expert, since someone is waiting. */
const coach = new PlanningBot({
  planner: (options, onProgress) => findPlan(options, 100_000, onProgress),
  noise: 0,
  revising: 25_000,
  foresight: 18_000,
});

const bestVictoryCard = ({ options }: Setting): Card => (options.colonies ? colony : province);

function useOf(card: Card): string {
  const { typical, trashes, repeats } = card.advice;
  if (card.isAttack) return "Its attack slows the others down";
  if (trashes) return "It clears weak cards out of your deck";
  if (repeats > 0) return "It multiplies your best Action";
  if (isVillage(card)) return "It gives the Actions that your other cards need";
  if (typical.cards > 1.4) return "It draws more of your deck each turn";
  if (card.isTreasure)
    return typical.coins >= 2
      ? "It raises what an average hand can spend"
      : "It does most for your plan at this price";
  return isTerminal(card)
    ? "It does more for a turn than the Treasure at its price"
    : "It adds to a turn without using up your Action";
}

/** Enough copies to move any card whose points come in steps. */
const MANY = 10;

/** A card that the player owns, and that scores more with more of this one. */
function cardHelpedBy(state: PlayState, card: Card): Card | undefined {
  const future = copyOf(state);
  for (const _ of range(MANY)) suppose(future, future.active, card, 1);
  return state.setting.scoring.find(
    (other) =>
      other !== card &&
      owns(state.active, other) > 0 &&
      other.points(future.active) > other.points(state.active),
  );
}

function whyGain(state: PlayState, card: Card, policy: PlanPolicy): string {
  const { active } = state;
  if (stock(state, active, card) <= state.buys && winningBuy(state, active) === card)
    return "You can end the game this turn, ahead.";
  if (policy.wants(policy.value.of(state, active), card) <= 0 && !card.isVictory)
    return "It does your deck the least harm.";
  const isForPoints = card.isVictory && (timeLeft(state) <= 3 || !(card.isAction || card.isTreasure));
  if (card === bestVictoryCard(state.setting)) return "Your deck is ready to score.";
  const helped = (isForPoints || card.cost === 0) && cardHelpedBy(state, card);
  if (helped) return `It counts towards the points of your ${helped.name}.`;
  if (isForPoints && timeLeft(state) <= 3)
    return "The end is near, so points count for more than a better deck.";
  if (isForPoints && timeLeft(state) <= 6) return "From here on, points count for more than a better deck.";
  if (isForPoints) return "The best plan here goes for points early.";
  const owned = owns(active, card);
  const copies = card.isAction && owned > 0 ? ` You have ${owned}, and the plan has room for another.` : "";
  return `${useOf(card)}.${copies}`;
}

/** Why the best Victory card is passed over, if it is. */
function whyNotScore(state: PlayState, chosen: Card | null): string {
  const best = bestVictoryCard(state.setting);
  if (chosen === best || !affordable(state).includes(best) || winningBuy(state, state.active)) return "";
  if (losesAtOnce(state, state.active, best)) return ` A ${best.name} would end the game with you behind.`;
  if (timeLeft(state) > 4) return ` It is too early for a ${best.name}, which would clog your deck.`;
  return ` With ${stock(state, state.active, best)} left, a ${best.name} now lets a rival end the game first.`;
}

function whyPlay(state: PlayState, card: Card): string {
  if (!card.isAction) return "It has an effect of its own, so it goes before your other Treasures.";
  const others = namesOf(playableCards(state).filter((other) => other.isAction && other !== card));
  if (others.length === 0) return "You have an Action to play it with, and it helps this turn.";
  if (card.advice.repeats > 0) return "It goes first, while there is an Action in your hand for it to play.";
  if (!isTerminal(card)) return `It gives an Action back, so ${listed(others)} can still be played.`;
  if (state.actions > 1)
    return card.cards > 0
      ? "Draw first, while you have an Action to spare for what comes."
      : "You have Actions to spare.";
  return `It does more for this hand than ${others.join(" or ")}.`;
}

const WHY_CHOSEN: Partial<Record<Verb | "option", readonly [some: string, none: string]>> = {
  trash: [
    "You lose least by it, and draw your good cards more often.",
    "Your deck still needs all of these.",
  ],
  discard: ["You lose least by it this turn.", "All of these are worth keeping."],
  topdeck: ["It does more next than it does now.", "None of these beats an average draw."],
  order: ["The best card goes where you draw it first.", ""],
  pass: ["It is the card that you will miss least.", ""],
  play: ["It does most for this turn.", "None of these would help."],
};

function answerHint(state: PlayState, pending: Pending, move: PlayMove, policy: PlanPolicy): Hint {
  const { verb, options, cards, yes, no } = decisionOf(state, pending);
  const names =
    move.kind === "choose"
      ? move.cards
      : move.kind === "option"
        ? move.options.map((place) => at(options, place))
        : [];
  const [some, none] = WHY_CHOSEN[verb] ?? [
    "It is worth most to you now.",
    "It would cost more than it brings.",
  ];
  const isOwn = pending.chooser === pending.player.seat;
  const theirs = "That sets them back most.";
  if (names.length === 0) return { advice: no, reason: isOwn ? none : theirs };
  const isGain = verb === "gain" && pending.player === state.active;
  const reason = !isOwn
    ? theirs
    : isGain
      ? whyGain(state, cardIn(state.setting, at(names, 0)), policy)
      : some;
  if (move.kind === "option")
    return { advice: `Choose ${listed(names.map((label) => `“${label}”`))}`, reason };
  const advice = cards.length === 1 ? yes : `${VERB_LABELS[verb]} ${cardsInWords(names)}`;
  return isGain ? { advice, reason, pile: at(names, 0) } : { advice, reason };
}

export function hint(
  known: PlayKnowledge,
  chance: Chance,
  _moves?: readonly PlayMove[],
  onProgress?: OnProgress,
): Hint {
  const { setting } = coach.memoryOf(known, onProgress);
  const state = determinize(known, setting, chance);
  const choose = (): PlayMove =>
    coach.choose(knowledge(state, known.seat), legalMoves(state), chance, onProgress);
  let move = choose();
  // Buying plays the Treasures that ask nothing, so the hint goes on to the purchase.
  while (
    move.kind === "play-treasures" ||
    (move.kind === "play" && cardIn(setting, move.card).isTreasure && cardIn(setting, move.card).isPlain)
  ) {
    carryOut(state, move);
    move = choose();
  }
  const { policy } = coach.memoryOf(known);
  const pending = pendingOf(state);
  if (pending) return answerHint(state, pending, move, policy);
  if (!("card" in move)) {
    const spare = `Nothing for $${state.coins} would make your deck better${state.buys > 1 ? `, even with ${count(state.buys, "Buy")}` : ""}.`;
    return { advice: "End your turn", reason: whyNotScore(state, null).trim() || spare };
  }
  const card = cardIn(setting, move.card);
  if (move.kind === "play") return { advice: `Play ${card.name}`, reason: whyPlay(state, card) };
  const reason = whyGain(state, card, policy) + whyNotScore(state, card);
  return { advice: `Buy ${card.name}`, reason, pile: card.name };
}
