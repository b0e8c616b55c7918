import { count } from "../../engine/words.ts";
import { byCost, namesOf } from "./card.ts";
import { type Decision, VERB_LABELS } from "./public.ts";
import type { Pending } from "./stack.ts";
import type { TableState } from "./state.ts";
import { costingUpTo } from "./supply.ts";
import { canPlay, coinsInReach } from "./turn.ts";

export function decisionOf({ task, choice, offer, player }: Pending): Decision {
  const verb = VERB_LABELS[choice.verb];
  return {
    card: task.card.name,
    verb: choice.verb,
    question: choice.question(offer, task),
    target: player.seat,
    cards: namesOf(offer.cards.toSorted(byCost)),
    least: offer.least,
    most: offer.most,
    yes: choice.yes ?? `${verb} ${offer.cards[0]?.name ?? "it"}`,
    no: choice.no ?? `${verb} nothing`,
  };
}

/** Less than this buys only what a good player often leaves. */
const WORTH_SPENDING = 3;

export function leftToDo(state: TableState): string | null {
  const playable = state.active.hand.filter((card) => canPlay(state, card)).sort(byCost);
  const action = playable.findLast((card) => card.isAction);
  if (action) return `You can still play ${action.name}.`;
  const coins = coinsInReach(state);
  if (!costingUpTo(state, state.active, coins).some(({ cost }) => cost >= WORTH_SPENDING)) return null;
  if (playable.length > 0) return "You still have Treasures to play.";
  return `You still have $${coins} and ${count(state.buys, "Buy")}.`;
}
