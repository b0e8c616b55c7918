/** Sets up a game, and runs it from one decision to the next. */

import type { Chance } from "../../../engine/chance.ts";
import type { Seat } from "../../../engine/game.ts";
import { type Card, TYPE } from "../vocabulary/types.ts";
import { ENTER } from "./actions.ts";
import { checkState } from "./checks.ts";
import { copyContext } from "./copy.ts";
import { carryOut } from "./effects.ts";
import { refresh } from "./layers.ts";
import { canTarget, holds } from "./select.ts";
import { stackTriggers } from "./stack.ts";
import {
  addObject,
  addTask,
  type Context,
  type Game,
  GONE,
  type Id,
  isA,
  isPresent,
  type Memory,
  NO_IDS,
  NO_MEMORY,
  NOTHING,
  objectAt,
  otherSeat,
  PLAYER_CARD,
  type Player,
  playerAt,
  record,
  type Task,
} from "./state.ts";
import { isStopped } from "./stops.ts";
import { beginStep, endStep } from "./turn.ts";
import { moveAll, retire, shuffle } from "./zones.ts";

export const STARTING_LIFE = 20;
/** So many spells and abilities in one turn can only be a loop, which is a draw (104.4b). */
export const MOST_ACTIONS = 2000;
const NO_ANSWERS: Game["answers"] = [];

export interface Seating {
  readonly deck: readonly Card[];
  readonly isBot: boolean;
  readonly memory?: Memory;
}

function newPlayer({ isBot, memory = NO_MEMORY }: Seating): Player {
  return {
    life: STARTING_LIFE,
    library: [],
    hand: [],
    graveyard: [],
    pool: NO_IDS,
    landsPlayed: 0,
    facts: 0,
    hitBy: NO_IDS,
    hasDrawnFromEmpty: false,
    mulligans: 0,
    hasKept: false,
    isBot,
    stopsAlways: false,
    passes: "no",
    memory,
  };
}

/** A game with its libraries shuffled, in which `chooser` is about to say who starts. */
export function newGame(
  seats: readonly [Seating, Seating],
  chooser: Seat,
  chance: Chance,
  keepsLog: boolean,
): Game {
  const game: Game = {
    objects: [],
    players: [newPlayer(seats[0]), newPlayer(seats[1])],
    battlefield: [],
    stack: [],
    exile: [],
    emblems: [],
    lasting: [],
    delayed: [],
    triggered: [],
    permissions: [],
    tasks: [],
    turn: 0,
    active: chooser,
    starter: null,
    step: "mulligans",
    hasBegun: false,
    priority: chooser,
    passed: 0,
    plannedAttack: null,
    hasAttackers: false,
    hasPriorityInCleanup: false,
    actions: 0,
    ending: null,
    question: null,
    answers: NO_ANSWERS,
    answersRead: 0,
    isStale: false,
    isUnchecked: false,
    clock: 0,
    glimpses: 0,
    isShared: seats.every(({ isBot }) => !isBot),
    chance,
    log: keepsLog ? [] : null,
  };
  for (const seat of [0, 1]) addObject(game, PLAYER_CARD, seat, "command");
  seats.forEach(({ deck }, seat) => {
    playerAt(game, seat).library = deck.map((card) => addObject(game, card, seat, "library").id);
    shuffle(game, seat);
  });
  return game;
}

/** Without the targets that have become illegal. Null if it had some, and none is left (608.2b). */
function withLegalTargets(game: Game, context: Context): Context | null {
  const { script, targets, split } = context;
  if (targets.length === 0) return copyContext(context);
  const legal = script.targets.map((target, slot) =>
    (targets[slot] ?? NO_IDS).filter((id) => canTarget(game, target, objectAt(game, id), context)),
  );
  if (targets.some((ids) => ids.length > 0) && legal.every((ids) => ids.length === 0)) return null;
  return Object.assign(copyContext(context), {
    targets: legal,
    split: split.filter((_, place) => legal[0]?.includes(targets[0]?.[place] ?? NOTHING)),
  });
}

function resolveTop(game: Game): void {
  const object = objectAt(game, game.stack[game.stack.length - 1] as Id);
  const cast = object.context as Context;
  const context = holds(game, cast.condition, cast) ? withLegalTargets(game, cast) : null;
  const isPermanent = !isA(object, TYPE.ability | TYPE.instant | TYPE.sorcery);
  if (!context) record(game, "fizzle", object.controller, [object.id]);
  addTask(
    game,
    context ?? copyContext(cast),
    context ? (isPermanent ? ENTER : context.script.effects) : [],
    object.id,
  );
  game.priority = game.active;
  game.passed = 0;
}

function finish(game: Game, { resolving }: Task): void {
  game.tasks.pop();
  const object = resolving === NOTHING ? null : objectAt(game, resolving);
  if (!object || !isPresent(object)) return;
  if (isA(object, TYPE.ability)) retire(game, object, GONE);
  else moveAll(game, [object], "graveyard");
  // A state trigger may trigger again once it has left the stack.
  game.isUnchecked = true;
}

function runTask(game: Game, task: Task): void {
  const effect = task.effects.at(-1);
  if (!effect) return void finish(game, task);
  const following = carryOut(game, effect, task.context);
  if (game.question) return;
  task.effects.pop();
  if (following) task.effects.push(...following.toReversed());
}

export function pass(game: Game): void {
  game.glimpses++;
  if (++game.passed < 2) game.priority = otherSeat(game.priority);
  else if (game.stack.length > 0) resolveTop(game);
  else endStep(game);
}

export function finishBeginning(game: Game): void {
  game.hasBegun = true;
  game.priority = game.active;
  game.passed = 0;
}

function givesPriority(game: Game): boolean {
  if (game.step === "cleanup") game.hasPriorityInCleanup ||= game.stack.length > 0;
  return game.step === "cleanup"
    ? game.hasPriorityInCleanup
    : game.step !== "untap" && game.step !== "mulligans";
}

/** Runs on until a player has a decision to make, or the game is over. */
export function run(game: Game): void {
  while (!game.ending && !game.question) {
    refresh(game);
    game.answersRead = 0;
    const task = game.tasks.at(-1);
    if (task) runTask(game, task);
    else if (!game.hasBegun) {
      if (beginStep(game)) finishBeginning(game);
    } else if (game.isUnchecked) checkState(game);
    else if (game.actions > MOST_ACTIONS) game.ending = { winner: null, cause: "loop" };
    // Triggers from the untap step wait for the upkeep (502.4).
    else if (game.triggered.length > 0 && game.step !== "untap") stackTriggers(game);
    else if (!givesPriority(game)) endStep(game);
    else if (isStopped(game, game.priority)) return;
    else pass(game);
    if (!game.question) game.answers = NO_ANSWERS;
  }
}

export function toAct({ ending, question, priority }: Game): Seat | null {
  return ending ? null : (question?.seat ?? priority);
}
