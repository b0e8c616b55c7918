/** Finds the first of a seat's written answers that fits a question. */
import { findCard } from "../cards/catalogue.ts";
import type { Decision, PlayMove } from "../table/contract.ts";
import type { WrittenAnswer } from "./form.ts";

type Pick = string | number;

export function hasOneAnswer({ cards, options, least, most, canDecline }: Decision): boolean {
  if (most === 0) return true;
  if (canDecline || least < most) return false;
  return options.length > 0 ? most === options.length : most === cards.length || new Set(cards).size === 1;
}

function moveFor({ options, verb, most }: Decision, picks: readonly Pick[]): PlayMove | null {
  if (options.length > 0)
    return picks.every((pick) => typeof pick === "number")
      ? { kind: "option", options: picks.map((pick) => pick - 1) }
      : null;
  // An order may name its last card too.
  const cards = verb === "order" && picks.length === most + 1 ? picks.slice(0, -1) : picks;
  return cards.every((pick) => typeof pick === "string") ? { kind: "choose", cards } : null;
}

const isYesOrNo = (answer: WrittenAnswer | undefined): boolean => answer === "yes" || answer === "no";

function picksAfter(decision: Decision, rest: readonly WrittenAnswer[]): [readonly Pick[], number][] {
  return picksAt(decision, rest).map(([picks, used]) => [picks, used + 1]);
}

/** What an answer picks, and how many answers from its place that uses. */
function picksAt(
  decision: Decision,
  [first, ...rest]: readonly WrittenAnswer[],
): [readonly Pick[], number][] {
  const { cards, options, least, most, canDecline, verb } = decision;
  const isAlike = options.length === 0 && new Set(cards).size === 1;
  if (first === undefined) return [];
  if (Array.isArray(first)) return [[first, 1]];
  if (first === "no") return [[[], 1]];
  if (first === "yes" || (first === decision.card && options.length > 0)) {
    if (!canDecline) return [];
    const afterYes = isYesOrNo(rest[0]) ? [] : picksAfter(decision, rest);
    const isCounted = isAlike && most > 1;
    const plain: [readonly Pick[], number][] =
      isAlike || cards.length === least ? [[cards.slice(0, most), 1]] : [];
    return isAlike && !isCounted ? plain : [...afterYes, ...plain];
  }
  if (isAlike && (verb === "return" || verb === "take")) {
    if (typeof first === "number") return [[cards.slice(0, first), 1]];
    // The card, where there was no other to ask about, and then how many.
    if (first === cards[0] && rest.length > 0 && !cards.includes(rest[0] as string))
      return [...picksAfter(decision, rest), [[first], 1]];
  }
  // A Reaction's name puts it first, and is kept as the yes to it unless one follows.
  if (verb === "resolve" && findCard(String(first))?.types.includes("Reaction"))
    return [[[first], Number(isYesOrNo(rest[0]))]];
  // Several picks that must be made may be written one after another.
  const run = [first, ...rest].slice(0, Math.max(1, least));
  return run.some(Array.isArray) ? [] : [[run as Pick[], run.length]];
}

/** Takes the answer out of `unused`. Null if none fits, or if the question needs none. */
export function takeAnswer(
  decision: Decision,
  unused: WrittenAnswer[],
  isLegal: (move: PlayMove) => boolean,
): PlayMove | null {
  if (hasOneAnswer(decision)) return null;
  for (const place of unused.keys()) {
    for (const [picks, used] of picksAt(decision, unused.slice(place))) {
      const move = moveFor(decision, picks);
      if (!move || !isLegal(move)) continue;
      unused.splice(place, used);
      return move;
    }
  }
  return null;
}

/** A yes that is next in line and does not say to what: the bot's choice, or the first if the bot would decline. */
export function takeBareYes(decision: Decision, unused: WrittenAnswer[], bots: PlayMove): PlayMove | null {
  const { cards, options, least, most, canDecline } = decision;
  if (unused[0] !== "yes" || !canDecline || most === 0) return null;
  unused.shift();
  if (bots.kind === "option" ? bots.options.length > 0 : bots.kind === "choose" && bots.cards.length > 0)
    return bots;
  return moveFor(decision, options.length > 0 ? [1] : cards.slice(0, Math.max(1, least)));
}
