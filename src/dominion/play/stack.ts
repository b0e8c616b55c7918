import type { Seat } from "../../engine/game.ts";
import { type Card, type Choice, NONE, type Offer, type Script } from "./card.ts";
import { recount } from "./recount.ts";
import { owns, type Player, type PlayState, playerAt, type Task } from "./state.ts";
import { draw, move } from "./zones.ts";

/** A choice that waits for its answer. */
export interface Pending {
  readonly task: Task;
  readonly choice: Choice;
  readonly offer: Offer;
  /** Whose cards it concerns. */
  readonly player: Player;
  readonly chooser: Seat;
}

function push(state: PlayState, card: Card, script: Script, seat: Seat, subject: Card | null = null): void {
  state.stack.push({ card, script, seat, step: 0, subject, mark: 0 });
}

export function takeBonus(state: PlayState, player: Player, { card }: { card: Card }): void {
  if (card.cards > 0) draw(state, player, card.cards);
  state.actions += card.actions;
  state.buys += card.buys;
  state.coins += card.coins;
}

/** Starts the effect of a card that is in play, or was. Reactions come before any part of an Attack. */
export function startEffect(state: PlayState, card: Card): void {
  push(state, card, card.play, state.active.seat);
  if (card.attack.length === 0) return;
  state.glimpses++;
  for (let place = state.players.length - 1; place > 0; place--) {
    const rival = playerAt(state, state.active.seat, place);
    rival.shielded = false;
    for (const reaction of state.setting.reactions) {
      if (owns(rival, reaction) > 0) push(state, reaction, reaction.reaction, rival.seat, card);
    }
  }
}

export function playFrom(state: PlayState, card: Card, zone: Card[]): void {
  move(card, zone, state.inPlay);
  recount(state, state.active, "play", card);
  startEffect(state, card);
}

/** The victims are stacked from the right, so that they suffer in turn order. */
export function strike(state: PlayState, attacker: Player, { card }: Task): void {
  for (let place = state.players.length - 1; place > 0; place--) {
    const victim = playerAt(state, attacker.seat, place);
    if (!victim.shielded) push(state, card, card.attack, victim.seat);
  }
}

function pendingAt(state: PlayState, task: Task, choice: Choice): Pending {
  const player = playerAt(state, task.seat);
  const chooser = choice.byAttacker ? state.active.seat : task.seat;
  return { task, choice, offer: choice.offer(state, player, task), player, chooser };
}

/** The choice that a settled game waits on, if any. */
export function pendingOf(state: PlayState): Pending | null {
  const task = state.stack.at(-1);
  return task ? pendingAt(state, task, task.script[task.step] as Choice) : null;
}

export function answer(state: PlayState, { task, choice, player }: Pending, picks: readonly Card[]): void {
  task.step++;
  choice.resolve(state, player, picks, task);
}

function onlyAnswer({ cards, least, most }: Offer): readonly Card[] | null {
  if (most === 0) return NONE;
  const forced = least === most && (most === cards.length || cards.every((card) => card === cards[0]));
  return forced ? cards.slice(0, most) : null;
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
      step(state, playerAt(state, task.seat), task);
    } else {
      const pending = pendingAt(state, task, step);
      const picks = onlyAnswer(pending.offer);
      if (!picks || (state.account && step.looksOpen?.(state, pending.player))) return pending;
      answer(state, pending, picks);
    }
  }
  return null;
}
