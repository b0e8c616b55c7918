/** The controls for answering a card. An answer is sent by the tap that makes it whole. */
import {
  type Decision,
  type DominionPlay,
  type PlayMove,
  type PlayTable,
  VERB_LABELS,
} from "../../../dominion/play/public.ts";
import { at, groupBy, range, toggled } from "../../../engine/arrays.ts";
import { count } from "../../../engine/words.ts";
import type { Own } from "../../../protocol/draft.ts";
import {
  type ButtonControl,
  type CardControl,
  type Controls,
  NO_CONTROLS,
  type Outcome,
} from "./controls.ts";
import { turnControls } from "./turn.ts";

/** More cards than this lie in stacks of a kind. */
const MOST_SPREAD = 4;
const PLACES = ["Top", "2nd", "3rd"];

function moveFor({ verb, cards }: Decision, picks: readonly number[]): PlayMove {
  return verb === "option"
    ? { kind: "option", options: picks }
    : { kind: "choose", cards: picks.map((place) => at(cards, place)) };
}

function picked(decision: Decision, picks: readonly number[]): Outcome {
  const { verb, cards, least, most } = decision;
  const rest = range(cards.length).filter((place) => !picks.includes(place));
  const isSettled = verb === "order" && new Set(rest.map((place) => cards[place])).size === 1;
  const whole = isSettled ? [...picks, ...rest].slice(0, most) : picks;
  const isWhole = whole.length === most && (most === 1 || least === most || isSettled);
  return isWhole ? { move: moveFor(decision, whole) } : { picks };
}

/** Each tap on a stack takes one more of it. When no more can be taken, it puts them all back. */
function stackControl(decision: Decision, picks: readonly number[], stack: readonly number[]): CardControl {
  const { verb, most } = decision;
  const taken = picks.filter((place) => stack.includes(place));
  const next = picks.length < most ? stack.find((place) => !picks.includes(place)) : undefined;
  const kept = picks.filter((place) => !stack.includes(place));
  const outcome = picked(decision, next === undefined ? kept : [...picks, next]);
  if (taken.length === 0 || verb === "option")
    return { outcome, look: picks.length < most ? "open" : undefined };
  const rank = picks.indexOf(at(taken, 0));
  const amount = stack.length > 1 ? ` ${taken.length}` : "";
  const tag = verb === "order" ? (PLACES[rank] ?? `${rank + 1}th`) : `${VERB_LABELS[verb]}${amount}`;
  return { outcome, look: "chosen", tag };
}

function confirmButton(decision: Decision, picks: readonly number[]): ButtonControl | null {
  const { verb, cards, least, most, from, yes } = decision;
  const sending = (label: string, places: readonly number[]): ButtonControl => ({
    label,
    outcome: { move: moveFor(decision, places) },
    isPrimary: true,
  });
  if (most === 0) return null;
  if (verb === "option")
    return least < most && picks.length >= Math.max(1, least) ? sending("Done", picks) : null;
  if (new Set(cards).size === 1 && most === 1) return sending(yes, [0]);
  if (verb === "order") return picks.length === 0 ? sending("Keep this order", range(most)) : null;
  const label = VERB_LABELS[verb];
  if (picks.length >= Math.max(1, least))
    return sending(
      `${label} ${picks.length === 1 ? cards[at(picks, 0)] : count(picks.length, "card")}`,
      picks,
    );
  if (picks.length === 0 && most === cards.length && from !== "hand" && verb !== "trash")
    return sending(`${label} all ${most}`, range(most));
  const wanted = least > 1 ? count(least - picks.length, picks.length > 0 ? "more card" : "card") : "a card";
  const where = from === "hand" && picks.length === 0 ? " in hand" : "";
  return {
    label: `Tap ${most > 1 && least <= 1 ? "cards" : wanted}${where}`,
    outcome: null,
    isPrimary: true,
  };
}

function buttonsFor(decision: Decision, picks: readonly number[]): ButtonControl[] {
  const { card, most, canDecline, no } = decision;

  const buttons: (ButtonControl | null | false)[] = [
    picks.length > 0 && { label: "Start again", outcome: { picks: [] } },
    picks.length === 0 &&
      canDecline && { label: no, outcome: { move: moveFor(decision, []) }, isPrimary: most === 0 },
    picks.length === 0 &&
      decision.always !== null && {
        label: "Always",
        hint: "without asking",
        outcome: { move: { kind: "stand", card, answer: "always" } },
      },
    confirmButton(decision, picks),
  ];
  return buttons.filter((button) => !!button);
}

function answerControls(
  table: PlayTable,
  own: Own<DominionPlay>,
  decision: Decision,
  picks: readonly number[],
): Controls {
  const { verb, cards, options, most, from, target } = decision;
  const controls = { ...NO_CONTROLS, buttons: buttonsFor(decision, picks) };
  const kinds = [...groupBy(range(cards.length), (place) => at(cards, place))];
  const byName = new Map(kinds.map(([name, stack]) => [name, stackControl(decision, picks, stack)]));
  const inView = [...table.shared, ...at(table.seats, own.seat).piles].map(({ name }) => name);
  if (verb !== "option" && verb !== "order" && target === own.seat) {
    if (from === "hand") return { ...controls, hand: byName };
    if (from === "supply" && cards.every((name) => inView.includes(name)))
      return { ...controls, piles: byName };
  }
  const stacks =
    cards.length > MOST_SPREAD && verb !== "order"
      ? kinds
      : cards.map((name, place): [string, number[]] => [name, [place]]);
  return {
    ...controls,
    tray: stacks.map(([name, stack]) => ({
      name,
      copies: stack.length,
      control: verb === "option" ? undefined : stackControl(decision, picks, stack),
    })),
    options: options.map((label, place) => ({
      label,
      outcome: picks.length < most || picks.includes(place) ? picked(decision, toggled(picks, place)) : null,
      isOn: most > 1 ? picks.includes(place) : undefined,
    })),
  };
}

/** The controls of whoever holds the phone. */
export function controlsOf(
  table: PlayTable,
  own: Own<DominionPlay> | null,
  picks: readonly number[],
): Controls {
  if (!own || own.moves.length === 0) return NO_CONTROLS;
  return own.view.decision ? answerControls(table, own, own.view.decision, picks) : turnControls(table, own);
}
