/**
 * An action that needs a choice asks before it changes anything, and gives up if there is no answer yet. It is then run
 * again from its start, and finds the answer waiting. So a game that waits on a question is plain data.
 */
import { range } from "../../../engine/arrays.ts";
import type { Seat } from "../../../engine/game.ts";
import { COLOUR, type Purpose } from "../vocabulary/types.ts";
import { type Game, type Id, NO_IDS, NOTHING, playerAt, type Question } from "./state.ts";

export type Asking = Partial<Question> & { readonly seat: Seat; readonly purpose: Purpose };

export function ask(
  game: Game,
  kind: Question["kind"],
  asking: Asking,
  offer: Partial<Question> = asking,
): readonly number[] | null {
  const answer = game.answers[game.answersRead];
  if (answer) {
    game.answersRead++;
    return answer;
  }
  game.question = {
    kind,
    seat: asking.seat,
    purpose: asking.purpose,
    source: asking.source ?? NOTHING,
    text: asking.text ?? "",
    objects: offer.objects ?? asking.objects ?? NO_IDS,
    labels: offer.labels ?? [],
    shown: asking.shown ?? NO_IDS,
    least: offer.least ?? 1,
    most: offer.most ?? 1,
    lethal: asking.lethal ?? NO_IDS,
    scripts: asking.scripts ?? [],
    target: asking.target ?? null,
  };
  return null;
}

/** As many as possible, when there are too few. With one answer and nothing to look at, nobody is asked. */
export function pick(
  game: Game,
  objects: readonly Id[],
  asking: Asking,
  mustLook = false,
): readonly Id[] | null {
  const most = Math.min(asking.most ?? 1, objects.length);
  const least = Math.min(asking.least ?? 1, most);
  if (least === objects.length && (!mustLook || playerAt(game, asking.seat).isBot)) return objects;
  return ask(game, "pick", asking, { objects, least, most })?.map((place) => objects[place] as Id) ?? null;
}

/** The places of the things, first to last. A choice that seldom matters is left to those who stop at every chance. */
export function order(game: Game, amount: number, asking: Asking, isMinor = false): readonly number[] | null {
  if (amount < 2 || (isMinor && !playerAt(game, asking.seat).stopsAlways)) return range(amount);
  return ask(game, "order", asking, { least: amount, most: amount });
}

export function chooseOption(game: Game, labels: readonly string[], asking: Asking): number | null {
  return labels.length === 1 ? 0 : (ask(game, "option", asking, { labels })?.[0] ?? null);
}

export function confirm(game: Game, asking: Asking): boolean | null {
  const option = chooseOption(game, ["Yes", "No"], asking);
  return option === null ? null : option === 0;
}

export const COLOUR_NAMES = Object.keys(COLOUR).slice(0, 5);

export function chooseColour(game: Game, { seat, source }: Omit<Asking, "purpose">): number | null {
  const option = chooseOption(game, COLOUR_NAMES, { seat, source, purpose: "colour" });
  return option === null ? null : 1 << option;
}
