/** What the seat to act is told of its choices. */
import { count } from "../../../engine/words.ts";
import { byCost, namesOf } from "../core/card.ts";
import { losesAtOnce } from "../core/ending.ts";
import type { Pending } from "../core/stack.ts";
import type { PlayState } from "../core/state.ts";
import { costOf } from "../core/supply.ts";
import type { Decision, Purchase } from "./contract.ts";
import { hasTreasuresToPlay, inReach, playableCards } from "./moves.ts";
import { VERB_LABELS } from "./words.ts";

function sourceOf({ trash }: PlayState, { choice, offer }: Pending): Decision["from"] {
  if (choice.verb === "option") return "elsewhere";
  if (choice.from) return choice.from === "hand" ? "hand" : "elsewhere";
  const isOfPiles = choice.verb === "gain" || choice.verb === "name";
  // A choice does not say that it gains from the trash, but then all that it offers is there.
  return isOfPiles && !offer.cards.every((card) => trash.includes(card)) ? "supply" : "elsewhere";
}

export function decisionOf(state: PlayState, pending: Pending): Decision {
  const { task, choice, offer, player } = pending;
  const verb = VERB_LABELS[choice.verb];
  const isOption = choice.verb === "option";
  return {
    card: choice.verb === "resolve" ? "" : task.card.name,
    verb: choice.verb,
    question: choice.question(offer, task, state),
    target: player.seat,
    cards: namesOf(offer.cards.toSorted(byCost)),
    from: sourceOf(state, pending),
    options: offer.options.map(({ label }) => label),
    least: offer.least,
    most: offer.most,
    canDecline: offer.orNone || offer.least === 0,
    yes: isOption ? verb : (choice.yes ?? `${verb} ${offer.cards[0]?.name ?? "it"}`),
    no: choice.no ?? `${verb} nothing`,
    always: task.card.triggers.find(({ script }) => script[0] === choice)?.always ?? null,
  };
}

export function purchasesOf(state: PlayState): Purchase[] {
  const kind = hasTreasuresToPlay(state) ? "play-and-buy" : "buy";
  return inReach(state).map(({ card, future }) => ({
    card: card.name,
    cost: costOf(future, card),
    move: { kind, card: card.name },
    // After a secret pass, nobody knows the score for sure.
    loses: state.passes.length === 0 && losesAtOnce(future, future.active, card),
  }));
}

/** A card that is printed cheaper than this is one that a good player often leaves. */
const WORTH_BUYING = 3;

export function leftToDo(state: PlayState): string | null {
  const playable = playableCards(state);
  const named =
    playable.findLast((card) => card.isAction) ?? playable.findLast(({ played }) => played === "by-itself");
  if (named) return `You can still play ${named.name}.`;
  if (!inReach(state).some(({ card }) => card.cost >= WORTH_BUYING)) return null;
  if (playable.length > 0) return "You still have Treasures to play.";
  return `You still have $${state.coins} and ${count(state.buys, "Buy")}.`;
}
