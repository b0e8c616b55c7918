/** Answers any question by what its verb does to the cards, and by what the card that asks says that it is for. */
import { range, sumOf } from "../../../engine/arrays.ts";
import { type Card, type CardChoice, NONE, type Option } from "../core/card.ts";
import type { Answer, Pending } from "../core/stack.ts";
import type { PlayState } from "../core/state.ts";
import { Appraisal, PLAIN_TASTE } from "./appraisal.ts";

/** A choice put off to the next turn counts for this much. */
const LATER = 0.8;
/** Of more cards than this, only the likeliest are tried in every combination. */
const MOST_COMBINED = 7;

function worthOfVerb(value: Appraisal, { verb, from }: CardChoice, card: Card): number {
  const isHeld = from === "hand";
  switch (verb) {
    case "discard":
      return card.advice.onDiscard - (isHeld ? value.hold(card) : value.onTop(card));
    case "trash":
    case "pass":
    case "return":
      return value.trash(card) - (isHeld ? value.hold(card) : 0);
    case "topdeck":
      return isHeld ? LATER * value.onTop(card) - value.hold(card) : value.onTop(card);
    case "order":
      return value.onTop(card);
    case "set-aside":
      return -value.hold(card);
    case "gain":
      return value.gain(card);
    case "play":
      return value.play(card);
    case "take":
      return 1;
    default:
      return 0;
  }
}

function bestTogether(
  value: Appraisal,
  { offer, task }: Pending,
  choice: CardChoice,
  likeliest: readonly Card[],
): Card[] {
  let [best, bestWorth] = [likeliest.slice(0, offer.least), Number.NEGATIVE_INFINITY];
  const alone = likeliest.map((card) => worthOfVerb(value, choice, card));
  for (const mask of range(2 ** likeliest.length)) {
    const cards = likeliest.filter((_, place) => mask & (1 << place));
    if (cards.length < offer.least || cards.length > offer.most) continue;
    const worth =
      sumOf(alone, (own, place) => (mask & (1 << place) ? own : 0)) +
      (choice.jointReward?.(value, cards, task) ?? 0);
    if (worth > bestWorth) [best, bestWorth] = [cards, worth];
  }
  return best;
}

function chooseCards(value: Appraisal, pending: Pending, choice: CardChoice, sign: number): readonly Card[] {
  const { offer, task } = pending;
  const { verb, from, reward } = choice;
  const score = (card: Card): number =>
    sign * (worthOfVerb(value, choice, card) + (reward ? reward(value, card, task) : 0));
  const fate = { leavesHand: from === "hand", isTrashed: verb === "trash" || verb === "return" };
  if (choice.jointReward)
    return bestTogether(
      value,
      pending,
      choice,
      value.pickBest(offer.cards, MOST_COMBINED, MOST_COMBINED, score, fate),
    );
  const picks = value.pickBest(offer.cards, offer.least, offer.most, score, fate);
  return offer.orNone && value.total <= 0 ? NONE : picks;
}

function chooseOptions(value: Appraisal, { offer, task }: Pending, sign: number): Option[] {
  return offer.options
    .map((option) => ({ option, worth: sign * option.worth(value, task) }))
    .sort((a, b) => b.worth - a.worth)
    .filter(({ worth }, place) => place < offer.least || (place < offer.most && worth > 0))
    .map(({ option }) => option);
}

const ofRival = new Appraisal(PLAIN_TASTE);

/** A choice about a rival's cards is made the way that the rival would like least. */
export function answerFor(state: PlayState, pending: Pending, own: Appraisal): Answer {
  const { choice, player, chooser } = pending;
  const isOwn = chooser === player.seat;
  const [value, sign] = [(isOwn ? own : ofRival).of(state, player), isOwn ? 1 : -1];
  return choice.verb === "option"
    ? chooseOptions(value, pending, sign)
    : chooseCards(value, pending, choice, sign);
}
