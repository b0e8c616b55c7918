/** Fits a seat's written answers to the questions that cards ask it. */
import { range, sumOf } from "../../../engine/arrays.ts";
import { findCard } from "../cards/catalogue.ts";
import { plainSplit, whyIllegalSplit } from "../core/combat.ts";
import { type Game, type Id, playerAt, type Question } from "../core/state.ts";
import { effectsIn } from "../vocabulary/effects.ts";
import type { Answer } from "./form.ts";
import { allNamed, eachNamed, keyOf } from "./names.ts";

type Picks = readonly number[];

/** One seat's answers. */
export interface Answers {
  readonly written: readonly Answer[];
  unused: readonly Answer[];
}

/** Uses up the first answer that fits, and gives what it means. */
export function take<Meaning>(answers: Answers, fit: (answer: Answer) => Meaning | null): Meaning | null {
  for (const [place, answer] of answers.unused.entries()) {
    const meaning = fit(answer);
    if (meaning === null) continue;
    answers.unused = answers.unused.toSpliced(place, 1);
    return meaning;
  }
  return null;
}

export function isWord(answer: Answer, word: string): boolean {
  return typeof answer === "string" && keyOf(answer) === keyOf(word);
}

export function yesOrNo(answer: Answer): boolean | null {
  return isWord(answer, "yes") || (isWord(answer, "no") ? false : null);
}

export function amountsIn(answer: Answer): Picks | null {
  return Array.isArray(answer) && answer.every((part) => typeof part === "number") ? answer : null;
}

/** The objects that a name or a list of names stands for. */
export function objectsIn(game: Game, ids: readonly Id[], answer: Answer): Id[] | null {
  const names = [answer].flat();
  return names.every((name) => typeof name === "string") ? eachNamed(game, ids, names) : null;
}

/** Objects from one answer or, where one name is too few, from as many single names as it takes. */
export function takeObjects(
  game: Game,
  answers: Answers,
  ids: readonly Id[],
  isComplete: (chosen: readonly Id[]) => boolean,
): readonly Id[] | null {
  const whole = take(answers, (answer) => {
    const chosen = objectsIn(game, ids, answer);
    return chosen && isComplete(chosen) ? chosen : null;
  });
  if (whole) return whole;
  const [trial, chosen]: [Answers, Id[]] = [{ ...answers }, []];
  do {
    const free = ids.filter((id) => !chosen.includes(id));
    const next = take(trial, (answer) => (typeof answer === "string" ? objectsIn(game, free, answer) : null));
    if (!next) return null;
    chosen.push(...next);
  } while (!isComplete(chosen));
  answers.unused = trial.unused;
  return chosen;
}

/** What a player is asked only if they stop at every chance. */
export function isMinor({ kind, purpose, lethal, most }: Question): boolean {
  if (kind === "divide") return sumOf(lethal, (amount) => amount) < most;
  return kind === "order" && purpose !== "arrange";
}

function picked(game: Game, answers: Answers, question: Question): readonly Id[] | null {
  const { purpose, objects, shown, least, most } = question;
  const first = (fits: (answer: Answer) => unknown): Answer | undefined => answers.unused.find(fits);
  const isFitting = (chosen: readonly Id[] | null): boolean =>
    chosen !== null && chosen.length >= least && chosen.length <= most;
  const fits = (answer: Answer): boolean => isFitting(objectsIn(game, objects, answer));
  if (least === 0 && purpose === "discard") {
    // Naming other cards declines this discard, in favour of the one that it would spare.
    const named = first((answer) => objectsIn(game, [...objects, ...shown], answer));
    if (named !== undefined && !fits(named)) return [];
  }
  if (purpose === "name") {
    const name = take(answers, (answer) => (typeof answer === "string" && findCard(answer) ? answer : null));
    return name === null ? null : (objectsIn(game, objects, name) ?? []);
  }
  const isOffer = least === 0 && (purpose === "copy" || purpose === "take");
  const isWanted =
    isOffer && !fits(first((answer) => fits(answer) || yesOrNo(answer) !== null) ?? 0)
      ? take(answers, yesOrNo)
      : null;
  if (isWanted === false) return [];
  return takeObjects(game, answers, objects, isFitting);
}

