import type { Seat } from "../../../engine/game.ts";
import { type Card, type Choice, NONE, type Offer, type Option, type Script, type Step } from "./card.ts";
import { log } from "./log.ts";
import { type GameEvent, type Player, type PlayState, playerAt, type Task } from "./state.ts";

/** Every script, so that a task can cross to the bots' thread as plain data. */
export const SCRIPTS: Script[] = [];

/** Call it only while cards are being defined. */
export function script(...steps: Step[]): Script {
  SCRIPTS.push(steps);
  return steps;
}

/** Puts a script on the stack, where it runs before all that is there. */
export function start(
  state: PlayState,
  steps: Script,
  card: Card,
  seat: Seat,
  copy = 0,
  event: GameEvent | null = null,
): Task {
  const task: Task = {
    card,
    script: steps,
    seat,
    owner: seat,
    step: 0,
    copy,
    subject: null,
    mark: 0,
    tracked: event ? event.tracked : -1,
    shielded: 0,
    event,
    done: NONE,
  };
  state.stack.push(task);
  return task;
}

/** Starts a part of a card's effect, which knows all that the whole knows so far. */
export function branch(state: PlayState, steps: Script, task: Task, seat: Seat = task.seat): Task {
  const part = { ...task, script: steps, seat, step: 0 };
  state.stack.push(part);
  return part;
}

export function stop(task: Task): void {
  task.step = task.script.length;
}

/** A choice that waits for its answer. */
export interface Pending {
  readonly task: Task;
  readonly choice: Choice;
  readonly offer: Offer;
  /** Whose cards it concerns. */
  readonly player: Player;
  readonly chooser: Seat;
}

/** Cards for a choice of cards, and options for a choice of options. */
export type Answer = readonly Card[] | readonly Option[];

function pendingAt(state: PlayState, task: Task, choice: Choice): Pending {
  const player = playerAt(state, task.seat);
  const chooser = choice.by ? choice.by(state, player, task) : task.seat;
  return { task, choice, offer: choice.offer(state, player, task), player, chooser };
}

/** The choice that a settled game waits on, if any. */
export function pendingOf(state: PlayState): Pending | null {
  const task = state.stack.at(-1);
  return task ? pendingAt(state, task, task.script[task.step] as Choice) : null;
}

export function answer(
  state: PlayState,
  { task, choice, offer, player, chooser }: Pending,
  picks: Answer,
): void {
  task.step++;
  if (choice.verb !== "option") {
    choice.resolve(state, player, picks as readonly Card[], task);
    return;
  }
  const chosen = offer.options.filter((option) => (picks as readonly Option[]).includes(option));
  for (const { label } of chosen) log(state, playerAt(state, chooser), "option", label);
  for (const option of chosen.reverse())
    branch(state, option.script, task).mark = offer.options.indexOf(option);
}

function onlyAnswer({ cards, options, least, most, orNone }: Offer): Answer | null {
  if (most === 0) return NONE;
  if (orNone || least < most) return null;
  if (options.length > 0) return most === options.length ? options : null;
  return most === cards.length || cards.every((card) => card === cards[0]) ? cards.slice(0, most) : null;
}

/** Runs effects until none is left, or someone must be asked. */
export function settle(state: PlayState): Pending | null {
  const { stack } = state;
  while (stack.length > 0) {
    const task = stack[stack.length - 1] as Task;
    const step = task.step < task.script.length ? task.script[task.step] : undefined;
    if (!step) stack.pop();
    else if (typeof step === "function") {
      task.step++;
      step(state, state.players[task.seat] as Player, task);
    } else {
      const pending = pendingAt(state, task, step);
      const picks = onlyAnswer(pending.offer);
      if (!picks || (state.log && step.looksOpen?.(state, pending.player, task))) return pending;
      answer(state, pending, picks);
    }
  }
  return null;
}
