import { curse } from "../../core/basic.ts";
import { type Bonus, type Card, type Effect, listOf, type Read, type Step } from "../../core/card.ts";
import { bonusOf } from "../../core/define.ts";
import { log } from "../../core/log.ts";
import { takeBonus } from "../../core/play.ts";
import { only } from "../../core/seen.ts";
import { branch, script, stop } from "../../core/stack.ts";
import { type Player, type PlayState, playerAt, type Task, type Zone } from "../../core/state.ts";
import { costOf, gain } from "../../core/supply.ts";
import { deal, discard, discardAll, draw, lookAt, revealTop, trash } from "../../core/zones.ts";

/** A number on the card, or one that depends on the game. */
export type Amount = number | Read<number>;

export function amountOf(amount: Amount, state: PlayState, player: Player, task: Task): number {
  return typeof amount === "number" ? amount : amount(state, player, task);
}

export function plus(bonus: Partial<Bonus>): Effect {
  const whole = bonusOf(bonus);
  return (state, player) => takeBonus(state, player, whole);
}

/** Coins never fall below 0. */
export function plusCoins(amount: Amount): Effect {
  return (state, player, task) => {
    if (player === state.active)
      state.coins = Math.max(0, state.coins + amountOf(amount, state, player, task));
  };
}

export function plusCards(amount: Amount): Effect {
  return (state, player, task) => draw(state, player, amountOf(amount, state, player, task));
}

export function plusPoints(amount: Amount): Effect {
  return (state, player, task) => {
    const points = amountOf(amount, state, player, task);
    player.pointTokens += points;
    if (points > 0) log(state, player, "points", points);
  };
}

export function drawTo(size: number): Effect {
  return plusCards((_, { hand }) => Math.max(0, size - hand.length));
}

export function cheapen(coins: number, which: "discount" | "actionDiscount" = "discount"): Effect {
  return (state) => {
    state[which] += coins;
  };
}

/** Ends the script unless this holds. */
export function onlyIf(holds: Read<unknown>): Effect {
  return (state, player, task) => {
    if (!holds(state, player, task)) stop(task);
  };
}

/** Ends the script unless the last choice took so many cards. */
export function ifDone(amount = 1): Effect {
  return onlyIf((_state, _player, { mark }) => mark >= amount);
}

export function when(holds: Read<unknown>, then: readonly Step[], otherwise: readonly Step[] = []): Effect {
  const [yes, no] = [script(...then), script(...otherwise)];
  return (state, player, task) => void branch(state, holds(state, player, task) ? yes : no, task);
}

export function repeat(times: Amount, ...steps: Step[]): Effect {
  const once = script(...steps);
  return (state, player, task) => {
    for (let left = amountOf(times, state, player, task); left > 0; left--) branch(state, once, task);
  };
}

/** Stacked from the right, so that they act in turn order. */
function around(from: number, isAttack: boolean, steps: readonly Step[]): Effect {
  const each = script(...steps);
  return (state, player, task) => {
    state.glimpses++;
    for (let place = state.players.length - 1; place >= from; place--) {
      const { seat } = playerAt(state, player.seat, place);
      if (!(isAttack && task.shielded & only(seat))) branch(state, each, task, seat);
    }
  };
}

export const eachPlayer = (...steps: Step[]): Effect => around(0, false, steps);
export const eachRival = (...steps: Step[]): Effect => around(1, false, steps);
/** Each rival whom the Attack affects. */
export const attack = (...steps: Step[]): Effect => around(1, true, steps);

export function gains(card: Card, to: Zone = "discard"): Effect {
  return (state, player) => gain(state, player, card, to);
}

export const gainSubject: Effect = (state, player, { subject }) => {
  if (subject) gain(state, player, subject);
};

export const curseRivals = attack(gains(curse));

export function looksAt(amount: number): Effect {
  return (state, player) => lookAt(state, player, amount);
}

export function reveals(amount: number): Effect {
  return (state, player) => {
    for (let left = amount; left > 0; left--) revealTop(state, player);
  };
}

/** Leaves the card found, if there is one, as the subject. */
export function revealUntil(isFound: (card: Card, state: PlayState) => boolean): Effect {
  return (state, player, task) => {
    let card = revealTop(state, player);
    while (card && !isFound(card, state)) card = revealTop(state, player);
    task.subject = card ?? null;
  };
}

/** Turns up the top card of the deck for the next step to move, with no line in the log. */
export const turnUpTop: Effect = (state, player, task) => {
  task.subject = deal(state, player, 1, player.revealed) > 0 ? (player.revealed.at(-1) ?? null) : null;
};

export const discardRevealed: Effect = (state, player) => discardAll(state, player, "revealed");
export const discardLookedAt: Effect = (state, player) => discardAll(state, player, "lookedAt");
export const discardHand: Effect = (state, player) => discard(state, player, player.hand.slice(), "hand");

/** The cost of the card that an earlier step left, and so much more. Below any cost if it left none. */
export function subjectCost(more = 0): Read<number> {
  return (state, _, { subject }) => (subject ? costOf(state, subject) + more : -1);
}

/** The card that the task last gained. */
export function gainedBy(state: PlayState, { tracked }: Task): Card | undefined {
  return state.tracked[tracked]?.card;
}

/** Notes how large the trash is, so that `newlyTrashed` can tell what an Attack has added. */
export const markTrash: Effect = (state, _, task) => {
  task.mark = state.trash.length;
};

export function newlyTrashed(state: PlayState, { mark }: Task): Card[] {
  return state.trash.slice(mark);
}

export const trashSubject: Effect = (state, player, { subject }) =>
  trash(state, player, listOf(subject), "revealed");