/** Naming an optional effect's target, or the card that it searches for, says "yes". */
function isImplied(game: Game, { written, unused }: Answers, { seat, scripts }: Question): boolean {
  const names = (answers: readonly Answer[], ids: readonly Id[]): boolean =>
    answers.flat().some((name) => typeof name === "string" && allNamed(game, ids, name).length > 0);
  const searches = effectsIn(scripts[0]?.effects ?? []).some(
    (effect) => effect.kind === "choose" && effect.purpose === "search",
  );
  return searches
    ? names(unused, playerAt(game, seat).library)
    : names(written, game.tasks.at(-1)?.context.targets.flat() ?? []);
}

function placeOfOption(game: Game, question: Question, answer: Answer): number {
  const { purpose, labels, scripts, objects, shown } = question;
  if (typeof answer === "number") {
    if (purpose === "colour") return -1;
    // A mode without a legal target is not offered, but keeps its number.
    const modal = game.triggered.find(({ ability }) => ability.modes.some((mode) => mode === scripts[0]));
    const printed: readonly unknown[] = modal?.ability.modes ?? labels;
    return (modal ? scripts : labels).findIndex((option) => option === printed[answer - 1]);
  }
  if (purpose === "split") {
    const piles = [objects, shown.filter((id) => !objects.includes(id))];
    return piles.findIndex((pile) => objectsIn(game, pile, answer));
  }
  if (yesOrNo(answer) === false) return scripts.findIndex(({ effects }) => effects.length === 0);
  return labels.findIndex((label) => isWord(answer, label) || isWord(answer, label.split(" ")[0] ?? ""));
}

function option(game: Game, answers: Answers, question: Question): number | null {
  if (question.purpose === "may" || question.purpose === "pay") {
    const isWanted = take(answers, yesOrNo);
    if (isWanted !== null) return isWanted ? 0 : 1;
    return question.purpose === "may" && isImplied(game, answers, question) ? 0 : null;
  }
  return take(answers, (answer) => {
    const place = placeOfOption(game, question, answer);
    return place < 0 ? null : place;
  });
}

/** A list that names them all. Two triggers may have one source, so it is places that are used up. */
function ordering(game: Game, { objects }: Question, answer: Answer): Picks | null {
  if (!Array.isArray(answer) || answer.length !== objects.length) return null;
  const places: number[] = [];
  for (const name of answer) {
    const named = allNamed(game, objects, String(name));
    places.push(objects.findIndex((id, place) => named.includes(id) && !places.includes(place)));
  }
  return places.includes(-1) ? null : places;
}

/** The amounts, or the blockers to kill first. */
function division(game: Game, question: Question, answer: Answer): Picks | null {
  const { objects, lethal, most } = question;
  const amounts = amountsIn(answer);
  if (amounts) return whyIllegalSplit(amounts, question) ? null : amounts;
  const blockers = objects.slice(0, lethal.length);
  const first = isMinor(question) ? null : objectsIn(game, blockers, answer);
  if (!first) return null;
  const order = [...new Set([...first, ...blockers])].map((id) => objects.indexOf(id));
  const needed = order.map((place) => lethal[place] ?? 0);
  const split = plainSplit(most, needed, order.length);
  return range(objects.length).map((place) => split[order.indexOf(place)] ?? 0);
}

/** Null when no answer fits. */
export function picksFor(game: Game, answers: Answers, question: Question): Picks | null {
  switch (question.kind) {
    case "pick":
      return picked(game, answers, question)?.map((id) => question.objects.indexOf(id)) ?? null;
    case "option": {
      const place = option(game, answers, question);
      return place === null ? null : [place];
    }
    case "order":
      return take(answers, (answer) => ordering(game, question, answer));
    case "divide":
      return take(answers, (answer) => division(game, question, answer));
    default:
      return null;
  }
}
