import {
  type Card,
  type CardChoice,
  type Effect,
  exactly,
  NO_OFFER,
  type Offer,
  type Read,
  type Step,
  type Trigger,
} from "../../core/card.ts";
import { type Condition, trigger } from "../../core/define.ts";
import { allowAgain, isAskedAnyway, standingAnswer } from "../../core/events.ts";
import { log } from "../../core/log.ts";
import { leave, play, playFrom } from "../../core/play.ts";
import { only } from "../../core/seen.ts";
import type { GameEvent, Lasting, Player, Task } from "../../core/state.ts";
import { putIn, takeTracked, whereIs } from "../../core/zones.ts";
import { may, type YesOrNo } from "./choices.ts";

export const eventOf = ({ event }: Task): GameEvent => event as GameEvent;
export const cardOfEvent: Read<Card> = (_state, _player, task) => eventOf(task).card;

/** Whether the card that the event moved is still where it went. */
export const isStillThere: Trigger["applies"] = (state, _, { tracked }) => whereIs(state, tracked) !== null;

function lasting(stays: boolean, condition: Condition, steps: readonly Step[]): Effect {
  const made = trigger("lasting", condition, steps);
  return (state, player, task) => leave(state, player, task, made, stays);
}

export const thisTurn = (condition: Condition, ...steps: Step[]): Effect => lasting(false, condition, steps);
export const untilNextTurn = (condition: Condition, ...steps: Step[]): Effect =>
  lasting(true, condition, steps);

/** A Duration played at the start of a turn waits for the next. */
export const NEXT_TURN: Condition = { on: "turn-start", applies: (_s, _p, _e, effect) => !effect?.stays };

/** What asks nothing comes first. */
export function nextTurn(...steps: Step[]): Effect {
  return lasting(true, { ...NEXT_TURN, goesFirst: steps.every((step) => typeof step === "function") }, steps);
}

/** Ends the lasting effect that triggered this. */
export const expire: Effect = (_, player, { mark }) => {
  player.lasting = player.lasting.filter(({ id }) => id !== -mark);
};

/** Whether a lasting Attack affects the seat whose event this is. */
export function affects(effect: Lasting | null, { seat }: GameEvent): boolean {
  return !((effect?.shielded ?? 0) & only(seat));
}

export const whenGained = (...steps: Step[]): Trigger => trigger("this", { on: "gain" }, steps);
/** For what no other trigger can gain by going before. */
export const firstWhenGained = (...steps: Step[]): Trigger =>
  trigger("this", { on: "gain", goesFirst: true }, steps);

/** What a trigger that takes a standing answer offers. Under "always" it acts unasked, wherever `usually` holds. */
export function standingOffer(
  from: Trigger["from"],
  asked: Read<Offer>,
  unasked: Read<Offer>,
): Pick<CardChoice, "offer" | "looksOpen"> {
  return {
    offer(state, player, task): Offer {
      const answer = standingAnswer(state, player, task.card);
      if (answer === "never" || (from === "hand" && !player.hand.includes(task.card))) return NO_OFFER;
      return (answer === "ask" ? asked : unasked)(state, player, task);
    },
    looksOpen: (state, player, { card }) => from === "hand" && isAskedAnyway(state, player, card),
  };
}

export interface Optional extends Condition, YesOrNo {
  readonly always: string;
  question(event: GameEvent): string;
  /** Where the standing answer "always" says yes. Everywhere, if left out. */
  readonly usually?: (event: GameEvent, player: Player) => boolean;
}

/** A trigger that its owner may decline, and may give a standing answer. */
export function optional(from: Trigger["from"], terms: Optional, ...steps: Step[]): Trigger {
  const asked = may(
    ({ most }, task) =>
      most > 0 ? terms.question(eventOf(task)) : `You have no ${task.card.name} to react with.`,
    terms,
  );
  const unasked: Read<Offer> = (_, player, task) =>
    (terms.usually?.(eventOf(task), player) ?? true) ? exactly(1, [task.card]) : NO_OFFER;
  return trigger(from, terms, [{ ...asked, ...standingOffer(from, asked.offer, unasked) }, ...steps]);
}

export const ATTACKED = { on: "attack", whose: "rival" } as const;

export const showThis: Effect = (state, player, { card }) => log(state, player, "reveal", card);

/** The Attack is the one on the stack that has yet to begin. */
export const shield: Effect = (state, player, { card }) => {
  const played = state.stack.findLast((task) => task.script === task.card.play && task.step === 0);
  if (!played || played.shielded & only(player.seat)) return;
  played.shielded |= only(player.seat);
  log(state, player, "block", card);
};

/** Another copy in the hand may follow it. */
export const playThisFromHand: Effect = (state, player, task) => {
  allowAgain(state, player, task);
  playFrom(state, player, task.card, "hand");
};

export const playTracked: Effect = (state, player, { tracked }) => {
  const card = takeTracked(state, player, tracked);
  if (card) play(state, player, card);
};

export const topdeckTracked: Effect = (state, player, { tracked }) => {
  const card = takeTracked(state, player, tracked);
  if (!card) return;
  putIn(state, player, card, "deck");
  log(state, player, "topdeck", card);
};

/** Curses, and whatever else is free. */
export const isJunk = ({ card }: GameEvent): boolean => card.cost === 0;
