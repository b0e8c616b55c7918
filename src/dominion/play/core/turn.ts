import { copper } from "./basic.ts";
import { type Card, NONE } from "./card.ts";
import { wouldEnd } from "./ending.ts";
import { isHeard, raise } from "./events.ts";
import { amendTurn, log } from "./log.ts";
import { HAND_SIZE } from "./options.ts";
import { leavingPlay, playFrom, staying } from "./play.ts";
import { script, start } from "./stack.ts";
import { EVENT_BITS, type Lasting, type Player, type PlayState, playerAt, type Task } from "./state.ts";
import { costOf, gain } from "./supply.ts";
import { deal, moveAll } from "./zones.ts";

/** Tasks and events of the turn itself belong to no card, so they carry one that answers nothing. */
const NO_CARD = copper;

function clear(list: unknown[]): void {
  while (list.length > 0) list.pop();
}

function listenFor(state: PlayState, lasting: readonly Lasting[]): void {
  for (const { trigger } of lasting) if (trigger) state.listening |= EVENT_BITS[trigger.on];
}

/** Effects that last "until your next turn" end, and those for its start are spent by the end of it. */
export function beginTurn(state: PlayState, player: Player, isExtra = false): void {
  if (!isExtra) player.turns++;
  state.active = player;
  state.phase = "action";
  state.actions = 1;
  state.buys = 1;
  state.coins = 0;
  state.discount = 0;
  state.actionDiscount = 0;
  state.actionPhaseGains = 0;
  state.isExtraTurn = isExtra;
  state.wantsExtraTurn = false;
  state.nextHand = HAND_SIZE;
  state.gone = NONE;
  state.barred = NONE;
  state.tracked = NONE;
  clear(state.played);
  clear(player.gained);
  state.log?.push({ seat: player.seat, number: player.turns, isExtra, isOver: false, moves: 0, events: [] });
  if (player.lasting.length > 0)
    player.lasting = player.lasting
      .filter(({ trigger }) => trigger?.on === "turn-start")
      .map((lasting) => ({ ...lasting, stays: false }));
  state.listening = state.alwaysListening;
  for (const { lasting } of state.players) if (lasting.length > 0) listenFor(state, lasting);
  if (state.listening & EVENT_BITS["turn-start"]) raise(state, "turn-start", player, NO_CARD);
}

function isPlayableAction({ phase, actions }: PlayState, card: Card): boolean {
  return card.isAction && phase === "action" && actions > 0;
}

export function canPlay(state: PlayState, card: Card): boolean {
  return (
    isPlayableAction(state, card) ||
    (card.isTreasure && (state.phase === "action" || state.phase === "treasure"))
  );
}

/** Like every move here, it leaves its effects on the stack. */
export function playCard(state: PlayState, card: Card): void {
  if (card.isAction) state.actions--;
  else state.phase = "treasure";
  playFrom(state, state.active, card, "hand");
}

/** In the order of the hand, which saves fix. It leaves out the task's subject. */
function playNextTreasure(state: PlayState, player: Player, task: Task): void {
  const { hand } = player;
  const isDue = (card: Card, played: Card["played"]): boolean =>
    card.isTreasure && card.played === played && card !== task.subject;
  const card = hand.find((other) => isDue(other, "first")) ?? hand.find((other) => isDue(other, "last"));
  if (!card) return;
  task.step--;
  // The first copy goes, so that the rest of the hand keeps its order.
  hand.push(...hand.splice(hand.indexOf(card), 1));
  playFrom(state, player, card, "hand");
}

const PLAY_TREASURES = script(playNextTreasure);

/** Plays the Treasures that ask nothing, but for any copies of `kept`. */
export function playTreasures(state: PlayState, kept: Card | null = null): void {
  const { hand, inPlay, seat } = state.active;
  state.phase = "treasure";
  let isDone = !state.log && !(state.listening & EVENT_BITS.played);
  if (isDone) {
    // In a simulation with nothing listening, a plain Treasure is only its coins.
    let held = 0;
    for (const card of hand) {
      if (card.isTreasure && card.isPlain && card !== kept) {
        inPlay.push(card);
        state.coins += card.coins;
        state.buys += card.buys;
      } else {
        hand[held++] = card;
        if (card.isTreasure) isDone = false;
      }
    }
    while (hand.length > held) hand.pop();
  }
  if (!isDone) start(state, PLAY_TREASURES, NO_CARD, seat).subject = kept;
}

const GAIN_PURCHASE = script((state, player, { card }) =>
  gain(state, player, card, "discard", null, "purchase"),
);

/** What answers the buying comes before the gain. */
export function buy(state: PlayState, card: Card): void {
  const { active } = state;
  state.phase = "buy";
  state.buys--;
  state.coins -= costOf(state, card);
  log(state, active, "buy", card);
  if (isHeard(state, EVENT_BITS.buy, card)) {
    start(state, GAIN_PURCHASE, card, active.seat);
    raise(state, "buy", active, card);
  } else gain(state, active, card, "discard", null, "purchase");
}

function discardAllButStaying(player: Player): void {
  const kept = staying(player);
  moveAll(leavingPlay(player), player.discard);
  player.inPlay = kept;
  player.lasting = player.lasting.filter(({ stays }) => stays);
}

/** An effect with no trigger stays only while it keeps a card in play with a Duration that has one. */
function forgoExtraTurn(player: Player): void {
  const waiting = player.lasting.filter(({ trigger }) => trigger);
  player.lasting = player.lasting.filter(
    ({ trigger, subject }) => trigger || waiting.some(({ card }) => card === subject),
  );
}

/** The hand goes under the cards in play, where the table does not see it. Nobody takes a third turn in a row. */
function cleanUp(state: PlayState): void {
  const { active } = state;
  moveAll(active.hand, active.discard);
  active.shown = NONE;
  for (const player of state.players) {
    if (player.lasting.length > 0) discardAllButStaying(player);
    else moveAll(player.inPlay, player.discard);
  }
  deal(state, active, state.nextHand, active.hand);
  if (state.log) amendTurn(state.log, () => ({ isOver: true }));
  const isExtra = state.wantsExtraTurn && !state.isExtraTurn;
  if (state.wantsExtraTurn && !isExtra) forgoExtraTurn(active);
  if (wouldEnd(state)) state.phase = "over";
  else beginTurn(state, isExtra ? active : playerAt(state, active.seat, 1), isExtra);
}

const CLEAN_UP = script(cleanUp);

export function endTurn(state: PlayState): void {
  state.phase = "clean-up";
  if (state.listening & EVENT_BITS["clean-up"]) {
    start(state, CLEAN_UP, NO_CARD, state.active.seat);
    raise(state, "clean-up", state.active, NO_CARD);
  } else cleanUp(state);
}
