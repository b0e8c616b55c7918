import { type Card, type CardChoice, copiesOf, exactly, NONE, type Trigger } from "./card.ts";
import { log } from "./log.ts";
import { couldHold } from "./seen.ts";
import { script, start, stop } from "./stack.ts";
import {
  EVENT_BITS,
  type GameEvent,
  type Lasting,
  owns,
  type Player,
  type PlayState,
  playerAt,
  type Standing,
  type Task,
} from "./state.ts";

/** A trigger that has yet to have its turn. */
interface Due {
  readonly card: Card;
  readonly trigger: Trigger;
  readonly lasting: Lasting | null;
}

export function standingAnswer(state: PlayState, player: Player, card: Card): Standing {
  const isUnasked = player !== state.active && state.setting.options.seats[player.seat]?.alwaysShowMoat;
  return player.standing[card.name] ?? (isUnasked ? "always" : "ask");
}

/** Off their turn, a player who is asked about a Reaction is asked whenever they could hold it. */
export function isAskedAnyway(state: PlayState, player: Player, card: Card): boolean {
  if (!state.log || player === state.active) return false;
  return standingAnswer(state, player, card) === "ask" && couldHold(state, player, card);
}

function copiesAble(state: PlayState, player: Player, card: Card, { from }: Trigger): number {
  if (from === "hand") return Number(player.hand.includes(card) || isAskedAnyway(state, player, card));
  return from === "play" ? copiesOf(card, player.inPlay) : Number(from === "game");
}

function fits(
  state: PlayState,
  player: Player,
  event: GameEvent,
  trigger: Trigger,
  lasting: Lasting | null,
): boolean {
  if (trigger.on !== event.kind) return false;
  if (trigger.whose !== "any" && (trigger.whose === "own") !== (event.seat === player.seat)) return false;
  return trigger.applies(state, player, event, lasting);
}

const keyOf = ({ trigger, lasting }: Due): number => (lasting ? -lasting.id : trigger.id);

function dueTriggers(state: PlayState, player: Player, event: GameEvent, done: readonly number[]): Due[] {
  const due: Due[] = [];
  const bit = EVENT_BITS[event.kind];
  for (const lasting of player.lasting) {
    const { card, trigger, id } = lasting;
    if (trigger && !done.includes(-id) && fits(state, player, event, trigger, lasting))
      due.push({ card, trigger, lasting });
  }
  for (const card of state.setting.listeners) {
    if (!(card.otherEvents & bit)) continue;
    for (const trigger of card.triggers) {
      const copies = copiesAble(state, player, card, trigger);
      if (copies === 0 || done.filter((key) => key === trigger.id).length >= copies) continue;
      if (fits(state, player, event, trigger, null)) due.push({ card, trigger, lasting: null });
    }
  }
  if (event.card.ownEvents & bit) {
    for (const trigger of event.card.triggers) {
      if (trigger.from === "this" && !done.includes(trigger.id) && fits(state, player, event, trigger, null))
        due.push({ card: event.card, trigger, lasting: null });
    }
  }
  return due;
}

/** Those that the player could really use, as against those that they are only asked about. */
function usable(due: readonly Due[], { hand }: Player): Due[] {
  return due.filter(({ card, trigger }) => trigger.from !== "hand" || hand.includes(card));
}

function fire(state: PlayState, player: Player, task: Task, due: Due): void {
  const { card, trigger, lasting } = due;
  task.done = [...task.done, keyOf(due)];
  task.step = 0;
  if (lasting && trigger.on === "turn-start") log(state, player, "duration", card);
  const fired = start(state, trigger.script, card, player.seat, lasting?.copy, task.event);
  fired.subject = lasting?.subject ?? null;
  fired.shielded = lasting?.shielded ?? 0;
  fired.mark = keyOf(due);
}

const dueIn = (state: PlayState, player: Player, { event, done }: Task): Due[] =>
  dueTriggers(state, player, event as GameEvent, done);

/** Undefined if the order is the player's to choose. A card with a standing answer goes first. */
function firstOf(state: PlayState, player: Player, due: readonly Due[]): Due | undefined {
  const real = due.length > 1 ? usable(due, player) : due;
  const isContested = real.some(({ trigger }) => trigger.contestsOrder?.(player));
  const first = real.find(
    ({ card, trigger }) =>
      (trigger.goesFirst && !isContested) ||
      (trigger.always && standingAnswer(state, player, card) !== "ask"),
  );
  return first ?? (real.every(({ card }) => card === real[0]?.card) ? (real[0] ?? due[0]) : undefined);
}

/** The players take their triggers in turn order. Each looks again after every one, as a draw may bring more. */
function nextTrigger(state: PlayState, _: Player, task: Task): void {
  while (task.mark < state.players.length) {
    const player = playerAt(state, state.active.seat, task.mark);
    const due = dueIn(state, player, task);
    if (due.length > 0) {
      task.seat = player.seat;
      const first = firstOf(state, player, due);
      if (first) fire(state, player, task, first);
      return;
    }
    task.mark++;
    task.done = NONE;
  }
  stop(task);
}

const chooseOrder: CardChoice = {
  verb: "resolve",
  question: () => "Which of these acts first?",
  offer: (state, player, task) =>
    exactly(
      1,
      usable(dueIn(state, player, task), player).map(({ card }) => card),
    ),
  resolve(state, player, [picked], task): void {
    const due = dueIn(state, player, task).find(({ card }) => card === picked);
    if (due) fire(state, player, task, due);
  },
};

export const TRIGGERS = script(nextTrigger, chooseOrder);

/** Lets the trigger that has just begun act again for the same event, as another copy in the hand may. */
export function allowAgain(state: PlayState, _: Player, { mark }: Task): void {
  const task = state.stack.findLast((other) => other.script === TRIGGERS);
  if (task) task.done = task.done.toSpliced(task.done.lastIndexOf(mark), 1);
}

/** Whether any card may answer. Asking first spares a game the events that nothing in it hears. */
export function isHeard(state: PlayState, bit: number, card: Card): boolean {
  return ((state.listening | card.ownEvents) & bit) !== 0;
}

function mayReact(state: PlayState, player: Player, bit: number): boolean {
  return state.setting.listeners.some((card) => card.otherEvents & bit && owns(player, card) > 0);
}

/** Puts an event's triggers on the stack, if it has any. */
export function raise(
  state: PlayState,
  kind: GameEvent["kind"],
  { seat, gained }: Player,
  card: Card,
  tracked = -1,
  source: GameEvent["source"] = null,
): void {
  const event: GameEvent = { kind, seat, card, source, tracked, gains: gained.length };
  // That a rival does not react says something of their hand.
  if (
    state.log &&
    state.players.some((other) => other !== state.active && mayReact(state, other, EVENT_BITS[kind]))
  )
    state.glimpses++;
  for (const player of state.players) {
    if (dueTriggers(state, player, event, NONE).length === 0) continue;
    start(state, TRIGGERS, card, seat, 0, event);
    return;
  }
}
